"""Each rule and each message, as the transcript shows it."""

import re
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest

from game import Box, Food, Level, Session, transcript, write_input_file
from game.core.commands import Command
from game.core.model import EDITION_1
from game.core.outcomes import Outcome
from tests.support import draw, notes


def said(level, *commands):
    """The lines that the last command printed, without its echo."""
    text = transcript(write_input_file(level, commands))
    return re.split(rf"(?m)^\({len(commands)}\) \[.*\]\n", text)[1].splitlines()


def ran(level, *commands):
    """How many of the commands ran."""
    return len(re.findall(r"(?m)^\(\d+\) \[.*\]$", transcript(write_input_file(level, commands))))


def strip(row, **options):
    """A level of three rows whose middle one is given. Spare targets lie in the last."""
    spare = row.count("@") - sum(symbol == "+" or symbol.isupper() for symbol in row)
    return draw(f"{'.' * len(row)} {row} {('+' * spare).ljust(len(row), '.')}", **options)


def first_edition(boxes=(), walls=(), food=()):
    parts = {"boxes": tuple(map(Box, boxes)), "walls": frozenset(walls), "food": tuple(food)}
    return Level(edition=EDITION_1, rows=10, cols=10, player=(0, 0), **parts)


class TestWalking:
    @pytest.mark.parametrize(
        ("letter", "name", "end"),
        [
            ("N", "NORTH", "(0,1)"),
            ("s", "SOUTH", "(2,1)"),
            ("W", "WEST", "(1,0)"),
            ("e", "EAST", "(1,2)"),
        ],
    )
    def test_each_direction_up_to_the_outer_wall(self, letter, name, end):
        level, arrived = strip(".=."), f"Player is currently at {end}"
        assert said(level, f"MOVE {letter} 1") == [
            f"Player successfully moves 1 units {name}",
            arrived,
        ]
        assert said(level, f"MOVE {letter} 2") == [
            f"Player ONLY moves 1 of 2 units {name}",
            "Player is blocked by outer wall",
            arrived,
        ]

    def test_a_wall_is_named(self):
        assert said(strip("=.#"), "MOVE E 5")[1] == "Player is blocked by wall at (1,2)"

    def test_no_units_succeed_even_against_a_wall(self):
        assert said(strip("=#."), "MOVE E 0")[0] == "Player successfully moves 0 units EAST"

    def test_numbers_are_echoed_as_typed_and_printed_by_value(self):
        text = transcript(write_input_file(strip("=..."), ["  mOvE \t e   03 "]))
        assert text.startswith("(1) [mOvE e 03]\nPlayer successfully moves 3 units EAST\n")

    def test_a_move_costs_only_the_squares_walked(self):
        units = "9" * 18
        assert said(strip("=.."), f"MOVE E {units}")[0].endswith(f"2 of {units} units EAST")


class TestPushing:
    def test_walking_up_to_a_box_leaves_it(self):
        assert not any("Box" in line for line in said(strip("=.@."), "MOVE E 1"))

    def test_boxes_then_pick_ups_then_crushes(self):
        assert said(strip("=ba@d@c..", strength=2), "MOVE E 5") == [
            "Player successfully moves 5 units EAST",
            "Box is moved from (1,3) to (1,6)",
            "Box is moved from (1,5) to (1,7)",
            "Player picks up [b] at (1,1)",
            "Player picks up [a] at (1,2)",
            "Box crushed [d] at (1,4)",
            "Box crushed [c] at (1,6)",
            "Player is currently at (1,5)",
        ]

    def test_strength_equal_to_the_weight_is_enough(self):
        assert "successfully" in said(strip("=@@.", strength=7, weights=[3, 4]), "MOVE E 1")[0]

    def test_a_box_that_is_met_but_not_moved_joins_the_row_and_gets_no_line(self):
        assert said(strip("=@.@.", strength=6, weights=[3, 4]), "MOVE E 2")[1:-1] == [
            "Boxes between (1,2) and (1,3) weigh too much (7) for player's strength (6)",
            "Box is moved from (1,1) to (1,2)",
        ]

    def test_a_single_box_is_both_ends_of_its_row(self):
        line = "Boxes between (1,1) and (1,1) is blocked by wall at (1,2)"
        assert said(strip("=@#"), "MOVE E 1")[1] == line

    def test_a_row_is_named_nearest_first(self):
        line = "Boxes between (1,1) and (1,0) is blocked by outer wall"
        assert said(strip(".@@=", strength=2), "MOVE W 2")[1] == line

    def test_too_heavy_comes_before_blocked_and_weighs_the_whole_row(self):
        line = "Boxes between (1,1) and (1,3) weigh too much (15) for player's strength (1)"
        assert said(strip("=@@@#", weights=[5, 5, 5]), "MOVE E 1")[1] == line

    def test_sums_are_exact(self):
        big = 10**18 - 1
        level = strip("=" + "@" * 20 + ".", weights=[big] * 20)
        assert f"({20 * big})" in said(level, "MOVE E 1")[1]

    @pytest.mark.parametrize(
        ("level", "line"),
        [
            (first_edition([(0, 1), (0, 3)]), "Box at (0,2) is blocked by box at (0,3)"),
            (first_edition([(0, 1)], [(0, 3)]), "Box at (0,2) is blocked by wall at (0,3)"),
            (first_edition([(0, 1)]), "Box at (0,9) is blocked by outer wall"),
        ],
    )
    def test_edition_1_pushes_one_box(self, level, line):
        assert said(level, "MOVE E 20")[1] == line


