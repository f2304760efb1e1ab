"""Each idea is read as a player would read it, and held against its win in the real rules."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import pytest

from game.core.commands import Move, parse
from game.core.rules import Game
from game.core.work import finish
from game.formats import lurd
from game.levels.campaign import campaign
from game.make.generator import book
from game.play.ideas import authors_idea, goals_in_words, goals_of, idea_of, plan_of
from game.play.names import box_name, target_name
from game.play.routes import walk
from tests.support import draw


class Win:
    """Every position of a win, from the one in view to the last."""

    def __init__(self, game, moves):
        self.games = [game.copy()]
        for move in moves:
            self.games.append(self.games[-1].copy())
            self.games[-1].move(move)
        self.now, self.end = self.games[0], self.games[-1]
        self.pairs = list(zip(self.games, self.games[1:], strict=False))
        assert self.end.won

    def named(self, name):
        """The box, the target's square or the item."""
        game = self.now
        names = {box_name(game, box): box for box in range(len(game.box_squares))}
        names |= {target_name(game, square): square for square in game.targets}
        names |= {f"the {food.name}": item for item, food in enumerate(game.level.food)}
        return names[name]

    def path(self, box):
        """The squares that the box visits, each with the move at which it arrives."""
        moved = [
            (move, after.box_squares[box])
            for move, (before, after) in enumerate(self.pairs, 1)
            if before.box_squares[box] != after.box_squares[box]
        ]
        return [(0, self.now.box_squares[box]), *moved]

    def squares(self, box):
        return [square for _, square in self.path(box)]

    def arrival(self, box, square):
        return next(move for move, at in self.path(box)[1:] if at == square)

    def fetching(self, item):
        return next(move for move, game in enumerate(self.games) if item in game.carried)

    def gaps(self, box):
        """How far the box is from its last square, at each that it visits."""
        *_, (last_row, last_col) = coords = list(map(self.now.coord, self.squares(box)))
        return [abs(row - last_row) + abs(col - last_col) for row, col in coords]

    def retreats(self, box):
        gaps = self.gaps(box)
        return [n for n in range(1, len(gaps)) if gaps[n] > gaps[n - 1]]

    def rows(self):
        """The boxes of each push, the one that the player touches first."""
        for before, after in self.pairs:
            squares = enumerate(zip(before.box_squares, after.box_squares, strict=True))
            away = {abs(was - after.player): box for box, (was, now) in squares if was != now}
            yield [away[distance] for distance in sorted(away)]

    def targets_one_push_away(self, box):
        found = set()
        for step, direction in self.now.directions().items():
            trial = self.now.copy()
            way = walk(trial, trial.box_squares[box] - step)
            if way is not None:
                for move in *way, Move(direction):
                    trial.move(move)
                found.add(trial.box_squares[box])
        return found & self.now.target_set - {self.now.box_squares[box]}


def leaves_and_returns(win, box):
    first, *others = win.squares(box)
    return first in win.now.targets and others and others[-1] == first


def gives_its_target_up(win, box):
    first = win.squares(box)[0]
    return first in win.now.targets and win.end.box_at[first] != box


def waits(win, box):
    _, second, *_, last = win.squares(box)
    return last in win.targets_one_push_away(box) and second != last


def passes_a_target_up(win, box):
    return win.targets_one_push_away(box) - {win.squares(box)[-1]}


def pushes_a_row(win, *boxes):
    return list(boxes) in win.rows()


def pushes_a_long_row(win, box, count):
    return any(row[:1] == [box] and len(row) == count + 1 for row in win.rows())


def goes_away_first(win, box):
    return win.retreats(box)[0] == 1


def overshoots(win, box):
    return 0 in win.gaps(box)[1:-1]


def turns_away(win, box):
    return win.retreats(box)[-1] > 1


class Detour(NamedTuple):
    start: int
    moves: range  # from a push away, up to the next push towards the target
    is_reversed: bool  # whether those two pushes are opposite


def detours(win, box):
    moves, squares = zip(*win.path(box), strict=True)
    retreats = win.retreats(box)
    for away in retreats:
        back = next(later for later in range(away, len(moves)) if later not in retreats)
        is_reversed = squares[back] - squares[back - 1] == squares[away - 1] - squares[away]
        yield Detour(squares[away - 1], range(moves[away], moves[back]), is_reversed)


def lets_by(win, box, other):
    return any(
        win.games[move].box_squares[other] == detour.start
        for detour in detours(win, box)
        for move in detour.moves
    )


def then_fetches(win, box, item):
    is_cut_off = walk(win.now, win.now.food_squares[item]) is None
    return is_cut_off and any(win.fetching(item) in it.moves for it in detours(win, box))


def gets_behind(win, box):
    return any(detour.is_reversed for detour in detours(win, box))


def fetches_in_time(win, item, box):
    return 0 < win.fetching(item) < win.arrival(box, win.now.food_squares[item])


def opens_a_way(win, item, box):
    return fetches_in_time(win, item, box) and walk(win.now, win.now.food_squares[item]) is None


def crosses(win, target, box):
    is_free = all(target not in game.box_at for game in win.games[: win.arrival(box, target)])
    return is_free and win.end.box_at[target] != box


