"""Small input files that each ask about one thing, by topic and with the simplest first.

Between them they print every message and symbol, and meet every boundary of the rules. A case uses
the commands of other topics only where it cannot do without them.
"""

import re
from dataclasses import replace

from game.core.model import EDITION_1, EDITION_2, Edition
from game.grading import edition_2_cases
from game.grading.cases import (
    OPEN_FLOOR,
    Case,
    CaseWriter,
    Texts,
    cases_of,
    for_each,
    on_one_line,
    repeated,
    steps_east,
)
from game.grading.topics import Topic


def named_cases(edition: Edition) -> list[Case]:
    case = CaseWriter(edition, spare_food=True)
    topics = [
        (Topic.COMMANDS, _reading_commands),
        (Topic.MOVING, _moving),
        (Topic.QUIT, _quitting),
        (Topic.PUSHING, _pushing),
        (Topic.PUSHING, _pushing_one_box if edition == EDITION_1 else _pushing_rows),
        (Topic.FOOD, _food),
        (Topic.LAYOUT, _layouts),
        (Topic.DISPLAY, _display),
        (Topic.DISPLAY, _legend),
        (Topic.SHOW_FOOD, _show_food),
    ]
    if edition == EDITION_2:
        topics += [
            (Topic.DROP, edition_2_cases.drop),
            (Topic.PICKUP, edition_2_cases.pick_up),
            (Topic.BOX_INFO, edition_2_cases.box_info),
            (Topic.BOX_INFO_SORTED, edition_2_cases.box_info_sorted),
            (Topic.TARGET_INFO, edition_2_cases.target_info),
            (Topic.ITEM_INFO, edition_2_cases.item_info),
            (Topic.INVALID, edition_2_cases.invalid_commands),
            (Topic.WINNING, edition_2_cases.winning),
        ]
    topics.append((Topic.NAMES, _names))
    # These topics print no lines of their own, so their cases look at another topic's.
    subjects = {
        Topic.LAYOUT: Topic.FOOD,
        Topic.BOX_INFO_SORTED: Topic.BOX_INFO,
        Topic.WINNING: Topic.PUSHING,
        Topic.NAMES: Topic.FOOD,
    }
    cases = []
    for topic, texts in topics:
        cases += cases_of(topic, subjects.get(topic, topic), texts(case))
    return cases


def _reading_commands(case: CaseWriter) -> Texts:
    texts = {
        "echo": case(OPEN_FLOOR, "MOVE E 1"),
        "more-than-ten-commands": case(OPEN_FLOOR, repeated("MOVE E 1;MOVE W 1", 6)),
        "blanks-in-commands": case(OPEN_FLOOR, "    MOVE    E   2  ;;   ;MOVE W 1   ;;MOVE S 1"),
        "directions-in-lower-case": case(OPEN_FLOOR, "MOVE e 2;MOVE s 1;MOVE w 1;MOVE n 1"),
        "commands-in-any-case": case(
            OPEN_FLOOR, "MoVe E 2;display;Show_Food;display_BACKWARD;quit;DISPLAY", quits=False
        ),
    }
    if case.edition == EDITION_2:
        texts["new-commands-in-any-case"] = case(
            "=a@ ... ..+",
            'MOVE E 1;  drop   "pie"   box1  ;box_info  box1 ;Box_Info_Sorted box1;'
            'item_INFO   "pie" ;target_info  ;PickUp   "pie"  ',
        )
    return texts


def _moving(case: CaseWriter) -> Texts:
    texts = {
        "walk-each-way": case("=... .... ..@+", "MOVE E 3;MOVE S 1;MOVE W 2;MOVE N 1"),
        "walk-up-to-a-wall": case("=..# .... #.@+", "MOVE E 2;MOVE W 2;MOVE S 1"),
        "outer-wall-each-way": case(
            "..... .=... ..@+. .....", "MOVE N 2;MOVE W 5;MOVE S 20;MOVE E 100;MOVE E 1"
        ),
        "wall-each-way": case(
            "..#.. ..... #.=.# ..... @.#.+", "MOVE N 2;MOVE N 1;MOVE S 9;MOVE N 1;MOVE E 2;MOVE W 3"
        ),
        "walk-to-each-corner": case(
            "=......... ....@+.... " + ".......... " * 8, "MOVE E 9;MOVE S 9;MOVE W 9;MOVE N 9"
        ),
    }
    if case.edition == EDITION_2:
        texts["move-zero"] = case("=#. ... .@+", "MOVE E 0;MOVE N 0;MOVE S 0")
        texts["walk-over-a-target"] = case("=+. ... .@.", "MOVE E 1;MOVE E 1;MOVE W 2")
    return texts


