"""Input files that take each quantity past a fixed buffer, a narrow integer or a fixed array.

They stay within what the handouts allow: at most 26 items, and every number and sum fits an `int`.
Most quantities come in more than one size, so that the first failure is a readable one.
"""

from itertools import cycle, islice
from string import ascii_lowercase
from textwrap import wrap

from game.core.limits import MAX_SIDE
from game.core.model import EDITION_1, Box, Edition, Food, Level
from game.formats.input_writer import write_input_file
from game.grading.cases import OPEN_FLOOR, Case, CaseWriter, for_each, on_one_line, repeated
from game.grading.rulings import LARGEST_INT
from game.grading.topics import Topic

CaseRows = list[tuple[str, Topic, str]]
"""Each case's name, subject and text."""

ALPHABET = [f"{letter}bar" for letter in ascii_lowercase]
_SHUFFLED = [ALPHABET[(11 * n + 7) % 26] for n in range(26)]  # each name once: 11 is prime to 26

_THERE_AND_BACK = "MOVE E 1;MOVE W 1"

# This walk takes all 26 items, and ends beside the box.
_PANTRY = "=aaaaaaaaa aaaaaaaaaa ..@aaaaaaa +........."
_TAKE_ALL = "MOVE E 9;MOVE S 1;MOVE W 9;MOVE E 9;MOVE S 1;MOVE W 6"

# Just past a signed and an unsigned byte, the same for 16 bits, and the exact range of a `float`.
_NUMBERS = [129, 257, 32_769, 65_537, 16_777_217]

# The usual sizes of buffers, and lengths beside those, to show a buffer that is a character short.
_LENGTHS = [7, 8, 9, 10, 15, 16, 17, 19, 20, 24, 25, 30, 31, 32, 33, 49, 50, 63, 64, 80, 100]
_LENGTHS += [127, 128, 255, 256, 1024]


def large_cases(edition: Edition) -> list[Case]:
    case = CaseWriter(edition)
    with_spares = CaseWriter(edition, spare_food=True)
    cases = _many_items(case) + _long_text(with_spares) + _large_numbers(with_spares)
    if edition == EDITION_1:
        cases += _full_boards(case)
    else:
        cases += _handing_over(case) + _long_arguments(with_spares) + _heavy_boxes(case)
        cases += _large_boards(case) + _many_boxes(case) + _many_walls(case)
    cases += _many_commands(case)
    return [Case(name, text.encode(), Topic.LARGE, subject) for name, subject, text in cases]


def _many_items(case: CaseWriter) -> CaseRows:
    both_ways = "DISPLAY;DISPLAY_BACKWARD"
    carried = case(_PANTRY, f"{_TAKE_ALL};SHOW_FOOD", food=_SHUFFLED)
    names = [name.ljust(length, "s") for name, length in zip(ALPHABET, _LENGTHS, strict=True)]
    all_lengths = case(_PANTRY, f"{_TAKE_ALL};SHOW_FOOD", food=names)
    most = 8 if case.edition == EDITION_1 else 26  # that one move can meet
    floor = "." * most
    taken = case(f"=a{'a' * most} ..{floor} @+{floor}", "MOVE E 99", food=_SHUFFLED)
    crushed = case(f"=@{'a' * most} ..{floor} .+{floor}", "MOVE E 99", food=_SHUFFLED)
    return [
        ("26-items-carried", Topic.SHOW_FOOD, carried),
        ("26-items-in-the-legend", Topic.DISPLAY, case(_PANTRY, both_ways, food=_SHUFFLED)),
        ("26-names-of-many-lengths", Topic.SHOW_FOOD, all_lengths),
        ("many-items-in-one-move", Topic.FOOD, taken),
        ("many-crushes-in-one-move", Topic.FOOD, crushed),
    ]


