"""Classic boards: their spellings, their faults, and writing them."""

from dataclasses import replace

import pytest
from hypothesis import given

from game import Box, Level, LevelError, LimitError
from game.core.model import EDITION_1
from game.formats import lurd
from game.formats.collection import read_collection
from game.formats.sok_writer import write_xsb
from tests.memory import memory_under
from tests.strategies import classic_levels, seeded
from tests.support import draw

PLAIN = "  ####\n###  #\n#+$$.#\n# *  #\n######\n"
SMALL = "#####\n#@$.#\n#####\n"


def only(source):
    [entry] = read_collection(source).entries
    return entry


def each_line(change):
    return "".join(change(line) + "\n" for line in PLAIN.splitlines())


def test_a_classic_level_has_weights_and_strength_of_1_and_colours_in_reading_order():
    level = only(PLAIN).level()
    assert (level.rows, level.cols, level.player, level.strength) == (5, 6, (2, 1), 1)
    assert level.boxes == (Box((2, 2), "box1"), Box((2, 3), "box2"), Box((3, 2), "box3"))
    assert level.targets == {(2, 1), (2, 4), (3, 2)}
    assert (len(level.walls), level.notes) == (PLAIN.count("#"), "")


SPELLINGS = {
    "dashes": PLAIN.replace(" ", "-"),
    "underscores": PLAIN.replace(" ", "_"),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "letters": PLAIN.translate(str.maketrans("+$*#", "PbBW")),
    "indented": each_line(lambda line: "   " + line),
    "indented by a tab": each_line(lambda line: "\t" + line),
    "quoted": each_line(lambda line: "> > " + line),
    "trailing blanks": each_line(lambda line: line + " \t"),
    "between rules": f"--------\n{PLAIN}--------\n",
    "in a code block": f"```\n{PLAIN}```\n",
    "run lengths": "2-4#|3#2-#|#+2$.#|#-*2-#|2(3#)",
    "run lengths on lines": "2-4#|\n3#2-#\n#+2$.#|#-*2-#|\n6#|\n",
    "Windows": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "copied twice in text mode": PLAIN.replace("\n", "\r\r\n"),
    "in a forum's tags": f"Look at [b]this[/b]: [CODE]{PLAIN.rstrip()}[/CODE] Any luck?",
    "quoted in a forum": f"[quote=Ann][code]{PLAIN}[/code][/quote]",
    "in HTML": "<pre>" + each_line(lambda line: line + "<br>") + "</pre>",
    "in a chat": f"```{PLAIN.rstrip()}```",
    "in backticks": each_line(lambda line: f"`{line}`"),
    "after zero-width spaces": each_line(lambda line: "\u200b" + line),
    "figure spaces": PLAIN.replace(" ", "\u2007"),
    "old Mac": PLAIN.replace("\n", "\r"),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_spellings(name):
    assert only(SPELLINGS[name]).level() == only(PLAIN).level()


@pytest.mark.parametrize(
    ("board", "plain"),
    [
        ("#####\nB---B\n#@$.#\n#####", "#####\n*   *\n#@$.#\n#####"),
        ("7#\n*$2.$-*\n#@4-#\n7#", "#######\n*$..$ *\n#@    #\n#######"),
        ("BBBBB\nBpb.B\nBBBBB", "*****\n*@$.*\n*****"),
    ],
)
def test_a_row_may_start_and_end_with_a_box_on_a_target(board, plain):
    assert only(board).level() == only(plain).level()
    assert only(board).level().rows == len(board.split("\n"))


def test_an_empty_row_inside_a_board_is_kept():
    assert only(f"###\n-\n{SMALL}-\n").level().rows == 5


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("######\n#@$.@#\n######", "2 players"),
        ("#####\n# $.#\n#####", "no player"),
        ("######\n#@$$.#\n######", "boxes (2) and targets (1) differ"),
        ("#####\n#@$.#\n# x #\n#   #\n#####", "row 3 holds 'x'"),
        ("#####\n#@$.#\n##x##", "row 3 holds 'x'"),
        ("######\n#@$. #\nX    #\n# $. #\n######", "row 3 holds 'X'"),
        ("x####\n#@$.#\n#####", "row 1 holds 'x'"),
        ("#####\n#@$.#\n£####", "row 3 holds '£'"),
        ("#####\n#@$.# here\n#####", "row 2 holds 'h'"),
        ("  # # # #\n # @ $ . #\n  # # # #", "hexagonal"),
        (SMALL + "Game: Trioban", "its game is Trioban"),
        ("5#|#@$.#|5", "repeats nothing"),
        ("5#|#@$.#|5(#", "never closed"),
        ("2001#|#@$.#|5#", "3×2001, past the limit"),
        ("#@$.#\n" + "#\n" * 2001 + "#", "more than 2000 rows"),
        ("#@$.#|" + "2#2-" * 600 + "#", "more than 2000 columns"),
        ("9999(9999(9999#))|#@$.#|5#", "expands past the limit"),
    ],
)
def test_a_bad_level_keeps_its_number_and_the_others_open(board, cause):
    first, bad, last = read_collection(f"{SMALL}\n{board}\n\n{SMALL}").entries
    assert cause in bad.fault
    assert (first.fault, last.fault, last.number) == (None, None, 3)
    with pytest.raises(LevelError, match=r"^level 2: "):
        bad.level()