def _quitting(case: CaseWriter) -> Texts:
    texts = {
        "quit": case(OPEN_FLOOR, ""),
        "nothing-after-quit": case(OPEN_FLOOR, "MOVE E 1;QUIT;MOVE S 1;DISPLAY", quits=False),
        "quit-with-food-about": case("=aaa #... ..@+", "MOVE E 2"),
    }
    if case.edition == EDITION_2:
        texts["end-without-quit"] = case(OPEN_FLOOR, "MOVE E 1", quits=False)
        texts["no-commands"] = case(OPEN_FLOOR, "", quits=False)
    return texts


def _pushing(case: CaseWriter) -> Texts:
    return {
        "push-each-way": case(
            "+...+ ..@.. .@=@. ..@.. +...+", "MOVE N 1;MOVE S 2;MOVE N 1;MOVE E 1;MOVE W 2"
        ),
        "walk-up-to-a-box": case("=.@.. ..... ....+", "MOVE E 1;MOVE E 1"),
        "walk-then-push": case("=.@... ...... .....+", "MOVE E 4;MOVE W 4;MOVE E 4"),
        "box-meets-wall": case("=@..# ..... ....+", "MOVE E 5;MOVE E 1"),
        "box-meets-outer-wall": case("... .@. .=+", "MOVE N 3;MOVE N 1;MOVE E 1;MOVE N 1;MOVE W 4"),
        "box-meets-each-outer-wall": case(
            "+...+ ..@.. .@=@. ..@.. +...+",
            "MOVE N 9;MOVE S 1;MOVE W 9;MOVE E 1;MOVE S 9;MOVE N 9;MOVE S 1;MOVE E 9",
        ),
    }


def _pushing_one_box(case: CaseWriter) -> Texts:
    return {
        "box-meets-box": case("=@..@", "MOVE E 5;MOVE E 1"),
        "box-up-to-a-box": case("=@.@", "MOVE E 1"),
        "two-boxes-in-a-row": case(". @ @ =", "MOVE N 1"),
        "box-meets-box-at-a-wall": case("=@.@#", "MOVE E 3"),
    }


def _pushing_rows(case: CaseWriter) -> Texts:
    return {
        "box-as-heavy-as-strength": case("=@.. .... ...+", "MOVE E 1", 10, [10]),
        "box-too-heavy": case("=.@. .... ...+", "MOVE E 2;MOVE E 1", 10, [11]),
        "push-of-zero": case("=@# @.. .++", "MOVE E 0;MOVE S 0;MOVE S 1", 10, [1, 11]),
        "row-as-heavy-as-strength": case("=@@@.. ...... ...+++", "MOVE E 2", 10, [2, 3, 5]),
        "row-too-heavy": case("=@@@.. ...... ...+++", "MOVE E 2", 10, [2, 3, 6]),
        "row-pushed-north": case("..+ ..+ @.. @.. =..", "MOVE N 1;MOVE N 1"),
        "row-pushed-west": case("..@@= ..... ...++", "MOVE W 1;MOVE W 1"),
        "row-takes-on-boxes": case("=.+ @.+ ..+ @.. ... @.. ... ...", "MOVE S 4"),
        "row-grows-too-heavy": case("..+ @.+ ..+ @.. @.. =..", "MOVE N 3", 25, [10] * 3),
        "row-stops-short-of-a-heavy-box": case("=@.@. ..... ...++", "MOVE E 1", 10, [5, 50]),
        "row-meets-wall": case("=@@.# ..... ...++", "MOVE E 3;MOVE E 1"),
        "row-meets-outer-wall": case("=@.@. ..... ...++", "MOVE E 5;MOVE E 1"),
        "too-heavy-and-blocked": case(
            "=@@# @... @+++ @.++", "MOVE E 1;MOVE S 1", 10, [6, 6, 4, 4, 4]
        ),
        "boxes-keep-their-weights": case(
            "=@@..@. ....... ....+++", "MOVE E 1;MOVE E 1;MOVE E 1", 10, [3, 4, 5]
        ),
    }


