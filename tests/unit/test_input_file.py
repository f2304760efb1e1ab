"""Input files as people save them, and the refusal of broken ones."""

from unicodedata import normalize

import pytest

from game import Food, LevelError, LimitError, read_input_file, transcript
from game.core.limits import MAX_INPUT_BYTES
from game.formats.text import read_text, split_lines

CLEAN = """\
<size>
4 5
</size>
<box>
(1,1) light-blue 3
</box>
<target>
(2,2)
</target>
<wall>
(3,3)
</wall>
<food>
"crème brûlée" 5 (0,1)
"M&M's" 2 (0,2)
</food>
<player>
(0,0) 9
</player>
<command>
DISPLAY
MOVE E 2
DROP "CRÈME brûlée" Light-Blue
BOX_INFO light-blue
</command>
"""
SIZE = "<size>\n4 5\n</size>\n"


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


SAVED = {
    "CRLF": edited("\n", "\r\n"),
    "CR": edited("\n", "\r"),
    "pasted with a mark": "\ufeff" + CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "no final newline": CLEAN.rstrip(),
    "tabs": edited(" ", "\t"),
    "no-break spaces": edited(" ", "\xa0"),
    "blank lines": edited("\n", " \n \n\n  "),
    "capital tags": edited("size>", "SIZE>").replace("</command", "</Command"),
    "tags on the content's line": edited(">\n", "> ").replace("\n</", " </"),
    "blanks in a coordinate": edited("(1,1)", "( 1, 1 )"),
    "blanks in a name": edited('"crème brûlée"', '"  crème   brûlée "'),
    "another order": edited(SIZE, "").replace("<command>", SIZE + "<command>"),
    "a heading": "My level\nwith one <box> and ### in its notes\n" + CLEAN,
    "no </command>": edited("</command>", ""),
    "text after </command>": CLEAN + "DISPLAY\n<junk>",
    "curly quotes": edited('"crème brûlée"', "“crème brûlée”"),
    "CR CR LF": edited("\n", "\r\r\n"),
    "a mark after a title": "Title: x\n\ufeff" + CLEAN,
    "unseen characters before tags": edited("<", "\u200b \u2060<"),
    "commas after squares": edited(")\n", "),\n").replace("(1,1) ", "(1,1);"),
    "repeated walls and targets": edited("(3,3)", "(3,3) (3,3)").replace("(2,2)", "(2,2) (2,2)"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_transcript(way):
    assert "successfully dropped [crème brûlée]" in transcript(CLEAN)
    assert transcript(SAVED[way]) == transcript(CLEAN)


@pytest.mark.parametrize("spelled", ["crème", "Bob's", "Bob’s"])
def test_a_name_matches_however_its_accents_and_apostrophes_are_typed(spelled):
    typed = normalize("NFD", spelled).translate(str.maketrans("'’", "’'")).upper()
    text = edited("M&M's", spelled).replace("light-blue", spelled)
    text = text.replace('"CRÈME brûlée" Light-Blue', f'"{typed}" {typed}')
    assert f"successfully dropped [{spelled}] on [{spelled}]" in transcript(text)
    twice = f"<food> {spelled} 1 (1,1) {typed} 2 (2,2) </food> <player> (0,0) </player>"
    assert read_input_file(twice).level.food == (Food(typed, 2, (1, 1)),)


def test_a_comma_after_a_square_is_no_part_of_the_next_name():
    text = "<food> pie 5 (0,1),cake 3 (0,2);tea 1 (0,3) </food> <player> (0,0) </player>"
    assert [food.name for food in read_input_file(text).level.food] == ["pie", "cake", "tea"]


def test_the_last_command_keeps_its_own_unseen_characters():
    assert "[DISPLAY\u200b]" in transcript(edited("</command>", "DISPLAY\u200b\n</command>"))


def test_the_echo_keeps_curly_quotes():
    text = transcript(edited("DISPLAY", "ITEM_INFO “m&m's”"))
    assert text.startswith("(1) [ITEM_INFO “m&m's”]\n  [M&M's] is at (0,2)\n")


def test_a_closing_tag_inside_quotes_closes_nothing():
    text = edited("M&M's", "</food> </command>").replace(
        "DISPLAY", 'ITEM_INFO "</food> </command>"'
    )
    assert "[</food> </command>] is at (0,2)\n(2) [MOVE E 2]" in transcript(text)


def test_empty_sections_may_be_left_out():
    level = read_input_file(SIZE + "<player> (1,2) 3 </player>").level
    assert (level.rows, level.cols, level.player, level.strength) == (4, 5, (1, 2), 3)


def test_without_a_size_the_file_is_edition_1():
    level = read_input_file("<player> (9,9) </player>").level
    assert (level.edition.number, level.rows, level.cols) == (1, 10, 10)


@pytest.mark.parametrize(
    "text",
    [
        '<food> "pie" 1 (1,1) "PIE" 7 (0,0) </food> <player> (0,0) 1 </player>\n' + SIZE,
        "<food> pie 1 (1,1) PIE 7 (0,0) </food> <player> (0,0) </player>",
    ],
)
def test_a_repeated_name_stays_put_with_the_later_spelling_and_points(text):
    assert read_input_file(text).level.food == (Food("PIE", 7, (1, 1)),)


@pytest.mark.parametrize("square", ["(1,1)", "(0,1)", "(0,0)"], ids=["box", "food", "player"])
def test_anything_but_a_wall_may_stand_on_a_target(square):
    assert len(read_input_file(edited("(2,2)", square)).level.targets) == 1


def test_credits_come_from_the_heading():
    level = read_input_file("Lunch\nAuthor: Ann\nMind the pie.\n" + CLEAN).level
    assert (level.title, level.author, level.notes) == ("Lunch", "Ann", "Mind the pie.")


def test_the_largest_board():
    text = transcript(edited("4 5", "2000 2000").replace("DISPLAY", "MOVE S 5000"))
    assert "Player ONLY moves 1999 of 5000 units SOUTH" in text


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "quoted"),
    [
        ("(3,3)", "(4,3)", 11, "off the board", "(4,3)"),
        ("(3,3)", "(3,-1)", 11, "off the board", "(3,-1)"),
        ("(3,3)", "(1,1)", 5, "a wall and a box are on one square", "(1,1) light-blue 3"),
        ("(3,3)", "(2,2)", 8, "a wall and a target are on one square", "(2,2)"),
        ("(0,2)", "(0,1)", 15, "food and food are on one square", "M&M's"),
        ("(0,0) 9", "(1,1) 9", 18, "a box and the player are on one square", "(1,1) 9"),
        ("blue 3", "blue 3 (1,2) LIGHT-BLUE 1", 5, "colour is used twice", "LIGHT-BLUE"),
        ("(0,0) 9", "", 17, "no player", "<player>"),
        ("<player>\n(0,0) 9\n</player>\n", "", 17, "no player", ""),
        ("(0,0) 9", "(0,0) 9\n(1,0) 9", 19, "more than one player", "(1,0) 9"),
        ("(2,2)", "(2,2) (2,3)", 7, "boxes (1) and targets (2) differ", "<target>"),
        ("<size>", "< size >", 1, "must start with <size>", "< size >"),
        ("<size>", "size>", 1, "must start with <size>", "size>"),
        ("4 5", "2 5", 2, "at least 3×3", "2 5"),
        ("4 5", "4 2001", 2, "past the limit, 2000×2000", "4 2001"),
        ("blue 3", "blue 0", 5, "weight must be more than 0", "light-blue 0"),
        ("(0,0) 9", "(0,0) 0", 18, "strength must be more than 0", "(0,0) 0"),
        ("(0,0) 9", "(0,0) " + "9" * 19, 18, "18 digits", "999"),
        ("(0,0) 9", "(0,0) " + "9" * 9999, 18, "18 digits", "9…"),
        ("wall>", "walls>", 10, "unknown section", "<walls>"),
        ("<wall>", "<box></box><wall>", 10, "<box> section is repeated", "<box>"),
        ("</wall>", "", 10, "not closed by </wall>", "<wall>"),
        ("</wall>", "</wall> oops", 12, "outside any section", "oops"),
        ("blue 3", "blue 3.5", 5, "not a <box> entry", "3.5"),
        ('"M&M\'s"', "sweets", 15, "not a <food> entry", "sweets 2 (0,2)"),
        (SIZE, "", 4, "targets need edition 2", "<target>"),
        (CLEAN, " \n", 1, "empty", ""),
        (CLEAN, "hello", 1, "no line starts with a section's tag", "hello"),
        (CLEAN, "; 1\n#####\n#@$.#\n#####", 2, "classic Sokoban board", "#####"),
        (CLEAN, "5#|#@$.#|5#", 1, "classic Sokoban board", "5#|"),
        (CLEAN, "?w=5&h=1&lvl=Ha$.H", 1, "classic Sokoban board", "?w=5"),
        (CLEAN, "<SokobanLevels>", 1, "classic Sokoban board", "<Sokoban"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_gives_the_line_the_cause_and_the_text(old, new, line, cause, quoted):
    with pytest.raises(LevelError) as refusal:
        transcript(edited(old, new))
    assert refusal.value.line == line
    assert cause in refusal.value.cause
    assert quoted in refusal.value.text


def test_too_much_input_is_refused():
    with pytest.raises(LimitError, match="64 MB"):
        transcript(bytes(MAX_INPUT_BYTES + 1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\0\0\x81", "not text but a picture"),
        (CLEAN.encode("utf-16-le"), "UTF-16 without its mark"),
    ],
    ids=["picture", "UTF-16"],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(LevelError, match=cause):
        transcript(data)


@pytest.mark.parametrize("frame", ["{}", "; {}\n#####\n#@$.#\n#####\n", "coding: cp1252\n{}\n"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("é", "€", "Ærø", "M&M’s", "¿qué?")),
        *(
            (name, encoding)
            for name in ("é", "€", "ª", "Ã", "寿司", "борщ", "🍕", "e\u0301")
            for encoding in ("utf-8", "utf-8-sig", "utf-16")
        ),
    ],
)
def test_odd_names_in_short_files_are_decoded_rightly(frame, name, encoding):
    assert read_text(frame.format(name).encode(encoding)) == frame.format(name)


def test_lines_are_whole_across_blocks():
    lines = [str(n) * (n % 4) for n in range(50_000)]
    assert list(split_lines("\n".join(lines))) == lines


def test_half_a_character_in_pasted_text_is_replaced_so_that_it_can_be_saved():
    assert transcript("<player> (0,0) </player> <command> \ud83d").startswith("(1) [\ufffd]")