def test_broken_run_lengths_are_refused_before_any_is_written_out():
    with memory_under(1_000_000):
        assert "closes no group" in read_collection("#@$.#3999999#)").entry(1).fault


@pytest.mark.parametrize("board", ["#@$.#|1999(1999#|)", "#@$.#|9999(9999(9999#))"])
def test_many_huge_boards_share_the_limit(board):
    with pytest.raises(LimitError, match="run lengths written out"):
        read_collection(f"{board}\n\n" * 1000)


@pytest.mark.parametrize(
    ("board", "boxes", "remark"),
    [
        ("##### *\n#@$.#\n#####", 2, ""),
        ("##### $\n#@$.#\n#####", 1, "outside the walls"),
        ("#####\n#@$.# $ .\n#####", 1, "outside the walls"),
        ("#####\n#@$.#\n#####\n. . .", 1, "outside the walls"),
        ("#######\n#@$.#$#\n#######", 1, "sealed off"),
        ("#####\n#@$.#\n## ##", 1, "not closed"),
        ("#@$.#", 1, "not closed"),
    ],
)
def test_odd_boards_can_be_won_and_say_what_was_done(board, boxes, remark):
    entry = only(board)
    level = entry.level()
    assert lurd.replay(level, lurd.read("R")).won
    assert len(level.boxes) == len(level.targets) == boxes
    assert min(level.rows, level.cols) >= 3
    assert remark in level.notes
    assert len(entry.remarks) == bool(remark)


def test_a_level_that_starts_solved_opens():
    assert only("#####\n#@* #\n#####").fault is None


def test_a_closed_level_is_written_as_it_was_read():
    text = PLAIN + "Title: Nook\nAuthor: Ann\n"
    assert write_xsb(only(text).level()) == text


def test_an_open_level_gets_a_border_and_may_have_weights_that_change_nothing():
    level = draw("=@+ .@+ ...", strength=5, weights=[5, 1])
    assert write_xsb(level) == "#####\n#@$.#\n# $.#\n#   #\n#####\n"


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (draw("=@+ a.. ..."), "food"),
        (draw("=@+ ... ...", weights=[2]), "too heavy"),
        (draw("=@+ .@+ ...", strength=2), "pushes two"),
        (Level(edition=EDITION_1, rows=10, cols=10, player=(0, 0)), "edition 1"),
    ],
)
def test_what_xsb_cannot_express_is_refused(level, cause):
    with pytest.raises(LevelError, match=f"XSB cannot express .*{cause}"):
        write_xsb(level)


@seeded
@given(classic_levels())
def test_xsb_reads_back_the_same_up_to_colours_and_a_border(level):
    back = only(write_xsb(level)).level()
    border = back.player[0] - level.player[0]
    assert border in (0, 1)

    def moved(coords):
        return frozenset((row + border, col + border) for row, col in coords)

    board = [(row, col) for row in range(level.rows) for col in range(level.cols)]
    ring = {(row, col) for row in range(back.rows) for col in range(back.cols)} - moved(board)
    boxes = sorted(moved(box.at for box in level.boxes))
    assert back == replace(
        level,
        rows=level.rows + 2 * border,
        cols=level.cols + 2 * border,
        player=min(moved([level.player])),
        walls=moved(level.walls) | ring,
        targets=moved(level.targets),
        boxes=tuple(Box(at, f"box{n}") for n, at in enumerate(boxes, 1)),
    )