def _food(case: CaseWriter) -> Texts:
    texts = {
        "pick-up": case("=a.. .... ..@+", "MOVE E 1"),
        "pick-up-on-the-way": case("=aaa. ...a. ...@+", "MOVE E 4;MOVE W 1;MOVE S 1"),
        "food-is-taken-once": case("=aa. .... ..@+", "MOVE E 3;MOVE W 3"),
        "food-then-wall": case("=aa# .... ..@+", "MOVE E 7"),
        "crush": case("=@aa. ..... ....+", "MOVE E 3;MOVE W 3"),
        "pick-up-and-crush": case("=aa@aa# ....... ......+", "MOVE E 9"),
        "box-stops-short-of-food": case("=@.a ..+. ....", "MOVE E 1;MOVE S 1;MOVE E 2;MOVE N 1"),
        "food-to-the-north-and-west": case(".a@a. ....a ..+.a ....=", "MOVE N 3;MOVE W 3"),
    }
    if case.edition == EDITION_2:
        texts["row-crushes"] = case("=@a@aa. ....... .....++", "MOVE E 3")
        texts["heavy-box-crushes-nothing"] = case(
            "=@a ... ..+", "MOVE E 1;MOVE S 1;MOVE E 2;MOVE N 1", 10, [11]
        )
        texts["food-taken-from-a-target"] = case("=A@A. ..... @....", "MOVE E 3")
    return texts


def _layouts(case: CaseWriter) -> Texts:
    """One level in each layout that the grammar allows, with a walk that meets all it holds."""
    walk = "MOVE E 3;MOVE S 2;MOVE W 3;MOVE S 1;MOVE E 1"
    plain = case("=aa#+ .@... .#@#+ .....", walk)
    texts = {
        "blank-lines-everywhere": plain.replace("\n", "\n\n   \n"),
        "blanks-around-lines": " " + plain.replace("\n", "  \n   "),
        "blanks-between-entries": re.sub(r"(?<=\S) ", "    ", plain),
        "no-indents": plain.replace("\n  ", "\n"),
        "many-boxes-on-a-line": on_one_line(plain, "box"),
        "many-walls-on-a-line": on_one_line(plain, "wall"),
    }
    if case.edition == EDITION_2:
        # A group for each of four sections, which the replacements below put in other orders.
        sections = r"(?s)(<target>.*)(<wall>.*)(<food>.*)(<player>.*)(?=<command>)"
        on_targets = case("=Aa#. .*... .#@#. .....", f"{walk};TARGET_INFO")
        texts["sections-in-another-order"] = re.sub(sections, r"\4\3\2\1", on_targets)
        texts["food-section-first"] = re.sub(sections, r"\3\1\4\2", on_targets)
        texts["wall-section-first"] = re.sub(sections, r"\2\4\1\3", on_targets)
        texts["many-targets-on-a-line"] = on_one_line(on_targets, "target")
    return texts


def _display(case: CaseWriter) -> Texts:
    case = replace(case, spare_food=False)
    texts = {
        "display": case("=.#. .@.. #..+", "DISPLAY;DISPLAY_BACKWARD"),
        "display-after-a-push": case("=.#. .@.. #..+", "MOVE S 1;DISPLAY;MOVE E 2;DISPLAY"),
    }
    if case.edition == EDITION_1:
        far_corner = ".......... " * 8 + ".........a #.....=..@"
        texts["empty-board"] = case("=", "DISPLAY;MOVE S 9;MOVE E 9;DISPLAY")
        texts["south-east-corner"] = case(far_corner, "DISPLAY")
        return texts
    top_row = "=....................a#"
    bottom_row = "...........@..........+"
    wide = " ".join([top_row, *["." * len(top_row)] * 10, bottom_row])
    return texts | {
        "player-on-a-target": case("=+. ... .@.", "MOVE E 1;DISPLAY;MOVE E 1;DISPLAY"),
        "box-on-and-off-a-target": case(
            "=@+... ...... @....+", "MOVE E 1;DISPLAY;MOVE E 3;DISPLAY"
        ),
        "food-on-a-target": case("=AaA .... .@@.", "DISPLAY;MOVE E 2;DISPLAY"),
        "every-symbol": case(
            "=aaa.#+ ..@*... aA.@.*@ +......", 'MOVE E 3;DROP "pie" box1;DROP "Tea" box2;DISPLAY'
        ),
        "box-emptied-again": case(
            "=a@.. ..... a...+", 'MOVE E 1;DROP "pie" box1;MOVE E 1;DISPLAY;PICKUP "pie";DISPLAY'
        ),
        "more-than-ten-columns-and-rows": case(wide, "DISPLAY"),
    }