def _long_text(case: CaseWriter) -> CaseRows:
    cases = []
    for length in 40, 300, 5000:
        # They differ only in the last letter, so a comparison of their starts finds them equal.
        names = [_word(length - 1) + last for last in "bdaec"]
        commands = "DISPLAY;MOVE E 3;SHOW_FOOD"
        text = case("=aa@a ..... aa..+", commands, food=names)
        cases.append((f"names-of-{length}-letters", Topic.FOOD, text))
    plain = case("=aa#+ .@... .#@#+", "MOVE E 3;MOVE S 2;MOVE W 3;MOVE S 1;MOVE E 1")
    for length in 100, 1100, 12_000:
        blanks = " " * length
        commands = f"{blanks}MOVE E 1;MOVE{blanks}W 1;MOVE E{blanks}2;MOVE W 1{blanks};{blanks}"
        indented = plain.replace("\n", f"\n{blanks}")
        cases.append((f"{length}-blanks-in-commands", Topic.MOVING, case(OPEN_FLOOR, commands)))
        cases.append((f"{length}-blanks-before-each-line", Topic.MOVING, indented))
    lengths = [*range(8, 260), 511, 512, 513, 1023, 1024, 1025]
    commands = ";".join(("MOVE W 1" if n % 2 else "MOVE E 1").rjust(n) for n in lengths)
    unindented = case(OPEN_FLOOR, commands).replace("\n  ", "\n")
    cases.append(("lines-of-every-length", Topic.MOVING, unindented))
    cases.append(("300-blank-lines-at-a-time", Topic.MOVING, plain.replace("\n", "\n" * 301)))
    return cases


def _word(length: int) -> str:
    return "".join(islice(cycle(ascii_lowercase), length))


def _large_numbers(case: CaseWriter) -> CaseRows:
    def moves(*units: int) -> str:
        return case("=..# .... ..@+", for_each("MOVE E {0};MOVE W {0}", units))

    def worth(*points: int) -> str:
        commands = "DISPLAY;" + repeated("MOVE E 1;SHOW_FOOD", len(points))
        floor = "." * len(points)
        picture = f"={'a' * len(points)} .{floor} @+{floor[1:]}"
        return case(picture, commands, food=ALPHABET, points=points)

    return [
        ("long-moves", Topic.MOVING, moves(256, 65_536, *_NUMBERS)),
        ("the-longest-move", Topic.MOVING, moves(LARGEST_INT)),
        ("large-points", Topic.SHOW_FOOD, worth(*_NUMBERS)),
        ("a-total-of-two-billion", Topic.SHOW_FOOD, worth(LARGEST_INT - 6, 1, 2)),
    ]


def _many_commands(case: CaseWriter) -> CaseRows:
    reports = repeated("DISPLAY;DISPLAY_BACKWARD;SHOW_FOOD", 100)
    east_and_back = "MOVE E 1;MOVE S 1;MOVE E 2;MOVE N 1;MOVE W 1;MOVE S 1;MOVE W 2;MOVE N 1"
    pushes = repeated(east_and_back, 150)
    return [
        ("300-commands", Topic.MOVING, case(OPEN_FLOOR, repeated(_THERE_AND_BACK, 150))),
        ("300-reports", Topic.DISPLAY, case("=a. aa. .@+", f"MOVE E 1;{reports}", food=ALPHABET)),
        ("300-pushes", Topic.PUSHING, case("=@.. .... ...+", pushes)),
        ("101000-commands", Topic.MOVING, case(OPEN_FLOOR, repeated(_THERE_AND_BACK, 50_500))),
    ]


def _full_boards(case: CaseWriter) -> CaseRows:
    """Edition 1's board has room for 99 things beside the player."""
    cases = []
    for section, symbol, plural in ("wall", "#", "walls"), ("box", "@", "boxes"):
        rows = [symbol * 10] * 9 + [symbol * 9 + "="]
        text = case(" ".join(rows), "DISPLAY;MOVE W 1;MOVE N 1")
        cases.append((f"99-{plural}", Topic.DISPLAY, text))
        cases.append((f"99-{plural}-on-a-line", Topic.DISPLAY, on_one_line(text, section)))
    rows = wrap("=" + "a" * 26 + "#" * 36 + "@" * 37, 10)
    cases.append(("a-full-board", Topic.DISPLAY, case(" ".join(rows), "DISPLAY", food=ALPHABET)))
    return cases


