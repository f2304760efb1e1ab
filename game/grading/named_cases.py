"""Small input files that each ask about one thing, the simplest first.

Between them they print every message and symbol, and meet every boundary of the rules.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from string import ascii_lowercase

from game.core.model import EDITION_1, EDITION_2, Edition, Food
from game.formats.input_writer import write_input_file
from game.grading.pictures import draw

_MENU = ("pie", "Tea", "apple", "FIG", "bun2", "applesauce")  # no order by name, case or points
_ALPHABET = [f"{letter}bar" for letter in reversed(ascii_lowercase)]
_TWENTY_SIX = "=aaaaaaaaa aaaaaaaaaa aaaaaaa@+."


class _Writer:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def __call__(
        self,
        picture: str,
        commands: str,
        strength: int = 10,
        weights: Iterable[int] = (),
        food: Iterable[str] = _MENU,
        points: int = 7,
    ) -> str:
        """Commands are parted by `;`. Food takes its names in reading order.

        In edition 1 the picture is the board's north-west corner, its targets are floor, and
        QUIT is added.
        """
        level = draw(picture, strength, weights, edition=self.edition)
        named = enumerate(zip(food, level.food, strict=False), 1)
        level = replace(level, food=tuple(Food(name, n * points, f.at) for n, (name, f) in named))
        lines = commands.split(";") + ["QUIT"] * (self.edition == EDITION_1)
        return write_input_file(level, lines)


_one, _two = _Writer(EDITION_1), _Writer(EDITION_2)


def settled_cases(edition: int) -> dict[str, str]:
    return _both(_one) | _edition_1() if edition == 1 else _both(_two) | _edition_2()


def ruled_cases(edition: int) -> dict[str, str]:
    return _ruled(_one) | _ruled_1() if edition == 1 else _ruled(_two) | _ruled_2()


def _both(case: _Writer) -> dict[str, str]:
    tour = "MOVE E 2;SHOW_FOOD;DISPLAY"
    return {
        "quit": case("=.. ... .@+", "QUIT"),
        "nothing-after-quit": case("=.. ... .@+", "MOVE E 1;QUIT;MOVE S 1;DISPLAY"),
        "walk-each-way": case("=... .... ..@+", "MOVE E 3;MOVE S 1;MOVE W 2;MOVE N 1"),
        "outer-wall-each-way": case(
            "..... .=... ..@+. .....", "MOVE N 2;MOVE W 5;MOVE S 20;MOVE E 100;MOVE E 1"
        ),
        "walk-up-to-a-wall": case("=..# .... #.@+", "MOVE E 2;MOVE W 2;MOVE S 1"),
        "wall-each-way": case(
            "..#.. ..... #.=.# ..... @.#.+", "MOVE N 2;MOVE N 1;MOVE S 9;MOVE N 1;MOVE E 2;MOVE W 3"
        ),
        "display": case("=.#. .@.. #..+", "DISPLAY;DISPLAY_BACKWARD;MOVE S 1;MOVE E 1;DISPLAY"),
        "push-each-way": case(
            "+...+ ..@.. .@=@. ..@.. +...+", "MOVE N 1;MOVE S 2;MOVE N 1;MOVE E 1;MOVE W 2;DISPLAY"
        ),
        "walk-up-to-a-box": case("=.@.. ..... ....+", "MOVE E 1;DISPLAY"),
        "walk-then-push": case("=.@... ...... .....+", "MOVE E 4;MOVE W 1;DISPLAY"),
        "box-meets-wall": case("=@..# ..... ....+", "MOVE E 5;MOVE E 1;DISPLAY"),
        "box-meets-outer-wall": case("... .@. .=+", "MOVE N 3;MOVE N 1;MOVE E 1;MOVE N 1;MOVE W 4"),
        "no-food-carried": case("=a. ... .@+", "SHOW_FOOD"),
        "food-in-order-taken": case(
            "=aaa. ...a. ...@+", "MOVE E 3;MOVE S 1;SHOW_FOOD;MOVE N 1;MOVE W 3"
        ),
        "food-then-wall": case("=aa# .... ..@+", "MOVE E 7;SHOW_FOOD;DISPLAY"),
        "food-worth-nothing": case("=aa. a... ..@+", tour, points=0),
        "crush": case("=@aa. ..... ....+", "MOVE E 3;SHOW_FOOD;DISPLAY"),
        "pick-up-and-crush": case("=aa@aa# ....... a.....+", "MOVE E 9;SHOW_FOOD;DISPLAY"),
        "legend-sorted": case("=aaa aaa. ..@+", "DISPLAY;DISPLAY_BACKWARD"),
        "letters-dealt-afresh": case("=aaa aaa. ..@+", "DISPLAY;MOVE E 3;DISPLAY;DISPLAY_BACKWARD"),
        "twenty-six-items": case(
            _TWENTY_SIX, "DISPLAY;MOVE E 9;MOVE S 1;MOVE W 2;SHOW_FOOD", food=_ALPHABET
        ),
        "commands-in-any-case": case(
            "=a.. a... ..@+", "MoVe e 2;display;Show_Food;display_BACKWARD;quit;DISPLAY"
        ),
        "blanks-in-commands": case(
            "=a.. .... ..@+", "    MOVE    E   2  ;;   ;SHOW_FOOD   ;;DISPLAY"
        ),
        "blank-lines-everywhere": case("=aa. #... ..@+", tour).replace("\n", "  \n\n   \n "),
        "no-indents": case("=aa. #... ..@+", tour).replace("\n  ", "\n"),
        "many-boxes-on-a-line": re.sub(
            r"(?s)(?<=<box>\n).*(?=\n</box>)",
            lambda boxes: boxes[0].replace("\n", ""),
            case("=..## @.@.@ +.+.+", "DISPLAY"),
        ),
        "more-than-ten-commands": case("=.. ... .@+", ";".join(["MOVE E 1", "MOVE W 1"] * 6)),
    }


def _edition_1() -> dict[str, str]:
    far_corner = ".......... " * 8 + ".........a ......=@.."
    return {
        "empty-board": _one("=", "DISPLAY;MOVE S 9;MOVE E 9;DISPLAY;MOVE N 10"),
        "box-meets-box": _one("=@..@", "MOVE E 5;MOVE E 1;DISPLAY"),
        "box-up-to-a-box": _one("=@.@", "MOVE E 1;DISPLAY"),
        "two-boxes-in-a-row": _one(". @ @ =", "MOVE N 1;DISPLAY"),
        "box-meets-box-at-a-wall": _one("=@a@#", "MOVE E 3"),
        "south-east-corner": _one(far_corner, "MOVE E 3;MOVE N 1;MOVE E 1;MOVE S 1;DISPLAY"),
    }


def _edition_2() -> dict[str, str]:
    handed = [f'DROP "pie" box{n};PICKUP "pie"' for n in range(1, 8)]
    wide = "=" + "." * 20 + "a# " + ("." * 23 + " ") * 10 + "." * 11 + "@" + "." * 10 + "+"
    stocked = 'MOVE E 4;DROP "Tea" box1;DROP "apple" box1;DROP "pie" box1;DROP "FIG" box1'
    plain = _two("=aa. #... ..@+", "DISPLAY;MOVE E 1;SHOW_FOOD")
    return {
        "end-without-quit": _two("=.. ... .@+", "MOVE E 1"),
        "no-commands": _two("=.. ... .@+", ""),
        "move-zero": _two("=@# ... ..+", "MOVE E 0;MOVE N 0;MOVE S 0"),
        "unknown-command": _two("=.. ... .@+", "JUMP;dance  N 3 now;MOVES E 1;DISP;MOVE E 1"),
        "box-as-heavy-as-strength": _two("=@.. .... ...+", "MOVE E 1", 10, [10]),
        "box-too-heavy": _two("=.@. .... ...+", "MOVE E 2;MOVE E 1", 10, [11]),
        "row-as-heavy-as-strength": _two("=@@@.. ...... ...+++", "MOVE E 2;DISPLAY", 10, [2, 3, 5]),
        "row-too-heavy": _two("=@@@.. ...... ...+++", "MOVE E 2;DISPLAY", 10, [2, 3, 6]),
        "row-pushed-north": _two("..+ ..+ @.. @.. =..", "MOVE N 2;DISPLAY"),
        "row-pushed-west": _two("..@@= ..... ...++", "MOVE W 2;DISPLAY"),
        "row-takes-on-boxes": _two("=.+ @.+ ..+ @.. ... @.. ... ...", "MOVE S 4;DISPLAY"),
        "row-grows-too-heavy": _two("..+ @.+ ..+ @.. @.. =..", "MOVE N 3;DISPLAY", 25, [10] * 3),
        "row-stops-short-of-a-heavy-box": _two("=@.@. ..... ...++", "MOVE E 1", 10, [5, 50]),
        "row-meets-wall": _two("=@@.# ..... ...++", "MOVE E 3;MOVE E 1"),
        "row-meets-outer-wall": _two("=@.@. ..... ...++", "MOVE E 5;MOVE E 1"),
        "too-heavy-and-blocked": _two(
            "=@@# @... @+++ @.++", "MOVE E 1;MOVE S 1", 10, [6, 6, 4, 4, 4]
        ),
        "row-crushes": _two("=@a@aa. ....... .....++", "MOVE E 3;SHOW_FOOD;DISPLAY"),
        "win": _two("=@+ ... ...", "MOVE E 1;DISPLAY;QUIT"),
        "win-with-a-row": _two("=@@++ ..... .....", "MOVE E 1;TARGET_INFO;MOVE E 1;DISPLAY"),
        "box-leaves-a-target": _two(
            "=*.. @... +...", "MOVE E 1;MOVE W 1;MOVE S 1;TARGET_INFO;DISPLAY"
        ),
        "player-on-a-target": _two("=+. ... .@.", "MOVE E 1;DISPLAY;TARGET_INFO;MOVE E 1;DISPLAY"),
        "food-on-a-target": _two("=AaA .... .@@.", "DISPLAY;DISPLAY_BACKWARD;MOVE E 2;DISPLAY"),
        "every-symbol": _two(
            "=aaa.#+ ..@*... aA.@.*@ +......", 'MOVE E 3;DROP "pie" box1;DROP "Tea" box2;DISPLAY'
        ),
        "more-than-ten-columns-and-rows": _two(
            wide, 'DISPLAY;MOVE S 11;MOVE E 12;TARGET_INFO;BOX_INFO box1;ITEM_INFO "pie"'
        ),
        "names-of-several-words": _two(
            "=aa. a.@. ...+",
            'DISPLAY;MOVE E 2;DROP "ICE   cream" BOX1;'
            'ITEM_INFO " ice cream ";box_info Box1;SHOW_FOOD;pickup "Ice Cream"',
            food=["ice cream", " hot   cross bun ", "ice"],
        ),
        "name-given-twice": plain.replace("</food>", '  "PIE" 99 (0,1)\n</food>'),
        "sections-in-another-order": re.sub(
            r"(?s)(<target>.*)(<wall>.*)(<food>.*)(<player>.*)(?=<command>)", r"\4\3\2\1", plain
        ),
        "drop-and-pick-up": _two(
            "=aaa ..@. ...+",
            'MOVE E 3;DROP "pie" box1;SHOW_FOOD;PICKUP "pie";SHOW_FOOD;BOX_INFO box1;DISPLAY',
        ),
        "bearings-but-north": _two(
            "..=..++ .@a@.++ .@.@.++ .@@@..+", ";".join(["MOVE S 2", *handed])
        ),
        "bearing-north": _two(".@. =a. ..+", f"MOVE E 1;{handed[0]}"),
        "drop-not-carried": _two(
            "=a.a .@.. ...+ ...+ ...@",
            'DROP "pie" box1;DROP "Tea" box2;MOVE E 1;DROP "pie" box1;DROP "pie" box1',
        ),
        "drop-out-of-reach": _two(
            "=a.@ ...@ .@.. +++.",
            'MOVE E 1;DROP "pie" box1;DROP "pie" box2;DROP "pie" box3;SHOW_FOOD',
        ),
        "reach-does-not-wrap": _two(
            "=a. @.. ..+", 'MOVE E 2;DROP "pie" box1;MOVE W 1;DROP "pie" box1;MOVE E 1;PICKUP "pie"'
        ),
        "pick-up-only-from-a-box": _two(
            "=aa. .@.. ...+", 'PICKUP "pie";MOVE E 1;PICKUP "pie";PICKUP "Tea";SHOW_FOOD'
        ),
        "pick-up-out-of-reach": _two(
            "=a@. .... ...+",
            'MOVE E 1;DROP "pie" box1;MOVE W 1;PICKUP "pie";MOVE E 1;MOVE S 2;PICKUP "pie"',
        ),
        "food-rides-on-a-box": _two(
            "=a@@.. ...... ....++",
            'MOVE E 1;DROP "pie" box1;MOVE E 2;ITEM_INFO "pie";BOX_INFO box1;PICKUP "pie"',
            10,
            [5, 5],
        ),
        "box-info-empty": _two(
            "=@* ... ..+", "BOX_INFO box1;BOX_INFO box2;BOX_INFO_SORTED box1", 10, [1, 40]
        ),
        "box-info-sorted": _two(
            "=aaaa* ...... ....@+", f"{stocked};BOX_INFO box1;BOX_INFO_SORTED box1;BOX_INFO box1"
        ),
        "box-food-in-order-dropped": _two(
            "=aaaa@ ...... .....+", f'{stocked};PICKUP "apple";DROP "apple" box1;BOX_INFO box1'
        ),
        "target-info-none-covered": _two("=.+ +@. @+@", "TARGET_INFO"),
        "target-info-by-rows": _two(".=.+ *@.* .+.. +@@*", "TARGET_INFO;MOVE S 1;TARGET_INFO"),
        "item-info-on-the-ground": _two("=aA ... .@.", 'ITEM_INFO "pie";ITEM_INFO "Tea"'),
        "item-info-carried-and-crushed": _two(
            "=a@a .... ...+",
            'MOVE E 2;ITEM_INFO "pie";ITEM_INFO "Tea";PICKUP "Tea";DROP "Tea" box1',
        ),
        "item-info-on-a-box": _two(
            "=a@+. ..... ...@+", 'MOVE E 1;DROP "pie" box1;ITEM_INFO "pie";MOVE E 1;ITEM_INFO "pie"'
        ),
    }


def _ruled(case: _Writer) -> dict[str, str]:
    plain = case("=aa. #... ..@+", "MOVE E 1;DISPLAY")
    return {
        "leading-zeros": case("=... .... ..@+", "MOVE E 02;MOVE E 007"),
        "long-numbers": case(
            "=aa. .... ..@+", "MOVE E 999999999999999999;SHOW_FOOD", points=10**17
        ),
        "malformed-commands": case(
            "=.. ... .@+", "MOVE;MOVE X 3;MOVE NORTH 1;MOVE E -1;MOVE E 1 1;DISPLAY now;QUIT now"
        ),
        "letters-after-z": case(
            "=aaaaaaaaa aaaaaaaaaa aaaaaaaa@+", "DISPLAY", food=[*_ALPHABET, "zzz"]
        ),
        "digits-in-names": case("=aaa a... ..@+", "DISPLAY", food=["pie2", "pie10", "pies", "7up"]),
        "name-on-two-squares": case(
            "=a.a .... ..@+", "DISPLAY;MOVE E 3;SHOW_FOOD", food=["pie", "PIE"]
        ),
        "punctuation-in-names": case(
            "=aa. .... ..@+", "DISPLAY;MOVE E 2", food=["M&M's", "sun-dried"]
        ),
        "crlf-line-ends": plain.replace("\n", "\r\n"),
        "tabs-for-blanks": plain.replace(" ", "\t"),
        "no-final-line-end": plain.rstrip(),
        "tags-in-capitals": re.sub("<.*>", lambda tag: tag[0].upper(), plain),
        "title-above-the-level": f"A title\n{plain}",
        "empty-sections-left-out": re.sub(r"<(\w+)>\n</\1>\n", "", case("=.. ... .@+", "DISPLAY")),
    }


def _ruled_1() -> dict[str, str]:
    return {
        "move-zero": _one("=@#", "MOVE E 0;MOVE N 0"),
        "unknown-command": _one("=a@", 'JUMP 3;TARGET_INFO;MOVE E 1;ITEM_INFO "pie"'),
        "end-without-quit": _one("=", "MOVE E 1").replace("  QUIT\n", ""),
    }


def _ruled_2() -> dict[str, str]:
    return {
        "weight-of-the-whole-row": _two("=@@@. ..... ..+++", "MOVE E 1", 10, [11, 2, 3]),
        "slide-across-the-target": _two("=@+. .... ....", "MOVE E 2;DISPLAY"),
        "win-against-a-wall": _two("=@+ ... ...", "MOVE E 5;DISPLAY"),
        "no-boxes": _two("=.. ... ...", "MOVE E 1;TARGET_INFO;DISPLAY"),
        "starts-solved": _two("=*. ... ...", "TARGET_INFO;MOVE S 1;DISPLAY"),
        "unknown-names": _two(
            "=a@ ... ..+",
            'MOVE E 1;DROP "ham" box1;DROP "pie" mauve;PICKUP "ham";'
            'BOX_INFO mauve;ITEM_INFO "ham";ITEM_INFO pie',
        ),
        "blanks-in-the-order-of-names": _two(
            "=aaa .... ..@+", "DISPLAY", food=["iceberg", "ice tea", "ice"]
        ),
    }