def makes_way(win, box, other):
    return win.path(box)[1][0] < win.arrival(other, win.now.box_squares[box])


def is_the_last(win, box):
    return {moved for row in win.rows() for moved in row} == {box} and not win.retreats(box)


def fills_first(win, target):
    is_direct = not any(map(win.retreats, range(len(win.now.box_squares))))
    arrivals = {win.squares(box)[-1]: win.path(box)[-1][0] for box in win.now.box_at.values()}
    return is_direct and arrivals[target] == min(filter(None, arrivals.values()))


CLAIMS = {
    "X is on its target, but move it off, and bring it back later": leaves_and_returns,
    "X is on a target, but leave that one to another box": gives_its_target_up,
    "X is one push from its target, but take it elsewhere first": waits,
    "X is one push from a target, but leave that one to another box": passes_a_target_up,
    "use X to push X": pushes_a_row,
    "push X, X and X together, as one row": pushes_a_row,
    r"use X to push a row of (\d+) more": pushes_a_long_row,
    "take X away from its target first.*": goes_away_first,
    "take X onto its target and off again.*": overshoots,
    "on its way, turn X away from its target.*": turns_away,
    ".*(?:take|turn) X (?:away|onto) .*, to let X by": lets_by,
    ".*(?:take|turn) X (?:away|onto) .*, and then fetch X": then_fetches,
    ".*(?:take|turn) X (?:away|onto) .*, to get behind it": gets_behind,
    "fetch X before X comes that way": fetches_in_time,
    "open a way to X, and fetch it before X comes there": opens_a_way,
    "keep X free until X has passed over it": crosses,
    "X stands where X will go, so move it on first": makes_way,
    "X needs no detour to reach its target": is_the_last,
    r"no box needs a detour\. fill X first": fills_first,
}
NAME = r"(the [\w ]+?(?:, column \d+)?)"


def wins_to_read():
    """From before each push of the campaign's wins and of a month of dailies."""
    dailies = map(book.read_line, list(book.lines().values())[:31])
    for solved in *campaign(), *dailies:
        commands = (parse(line, solved.level.edition) for line in solved.solution)
        moves = [command for command in commands if isinstance(command, Move)]
        game = Game(solved.level)
        has_changed = True
        for count, move in enumerate(moves):
            if has_changed:
                yield game.copy(), moves[count:]
            has_changed = game.move(move).pushes


def test_every_idea_is_true_of_its_win_and_every_kind_is_met():
    met = Counter()
    for game, moves in wins_to_read():
        idea = idea_of(finish(plan_of(game, moves)))
        win = Win(game, moves)
        said = idea.spoken.lower().removesuffix(".")
        matches = {claim: re.fullmatch(claim.replace("X", NAME), said) for claim in CLAIMS}
        assert any(matches.values()), said
        for claim, match in matches.items():
            if match:
                things = [int(it) if it.isdigit() else win.named(it) for it in match.groups()]
                assert CLAIMS[claim](win, *things), f"{game.level.title}: {said}\n{game}"
                met[claim] += 1
        assert not re.search(r"\b(down|left|right|column)\b", idea.words)
    assert set(met) == set(CLAIMS)


def plan(picture, solution):
    return finish(plan_of(Game(draw(picture)), list(map(Move, lurd.read(solution)))))


def test_an_idea_owns_up_to_a_snack_that_it_loses():
    assert idea_of(plan("=@a+ .... ....", "RR")).words.endswith(" This way loses the a.")


def test_a_box_with_no_name_is_marked_for_the_eye_and_placed_for_the_ear():
    idea = idea_of(plan("..*.. *=@+* ..*..", "R"))
    assert idea.words.startswith("The marked box ")
    assert idea.spoken.startswith("The box at row 1, column 2 ")


def test_the_goals_are_where_the_boxes_end():
    found = plan("=@.+ .... ...*", "RR")
    assert goals_in_words(found.game, goals_of(found)) == (
        "The top box ends on the top target. The bottom box ends where it is now."
    )
    for game, moves in list(wins_to_read())[::10]:
        goals = goals_of(finish(plan_of(game, moves)))
        assert goals == dict(enumerate(Win(game, moves).end.box_squares))


def test_of_many_boxes_the_goals_are_those_of_the_next_six():
    found = plan("=....... @@@@@@@@ ++++++++", "Dur" * 7 + "D")
    assert list(goals_of(found)) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("idea", "steps", "holds"),
    [
        ("Go round.", "d", True),
        ("Go round.", "dr", True),
        ("Go round.", "r", False),
        ("Fetch the Pie.", "d", True),
        ("Fetch the Pie.", "dr", False),
        ("Snacks come first.", "dr", False),
    ],
)
def test_an_authors_idea_holds_until_the_player_is_past_it(idea, steps, holds):
    level = draw("=@.+ .a.. ....")
    game = Game(replace(level, food=(level.food[0]._replace(name="pie"),)))
    for direction in lurd.read(steps):
        game.move(Move(direction))
    assert authors_idea(game, idea) == (idea if holds else "")