def _handing_over(case: CaseWriter) -> CaseRows:
    def pantry(commands: str) -> str:
        return case(_PANTRY, f"{_TAKE_ALL};{commands}", food=_SHUFFLED)

    def drop(names: list[str]) -> str:
        return for_each('DROP "{0}" box1', names)

    drop_all = drop(_SHUFFLED)
    one_by_one = for_each('DROP "{0}" box1;SHOW_FOOD', ALPHABET)
    pick_up_all = for_each('PICKUP "{0}";BOX_INFO box1', ALPHABET)
    to_and_fro = for_each('DROP "{0}" box1;PICKUP "{0}"', ALPHABET * 12)
    ask_all = for_each('ITEM_INFO "{0}"', ALPHABET)
    sort_each = for_each('DROP "{0}" box1;BOX_INFO_SORTED box1', _SHUFFLED)
    backward = drop(ALPHABET[::-1])
    deal = ";".join(f'MOVE E 1;DROP "{name}" box{n}' for n, name in enumerate(ALPHABET, 1))
    boxes = f"={'a' * 26} .{'@' * 26} .{'+' * 26}"
    # An array is erased from just when it is full, whatever its capacity, and then grows again.
    in_and_out = ";".join(
        f'MOVE E 1;DROP "{ALPHABET[n // 2]}" box{n + 1};SHOW_FOOD;PICKUP "{ALPHABET[n // 2]}"'
        for n in range(26)
    )
    off_and_on = ";".join(
        f'DROP "{name}" box1;PICKUP "{ALPHABET[n // 2]}";BOX_INFO box1;'
        f'DROP "{ALPHABET[n // 2]}" box1'
        for n, name in enumerate(ALPHABET)
    )
    crushes = f"=@{'a' * 26} {'.' * 28} +{'.' * 27}"
    return [
        ("26-items-on-a-box", Topic.BOX_INFO, pantry(f"{drop_all};BOX_INFO box1;{ask_all}")),
        ("26-items-dropped", Topic.DROP, pantry(f"{ask_all};{one_by_one}")),
        ("26-items-picked-up", Topic.PICKUP, pantry(f"{drop_all};{pick_up_all};SHOW_FOOD")),
        ("26-items-sorted", Topic.BOX_INFO, pantry(f"{sort_each};BOX_INFO box1")),
        ("26-items-sorted-from-z", Topic.BOX_INFO, pantry(f"{backward};BOX_INFO_SORTED box1")),
        ("26-items-crushed", Topic.ITEM_INFO, case(crushes, f"MOVE E 26;{ask_all}", food=ALPHABET)),
        ("26-boxes-with-food", Topic.DROP, case(boxes, f"{deal};{ask_all};DISPLAY", food=ALPHABET)),
        ("a-drop-at-every-size", Topic.DROP, case(boxes, in_and_out, food=ALPHABET)),
        ("a-pick-up-at-every-size", Topic.PICKUP, pantry(off_and_on)),
        (
            "26-names-given-twice",
            Topic.DISPLAY,
            _with_food_twice(case(_PANTRY, "DISPLAY", food=_SHUFFLED)),
        ),
        ("300-drops-and-pick-ups", Topic.PICKUP, pantry(f"{to_and_fro};SHOW_FOOD;BOX_INFO box1")),
    ]


def _with_food_twice(text: str) -> str:
    """Each name is given again in capitals, with a 1 before its points."""
    start = text.index("<food>\n") + len("<food>\n")
    end = text.index("</food>")
    again = text[start:end].upper().replace('" ', '" 1')
    return text[:end] + again + text[end:]


def _long_arguments(case: CaseWriter) -> CaseRows:
    def using(stem: str, colour_stem: str) -> str:
        """Two names and two colours, which differ only at their ends, in every command."""
        names, colours = [f"{stem}b", f"{stem}a"], [f"{colour_stem}b", f"{colour_stem}a"]
        name, colour = f'"{names[1]}"', colours[1]
        commands = (
            f"DROP {name} {colour};ITEM_INFO {name};MOVE E 2;PICKUP {name};DROP {name} {colour};"
            f'DROP "{names[0]}" {colour};BOX_INFO {colour};BOX_INFO_SORTED {colour};'
            f"ITEM_INFO {name};PICKUP {name};TARGET_INFO"
        )
        return case("=aa@ ..*. ...+", commands, food=names, colours=colours)

    cases = []
    for length in 40, 300, 5000:
        text = using(_word(length - 1), _word(length - 1))
        cases.append((f"arguments-of-{length}-letters", Topic.DROP, text))
    for count in 12, 300:
        words = " ".join(islice(cycle(ALPHABET), count))
        unknown = case(OPEN_FLOOR, f"JUMP {words};{words.replace(' ', '')};MOVE E 1")
        cases.append((f"names-of-{count}-words", Topic.DROP, using(words, "tan")))
        cases.append((f"unknown-command-of-{count}-words", Topic.INVALID, unknown))
    return cases


def _heavy_boxes(case: CaseWriter) -> CaseRows:
    def limit(strength: int) -> str:
        """The row to the east weighs just the strength, and the one to the south a unit more."""
        half = strength // 2
        weights = [half, strength - half, half, strength - half + 1]
        picture = "=@@. @... @.++ ..++"
        return case(picture, "MOVE S 1;MOVE E 1", strength, weights)

    one_box = "=@. ... ..+"
    heaviest = case(one_box, "MOVE E 1;BOX_INFO box1", LARGEST_INT - 1, [LARGEST_INT])
    return [
        *((f"strength-of-{n}", Topic.PUSHING, limit(n)) for n in (300, 70_000, 1_000_000_001)),
        ("the-heaviest-box", Topic.PUSHING, heaviest),
        ("the-greatest-strength", Topic.PUSHING, case(one_box, "MOVE E 1", LARGEST_INT, [65_537])),
    ]


