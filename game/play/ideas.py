"""The first two steps of a hint: the idea of a win, which names no move, and where its boxes end.

Each kind of idea is a fact about one win from the position in view. So it is worded as advice,
and never says that there is no other way.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

from game.core.commands import Move
from game.core.rules import BOX, TARGET, Game
from game.core.work import Work
from game.play.floor import Floor
from game.play.names import as_seen, box_name, target_name
from game.play.words import sentence

# These two bound the walks that are searched, which take long on a large board.
_CLUES_OF_A_KIND = 3
_BOXES_TRIED = 8

_MOST_GOALS = 6  # more arrows than this would be a tangle


class Idea(NamedTuple):
    words: str  # beside the board
    spoken: str  # without it
    squares: tuple[int, ...] = ()  # to mark: its first box, and its target or its snack


class _Shift(NamedTuple):
    """What one push does to one box."""

    push: int  # counted from 0
    box: int
    start: int
    end: int


class Plan:
    """What a win does with the boxes and the snacks."""

    def __init__(self, game: Game) -> None:
        self.game = game  # before the win
        self.shifts: list[_Shift] = []
        self.rows: list[list[int]] = []  # the boxes of each push, from the player outwards
        self.fetched: dict[int, int] = {}  # for each item, the pushes made before it is picked up
        self.ends = game.box_squares

    def settling_order(self) -> list[int]:
        """The boxes that move, in the order of their last pushes."""
        last_first = dict.fromkeys(shift.box for shift in reversed(self.shifts))
        return list(reversed(last_first))


def plan_of(game: Game, win: Sequence[Move]) -> Work[Plan]:
    """`win` is in single steps."""
    plan = Plan(game)
    played = game.copy()
    for move in win:
        moved = played.move(move)
        plan.fetched |= dict.fromkeys(moved.picked, len(plan.rows))
        if moved.pushes:
            plan.shifts += [_Shift(len(plan.rows), *shift) for shift in moved.row]
            plan.rows.append([box for box, _, _ in moved.row])
            yield
    plan.ends = played.box_squares
    return plan


def authors_idea(game: Game, idea: str) -> str:
    """The idea, until a box has moved or a snack that it speaks of has gone."""
    level = game.level
    if game.box_squares != [game.square(box.at) for box in level.boxes]:
        return ""
    words = idea.casefold()
    for food, place in zip(level.food, game.places, strict=True):
        is_spoken_of = "snack" in words or food.name.casefold() in words
        if place == "crushed" or (is_spoken_of and place != "ground"):
            return ""
    return idea


def idea_of(plan: Plan) -> Idea:
    """The least obvious thing that the win does soon, and a snack that it gives up."""
    game = plan.game
    idea = _Reader(plan).best_idea()
    lost = [item for item in game.ground_food().values() if item not in plan.fetched]
    if lost:
        snacks = f"the {game.level.food[lost[0]].name}" if len(lost) == 1 else "some snacks"
        loss = f" This way loses {snacks}."
        return Idea(idea.words + loss, idea.spoken + loss, idea.squares)
    return idea


def goals_of(plan: Plan) -> dict[int, int]:
    """The square on which each box ends. Of many boxes, it gives those that get there first."""
    game = plan.game
    boxes = plan.settling_order()[:_MOST_GOALS]
    if len(game.box_squares) <= _MOST_GOALS:
        boxes += [box for box in range(len(game.box_squares)) if box not in boxes]
    return {box: plan.ends[box] for box in boxes if plan.ends[box] in game.target_set}


def goals_in_words(game: Game, goals: dict[int, int]) -> str:
    sentences = []
    for box, square in goals.items():
        where = "where it is now"
        if square != game.box_squares[box]:
            where = f"on {target_name(game, square)}"
        sentences.append(sentence(f"{box_name(game, box)} ends {where}."))
    return " ".join(sentences)


class _Clue(NamedTuple):
    """An idea, before it is known to be worth its words."""

    delay: int  # the push that it is about, plus a few more if a player would soon see it alone
    words: str  # with a numbered field for each of the boxes
    boxes: tuple[int, ...] = ()
    target: int | None = None  # a square
    snack: int | None = None  # an item


class _Reader:
    """Finds the ideas in a plan. The method for each kind gives them in the order of the win."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._game = plan.game
        self._floor = Floor(plan.game)
        self._firsts: dict[int, _Shift] = {}  # by box
        for shift in plan.shifts:
            self._firsts.setdefault(shift.box, shift)

    def best_idea(self) -> Idea:
        kinds = [
            self._false_homes(),
            self._temptations(),
            self._rows(),
            self._detours(),
            self._snacks_in_the_way(),
            self._crossed_targets(),
            self._boxes_in_the_way(),
        ]
        clues = [clue for kind in kinds for clue in islice(kind, _CLUES_OF_A_KIND)]
        return self._in_words(min(clues, key=lambda clue: clue.delay, default=self._order()))

    def _false_homes(self) -> Iterator[_Clue]:
        for box, shift in self._firsts.items():
            if shift.start == self._plan.ends[box]:
                words = "{0} is on its target, but move it off, and bring it back later."
                yield _Clue(shift.push, words, (box,))
            elif shift.start in self._game.target_set:
                words = "{0} is on a target, but leave that one to another box."
                yield _Clue(shift.push, words, (box,))

    def _temptations(self) -> Iterator[_Clue]:
        """Boxes that the next push could put on a target, but that go another way."""
        game = self._game
        for box, shift in islice(self._firsts.items(), _BOXES_TRIED):
            for step in game.directions():
                target = shift.start + step
                is_other_way = target != shift.end and shift.start not in game.target_set
                if not (is_other_way and self._is_free_target(target)):
                    continue
                if not self._can_walk_to(shift.start - step):
                    continue
                if self._plan.ends[box] == target:
                    words = "{0} is one push from its target, but take it elsewhere first."
                else:
                    words = "{0} is one push from a target, but leave that one to another box."
                yield _Clue(shift.push, words, (box,), target)

    def _rows(self) -> Iterator[_Clue]:
        for push, row in enumerate(self._plan.rows):
            if len(row) == 2:
                yield _Clue(push + 1, "use {0} to push {1}.", tuple(row))
            elif len(row) == 3:
                yield _Clue(push, "push {0}, {1} and {2} together, as one row.", tuple(row))
            elif len(row) > 3:
                yield _Clue(push, f"use {{0}} to push a row of {len(row) - 1} more.", tuple(row))

    def _detours(self) -> Iterator[_Clue]:
        for shift in self._plan.shifts:
            if not self._leads_away(shift):
                continue
            if shift is self._firsts[shift.box]:
                delay, words = 1, "take {0} away from its target first"
            elif shift.start == self._plan.ends[shift.box]:
                delay, words = 0, "take {0} onto its target and off again"
            else:
                delay, words = 3, "on its way, turn {0} away from its target"
            yield self._with_reason(_Clue(shift.push + delay, words, (shift.box,)), shift)

    def _with_reason(self, clue: _Clue, away: _Shift) -> _Clue:
        """Adds what happens before the box's next push towards its target."""
        later = [shift for shift in self._plan.shifts if shift.push > away.push]
        back = next(it for it in later if it.box == away.box and not self._leads_away(it))
        for shift in later:
            if shift.push < back.push and shift.box != away.box and shift.end == away.start:
                return _Clue(clue.delay, clue.words + ", to let {1} by.", (away.box, shift.box))
        for item, pushes in self._plan.fetched.items():
            square = self._game.food_squares[item]
            if away.push < pushes <= back.push and not self._can_walk_to(square):
                return clue._replace(words=clue.words + ", and then fetch {snack}.", snack=item)
        if back.end - back.start == away.start - away.end:
            return clue._replace(words=clue.words + ", to get behind it.")
        return clue._replace(delay=clue.delay + 1, words=clue.words + ".")

    def _snacks_in_the_way(self) -> Iterator[_Clue]:
        snacks = {self._game.food_squares[item]: item for item in self._plan.fetched}
        for shift in self._plan.shifts:
            item = snacks.pop(shift.end, None)
            if item is None:
                continue
            if self._can_walk_to(shift.end):
                delay, words = shift.push + 3, "fetch {snack} before {0} comes that way."
            else:
                delay = self._plan.fetched[item]
                words = "open a way to {snack}, and fetch it before {0} comes there."
            yield _Clue(delay, words, (shift.box,), snack=item)

    def _crossed_targets(self) -> Iterator[_Clue]:
        entered = set()
        for shift in self._plan.shifts:
            is_first = shift.end not in entered and self._is_free_target(shift.end)
            if is_first and self._plan.ends[shift.box] != shift.end:
                words = "keep {target} free until {0} has passed over it."
                yield _Clue(shift.push + 3, words, (shift.box,), shift.end)
            entered.add(shift.end)

    def _boxes_in_the_way(self) -> Iterator[_Clue]:
        for shift in self._plan.shifts:
            other = self._game.box_at.get(shift.end, shift.box)
            if other != shift.box and self._firsts[other].push < shift.push:
                words = "{0} stands where {1} will go, so move it on first."
                yield _Clue(self._firsts[other].push + 5, words, (other, shift.box))

    def _order(self) -> _Clue:
        """For a win with none of the other ideas."""
        first, *others = self._plan.settling_order()
        if not others:
            return _Clue(0, "{0} needs no detour to reach its target.", (first,))
        return _Clue(0, "no box needs a detour. Fill {target} first.", (), self._plan.ends[first])

    def _in_words(self, clue: _Clue) -> Idea:
        game = self._game
        squares = [game.box_squares[box] for box in clue.boxes[:1]]
        fields = {}
        if clue.target is not None:
            squares.append(clue.target)
            fields["target"] = target_name(game, clue.target)
        if clue.snack is not None:
            squares.append(game.food_squares[clue.snack])
            fields["snack"] = f"the {game.level.food[clue.snack].name}"
        names = [box_name(game, box) for box in clue.boxes[:3]]
        spoken = clue.words.format(*names, **fields)
        names[1:] = [as_seen(name, "another") for name in names[1:]]
        words = as_seen(clue.words.format(*names, **fields))
        return Idea(sentence(words), sentence(spoken), tuple(squares))

    def _is_free_target(self, square: int) -> bool:
        return self._game.cells[square] & (TARGET | BOX) == TARGET

    def _can_walk_to(self, square: int) -> bool:
        return self._floor.path(self._game.player, square) is not None

    def _leads_away(self, shift: _Shift) -> bool:
        """Whether the box ends the push farther from its target, as the eye sees it."""
        home = self._game.coord(self._plan.ends[shift.box])
        return dist(self._game.coord(shift.end), home) > dist(self._game.coord(shift.start), home)