class TestEndings:
    def test_a_win_prints_nothing_and_ends_the_game(self):
        level = strip("=@+")
        assert said(level, "MOVE E 1")[-1] == "Player is currently at (1,1)"
        assert ran(level, "MOVE E 1", "DISPLAY") == 1

    def test_a_blocked_move_can_win(self):
        assert ran(strip("=@+"), "MOVE E 9", "DISPLAY") == 1

    @pytest.mark.parametrize(
        "level",
        [strip("=@+."), strip("=..."), strip("=..*"), first_edition([(0, 1)])],
        ids=["sliding across", "no boxes", "solved from the start", "edition 1"],
    )
    def test_no_win(self, level):
        assert ran(level, "MOVE E 2", "DISPLAY") == 2

    def test_a_level_that_starts_solved_is_won_by_a_push(self):
        there_and_back = ["MOVE E 1", "MOVE N 1", "MOVE E 2", "MOVE S 1", "MOVE W 1"]
        assert ran(strip("=*.."), *there_and_back, "DISPLAY") == 5

    def test_quit(self):
        assert said(strip("=.."), "quit") == ["Exiting program.  Thanks for playing!"]
        assert ran(strip("=.."), "QUIT", "DISPLAY") == 1

    def test_a_note_counts_the_commands_after_a_win(self):
        [note] = notes(write_input_file(strip("=@+"), ["DISPLAY", "MOVE E 1", "A", "", "B"]))
        assert note.endswith("the game was won at command 2; 2 later commands were not run")
        assert notes(write_input_file(strip("=@+"), ["MOVE E 1"])) == []

    def test_a_note_counts_the_commands_after_quit(self):
        [note] = notes(write_input_file(strip("=@+"), ["QUIT", "DISPLAY"]))
        assert note.endswith("ended by QUIT at command 1; 1 later command was not run")

    @pytest.mark.parametrize("text", ["<wall> (0,1) </wall>", "MOVE E 1", "The end."])
    def test_whatever_follows_the_commands_is_ignored_with_a_note(self, text):
        file = "<player> (0,0) </player>\n<command>\nMOVE E 1\n</command>\n"
        late = f"{file}\n{text}\nDISPLAY"
        assert transcript(late) == transcript(file)
        assert notes(late) == [f"line 6: everything after </command> is ignored: {text}"]
        assert notes(f"{file} \n\x1a") == []

    def test_a_file_without_commands_prints_nothing_and_says_why(self):
        text = "<player> (0,0) </player>"
        assert transcript(text) == ""
        assert notes(text) == ["the file has no <command> section, so nothing is printed"]