def _large_boards(case: CaseWriter) -> CaseRows:
    def board(rows: int, cols: int) -> str:
        """The player walks from one corner to the opposite one, where everything else is."""
        corner = ["=".ljust(cols, ".")] + ["." * cols] * (rows - 3)
        corner += ["a@.".rjust(cols, "."), "#.A".rjust(cols, ".")]
        commands = (
            f'MOVE S {rows - 2};MOVE E {cols};DROP "pie" box1;ITEM_INFO "pie";ITEM_INFO "Tea";'
            f'BOX_INFO box1;PICKUP "pie";TARGET_INFO;DISPLAY;MOVE S 2;MOVE W {cols};MOVE N {rows}'
        )
        return case(" ".join(corner), commands)

    sizes = (30, 45), (300, 4), (3, 300), (330, 330), (MAX_SIDE, 4), (3, MAX_SIDE)
    cases = [
        (f"board-of-{rows}-by-{cols}", Topic.MOVING, board(rows, cols)) for rows, cols in sizes
    ]
    return [*cases, ("board-of-a-million-squares", Topic.MOVING, _million_squares())]


def _million_squares() -> str:
    """The player walks beside boxes that a narrow coordinate would put in the way, or in reach."""
    squares = [(0, 101), (0, 257), (0, 1001), (101, 1), (257, 1), (1001, 1001)]
    level = Level(
        rows=1003,
        cols=1003,
        player=(1, 0),
        targets=frozenset((500, n) for n in range(len(squares))),
        boxes=tuple(Box(at, f"box{n}") for n, at in enumerate(squares)),
        food=(Food("pie", 7, (1, 1)),),
    )
    drops = for_each('DROP "pie" box{0}', range(len(squares)))
    commands = f"MOVE E 1;{drops};MOVE E 1000;MOVE S 2000;{drops};QUIT"
    return write_input_file(level, commands.split(";"))


def _many_boxes(case: CaseWriter) -> CaseRows:
    cases = []
    for count in 12, 300:
        floor = "." * count
        row = f"={'@' * count}.. ...{floor} ...{'+' * count}"
        gathered = f"={'@.' * count} .{floor * 2} .{floor}{'+' * count}"
        pushed = case(row, "MOVE E 1;MOVE E 5", 250 * count, [250] * count)
        cases.append((f"row-of-{count}-boxes", Topic.PUSHING, pushed))
        too_heavy = case(gathered, f"MOVE E {count}", count - 1)
        cases.append((f"row-that-gathers-{count}-boxes", Topic.PUSHING, too_heavy))
    for count in 60, 1100:
        # All these boxes are on targets, and one more is not.
        picture = " ".join(["=@+".ljust(20, "."), *["*" * 20] * (count // 20)])
        commands = f"TARGET_INFO;DISPLAY;BOX_INFO box{count + 1}"
        cases.append((f"{count}-boxes-on-targets", Topic.TARGET_INFO, case(picture, commands)))
    picture = " ".join(["=@+".ljust(20, "."), *["*" * 20] * 15])
    cases.append(("a-win-with-300-boxes", Topic.PUSHING, case(picture, "MOVE E 1")))
    for count in 60, 600:
        rows = ["=".ljust(20, "."), *["@" * 20, "+" * 20] * (count // 20)]
        text = case(" ".join(rows), "TARGET_INFO;DISPLAY")
        text = on_one_line(on_one_line(text, "box"), "target")
        cases.append((f"{count}-boxes-and-targets-on-a-line", Topic.TARGET_INFO, text))
    return cases


def _many_walls(case: CaseWriter) -> CaseRows:
    def walls(rows: int, cols: int) -> str:
        picture = " ".join([*["#" * cols] * rows, "+@=".rjust(cols, ".")])
        return case(picture, "MOVE N 1;DISPLAY")

    return [
        ("120-walls", Topic.DISPLAY, walls(20, 6)),
        ("1200-walls-on-a-line", Topic.DISPLAY, on_one_line(walls(40, 30), "wall")),
        ("5200-walls", Topic.DISPLAY, walls(80, 65)),
    ]