def _legend(case: CaseWriter) -> Texts:
    """Items join and leave the sorted list at each end and in the middle. It is read both ways."""
    case = replace(case, spare_food=False)
    both_ways = "DISPLAY;DISPLAY_BACKWARD"
    take_each = repeated(f"MOVE E 1;{both_ways}", 4)

    def taken_in_order(*names: str) -> str:
        return case("=aaaa ..... ...@+", f"{both_ways};{take_each}", food=names)

    return {
        "legend-of-one": case("=a. ... .@+", f"{both_ways};MOVE E 1;{both_ways}"),
        "legend-sorted": case("=aaa aaa. ..@+", both_ways),
        "legend-of-like-names": case(
            "=aaa aaa. ..@+", both_ways, food=["teas", "TEAPOT", "tea", "teaCUP", "Teacake", "t"]
        ),
        "legend-from-a-to-z": case(
            "=aaa a... ..@+", both_ways, food=["yam", "Zest", "Avocado", "almond"]
        ),
        "legend-with-equal-points": case("=aaa .... ..@+", both_ways, points=[0, 0, 0]),
        "legend-loses-its-first": taken_in_order("bun", "fig", "ham", "pie"),
        "legend-loses-its-last": taken_in_order("pie", "ham", "fig", "bun"),
        "legend-loses-its-middle": taken_in_order("fig", "ham", "bun", "pie"),
        "legend-loses-each-end": taken_in_order("bun", "pie", "fig", "ham"),
        "legend-after-crushes": case(
            "=@aaaa ...... .....+", take_each, food=["ham", "pie", "bun", "fig"]
        ),
    }


def _show_food(case: CaseWriter) -> Texts:
    return {
        "no-food-carried": case("=a. ... .@+", "SHOW_FOOD"),
        "one-item-carried": case("=a. ... .@+", "MOVE E 1;SHOW_FOOD;SHOW_FOOD"),
        "food-in-order-taken": case("aaa= a... ..@+", "MOVE W 3;SHOW_FOOD;MOVE S 1;SHOW_FOOD"),
        "food-worth-nothing": case("=aa. .... ..@+", "MOVE E 2;SHOW_FOOD", points=[0, 0]),
        "crushed-food-is-not-carried": case("=a@a. ..... ....+", "MOVE E 3;SHOW_FOOD"),
    }


def _names(case: CaseWriter) -> Texts:
    def named(*names: str) -> str:
        """They are read, taken and listed, but never sorted."""
        width = len(names) + 2
        picture = f"={'a' * len(names)}. {'.' * width} {'@+'.rjust(width, '.')}"
        return case(picture, f"{steps_east(len(names))};SHOW_FOOD", food=names)

    bare = replace(case, spare_food=False)
    texts = {
        "names-with-digits": named("7up", "b52", "4x4", "pie1", "pie2", "1000", "007"),
        "names-like-other-words": named("QUIT", "move", "box", "food", "player", "command", "N"),
        "names-within-names": named("teapot", "tea", "t", "pot", "steam"),
        "digits-in-the-legend": bare(
            "=aaa .... ..@+", "DISPLAY;MOVE E 1", food=["7bar", "5up", "8ale"]
        ),
    }
    if case.edition == EDITION_1:
        return texts
    use = 'DROP "{0}" box1;ITEM_INFO "{0}";PICKUP "{0}"'
    like_names = ["ice tea", "ice", "tea", "ice tea jug", "icetea", "7 up", "99"]
    like_colours = ["redder", "red", "re", "4th", "QUIT"]
    three = bare(
        "=aaa .... ..@+", "DISPLAY;DISPLAY_BACKWARD;MOVE E 1", food=["ice tea", "ice bun", "ice up"]
    )

    def given_again(*entries: str) -> str:
        return three.replace("</food>", "".join(f"  {entry}\n" for entry in entries) + "</food>")

    return texts | {
        "names-of-several-words": named("ice cream", " big   hot bun ", "ice", "2 for 1"),
        "names-in-any-case": case(
            "=aa@ .... ...+",
            'MOVE E 2;DROP "ICE   cream" BOX1;ITEM_INFO " ice cream ";'
            'BOX_INFO Box1;BOX_INFO_SORTED bOx1;PICKUP "Ice  Cream"',
            food=["ice cream", "fig"],
        ),
        "commands-on-like-names": case(
            "=aaaaaaa@ ......... ........+",
            f"{steps_east(7)};{for_each(use, like_names)}",
            food=like_names,
        ),
        "like-colours": case(
            "=a@++ @@@.. @.+++",
            "MOVE E 1;" + for_each('BOX_INFO {0};DROP "pie" {0};PICKUP "pie"', like_colours),
            colours=like_colours,
        ),
        "name-given-twice": given_again('"ICE  TEA" 99 (0,1)'),
        "first-and-last-names-given-again": given_again(
            '"Ice Bun" 1 (0,2)', '"ICE UP" 2 (0,3)', '"ice bun" 3 (0,2)'
        ),
        "name-given-twice-is-taken-once": case("=a. ... .@+", "MOVE E 2;SHOW_FOOD").replace(
            "</food>", '  "PIE" 99 (0,1)\n</food>'
        ),
    }