class TestDisplay:
    def test_the_player_hides_a_target_and_an_empty_line_follows_the_board(self):
        board = ["   0 1 2", "0  . . .", "1  . = @", "2  . . .", ""]
        assert said(strip("=+@"), "MOVE E 1", "DISPLAY") == board

    def test_the_row_ruler_keeps_the_last_digit(self):
        assert said(draw("=.. " + "... " * 11), "DISPLAY")[11:13] == ["0  . . .", "1  . . ."]

    def test_letters_are_dealt_afresh_and_backward_reverses_only_the_legend(self):
        level = strip("=xZy@")
        forward, backward = (said(level, "MOVE E 1", v) for v in ("DISPLAY", "DISPLAY_BACKWARD"))
        assert forward[2] == backward[2] == "1  . = B a @"
        assert forward[5:] == ["Legend", "------", "(a) [y] 5 pts", "(B) [z] 5 pts"]
        assert backward[7:] == ["(B) [z] 5 pts", "(a) [y] 5 pts"]

    def test_after_z_comes_a(self):
        food = [Food(f"nut{n:02}", n, divmod(n + 1, 10)) for n in range(27)]
        legend = said(first_edition(food=food), "DISPLAY")
        assert legend[-2:] == ["(z) [nut25] 25 pts", "(a) [nut26] 26 pts"]

    def test_names_sort_case_folded_by_code_point(self):
        names = ["a10", "a9", "B", "Maß1", "mass2", "z", "éclair"]
        food = [Food(name, 0, (1, n)) for n, name in enumerate(reversed(names))]
        assert (
            re.findall(r"\[(.*)\]", "\n".join(said(first_edition(food=food), "DISPLAY"))) == names
        )

    def test_a_display_follows_each_change(self):
        commands = ["DISPLAY", "MOVE E 1", "DISPLAY", 'DROP "a" box1', "DISPLAY"]
        assert said(strip("=a@."), *commands)[2] == "1  . = $ ."


class TestFood:
    LEVEL = strip("=ba@+c")
    LADEN = ("MOVE E 2", 'DROP "b" box1', 'DROP "a" box1')

    def test_show_food(self):
        heading = ["Food items", "----*----*"]
        empty = ["Player is not carrying any food items", "", "The player has (0) total pts"]
        full = ["(1) [b]5 pts", "(2) [a]5 pts", "", "The player has (10) total pts"]
        assert said(self.LEVEL, "SHOW_FOOD") == heading + empty
        assert said(self.LEVEL, "MOVE E 2", "SHOW_FOOD") == heading + full

    @pytest.mark.parametrize(
        ("box", "name"),
        list(enumerate(["NW", "NORTH", "NE", "WEST", "EAST", "SW", "SOUTH", "SE"])),
    )
    def test_all_eight_neighbours_are_in_reach(self, box, name):
        row, col = at = [(r, c) for r in (1, 2, 3) for c in (1, 2, 3) if (r, c) != (2, 2)][box]
        start, heading = ((3, 2), "N") if name == "NORTH" else ((1, 2), "S")
        level = Level(
            rows=5,
            cols=5,
            player=start,
            boxes=(Box(at, "Red"),),
            targets=frozenset({(0, 0)}),
            food=(Food("Pie", 1, (2, 2)),),
        )
        commands = [f"MOVE {heading} 1", 'DROP "pie" RED']
        place = f"[Pie] on [Red] {name} of player at ({row},{col})"
        assert said(level, *commands) == [f"  Player successfully dropped {place}"]
        assert said(level, *commands, 'PICKUP "PIE"') == [
            f"  Player successfully picked up {place}"
        ]

    @pytest.mark.parametrize(
        ("command", "line"),
        [
            ('DROP "A" box1', "DROP ERROR. Player not carrying  [a]"),
            ('DROP " No   Such " box1', "DROP ERROR. Player not carrying  [No Such]"),
            ('DROP "b" BOX1', "DROP ERROR. Player not adjacent to box [box1]"),
            ('DROP "b" Mauve', "DROP ERROR. Player not adjacent to box [Mauve]"),
            ('PICKUP "A"', "PICKUP ERROR. Player not adjacent to item [a]"),
            ('PICKUP "b"', "PICKUP ERROR. Player not adjacent to item [b]"),
            ('PICKUP "No Such"', "PICKUP ERROR. Player not adjacent to item [No Such]"),
        ],
    )
    def test_failures(self, command, line):
        assert said(self.LEVEL, "MOVE E 1", command) == [f"  {line}"]

    def test_reach_does_not_wrap_around_the_board(self):
        assert "not adjacent" in said(draw(".=a @.. +.."), "MOVE E 1", 'DROP "a" box1')[0]

    def test_food_on_a_distant_box_is_out_of_reach(self):
        assert "PICKUP ERROR" in said(self.LEVEL, *self.LADEN, "MOVE W 1", 'PICKUP "a"')[0]

    def test_an_item_goes_to_the_end_of_its_new_list(self):
        lines = said(self.LEVEL, "MOVE E 2", 'DROP "b" box1', 'PICKUP "b"', "SHOW_FOOD")
        assert lines[2:4] == ["(1) [a]5 pts", "(2) [b]5 pts"]

    def test_sorting_leaves_the_box_s_own_order(self):
        sorting = (*self.LADEN, "BOX_INFO_SORTED box1")
        assert said(self.LEVEL, *sorting)[3:5] == ["(1) [a]5 pts", "(2) [b]5 pts"]
        assert said(self.LEVEL, *sorting, "BOX_INFO box1")[3:5] == ["(1) [b]5 pts", "(2) [a]5 pts"]

    def test_an_empty_box(self):
        assert said(strip("=*.", weights=[9]), "BOX_INFO BOX1") == [
            "  The [box1] box is at (1,1)",
            "Food items",
            "----*----*",
            "  [box1] box has no food items on it",
            "",
            "The box holds (0) total pts",
            "  The [box1] box IS on a target square",
            "  The [box1] box weighs 9 units",
        ]

    @pytest.mark.parametrize(
        ("row", "commands", "line"),
        [
            ("=a@", [], "[a] is at (1,1)"),
            ("=A@", [], "[a] is on target square at (1,1)"),
            ("=a@", ["MOVE E 1"], "Player is carrying [a]"),
            ("=@a", ["MOVE E 1"], "[a] has been crushed"),
            ("=a@.", ["MOVE E 1", 'DROP "a" box1', "MOVE E 1"], "[a] is on a box at (1,3)"),
            (
                "=a*",
                ["MOVE E 1", 'DROP "a" box1'],
                "[a] is on a box at (1,2) which is on a target square",
            ),
        ],
    )
    def test_item_info(self, row, commands, line):
        assert said(strip(row), *commands, 'ITEM_INFO "A"') == [f"  {line}"]


class TestTargetInfo:
    def test_both_lists_are_in_row_major_order(self):
        level = draw(".+* *=+ @@.")
        lines = said(replace(level, boxes=level.boxes[::-1]), "TARGET_INFO")
        assert lines[2:4] + lines[7:] == ["  box1 (0,2)", "  box2 (1,0)", "  (0,1)", "  (1,2)"]

    def test_without_targets(self):
        assert said(strip("=.."), "TARGET_INFO") == [
            "BOXES ON TARGET",
            "----*----*----*",
            "  No boxes lie on target squares",
            "",
            "EMPTY TARGET SQUARES",
            "----*----*----*----*",
        ]


class TestInvalidCommands:
    @pytest.mark.parametrize(
        "command",
        [
            *("Jump high", "UNDO", "QUIT now", "DISPLAY now", "quıt"),  # noqa: RUF001
            *("MOVE", "MOVE N", "MOVE X 3", "MOVE NORTH 1", "MOVE N -1", "MOVE N 1 2"),
            *("MOVE N 1.5", "MOVE N ३", "MOVE N " + "1" * 19),
            *("DROP a box1", 'DROP "a"', 'DROP "a"box1', 'PICKUP ""', 'PICKUP "a', "ITEM_INFO a"),
            *("BOX_INFO", "BOX_INFO mauve", "box_info_sorted mauve", 'ITEM_INFO "nothing"'),
        ],
    )
    def test_it_is_echoed_counted_and_noted_and_changes_nothing(self, command):
        level = strip("=a@")
        assert said(level, command) == [f"  [{command.split()[0]}] is an INVALID command"]
        assert said(level, command, "DISPLAY") == said(level, "DISPLAY")
        text = write_input_file(level, [command])
        [note] = notes(text)
        assert note.startswith(f"line {len(text.splitlines()) - 1}: ")

    @pytest.mark.parametrize("command", ['DROP "a" b', 'PICKUP "a"', "BOX_INFO b", "TARGET_INFO"])
    def test_edition_1_lacks_the_later_commands(self, command):
        assert said(first_edition(), command)[0].endswith("is an INVALID command")
        assert "needs edition 2" in notes(write_input_file(first_edition(), [command]))[0]


def test_commands_and_outcomes_of_different_kinds_are_never_equal():
    kinds = [*dict.fromkeys([*get_args(Command), *get_args(Outcome)])]
    values, twins = ([kind(*"a" * len(kind.__match_args__)) for kind in kinds] for _ in range(2))
    assert values == twins
    assert not any(one == other for one, other in combinations(values, 2))


def test_items_keep_their_order_through_undo_whichever_one_left():
    session = Session(draw("=abc@ ....+ ....."))
    session.send("MOVE E 3")
    for name in "bac":
        session.send(f'DROP "{name}" box1')
    session.send('PICKUP "a"')
    game, seen = session.game, []
    for _ in range(4):
        session.undo()
        seen.append((game.carried, list(game.box_food.get(0, ()))))
    assert seen == [([], [1, 0, 2]), ([2], [1, 0]), ([0, 2], [1]), ([0, 1, 2], [])]
