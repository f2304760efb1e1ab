"""Collections: titles, authors and saved games in text, SLC, and damage to either."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import LevelError, LimitError, SnackobanError, read_input_file, write_input_file
from game.core.limits import MAX_COLLECTION_LINES, MAX_LEVELS
from game.formats.collection import read_collection
from tests.strategies import damaged, seeded
from tests.support import draw

BOARD = "#####\n#@$.#\n#####"
SLC = """\
<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels>
  <Title>Goûter</Title>
  <LevelCollection Copyright="Zoë">
    <Level Id="Un"><L> ####</L><L>##@ #</L><L># $.#</L><L>#####</L><L/></Level>
    <Level Id="Deux" Copyright="Léo"><L>|#####</L><L>#@$.#</L><L>#####</L></Level>
    <Level Id="Vide"/>
  </LevelCollection>
</SokobanLevels>
"""


def read(layout):
    """A collection in which each % is a board."""
    return read_collection(layout.replace("%", BOARD))


@pytest.mark.parametrize(
    ("layout", "titles"),
    [
        ("%\n\n%", ["", ""]),
        ("One\n%\n\nTwo\n\n%", ["One", "Two"]),
        ("; 1\n%\n; 2\n%", ["1", "2"]),
        ("; Set\n;\n; 1\n\n%\n\n; 2\n\n%", ["1", "2"]),
        ("; Set\n\n%\n; 1\n\n%\n; 2", ["1", "2"]),
        ("; Set\n\n%\n\n; 1\n\n%\n\n; 2", ["1", "2"]),
        ("%\nOne\n\n%\nTwo", ["One", "Two"]),
        ("One\n%\nMade in 2002\n\nTwo\n%\nMade in 2003", ["One", "Two"]),
        ("; 1\n%\n; hard\n\n; 2\n%\n; harder", ["1", "2"]),
        ("Title: Set\n\n%\nTitle: One\n\n%\nTITLE: Two", ["One", "Two"]),
        ("Title: One\n%\n\nTitle: Two\n%", ["One", "Two"]),
        ("Title: One\n%\nTitle: Two\n%", ["One", "Two"]),
        ("%\nTitle: One\n%\nTitle: Two", ["One", "Two"]),
        ("Title: One\n\n%\n\nTitle: Two\n\n%", ["One", "Two"]),
        ("First\n%\nTitle: One\n\nTwo\n%", ["One", "Two"]),
        ("One\n%\n\nTime: 0:10\n\n%", ["One", ""]),
        ("Part one: soup\n%\n\nLevel 2: nuts\n%", ["Part one: soup", "Level 2: nuts"]),
        ("Level 1\n'Soup'\n%\n\nLevel 2\nAuthor: Ann\n%", ["Level 1 'Soup'", "Level 2"]),
        ("#1\n%\n\n#2 (b)\n%\n\n### Three ###\n%", ["#1", "#2 (b)", "### Three ###"]),
        ("#1\n%\n#2\n%\n#3 (b)\n%\n# 4: Soup\n%", ["#1", "#2", "#3 (b)", "# 4: Soup"]),
        ("1\n%\n\n2.\n%\n\nW3\n%\n\nB\n%", ["1", "2.", "W3", "B"]),
        ("1. Web #1\n%\n\n* Top *\n%", ["1. Web #1", "* Top *"]),
        ("One\n%\n\nLulu\n\n%", ["One", "Lulu"]),
        ("One\n===\n%\n\n:: hidden\nTwo\n%", ["One", "Two"]),
        ("#######\n# Set #\n#######\n\nOne\n%", ["One"]),
        ("One\n%\nComment:\nTry\n%\nTitle: No\nComment-End:\n\nTwo\n%", ["One", "Two"]),
        ("One\n%\nComment: short\n\nTwo\n%\nComment:\nlong\nComment_End:", ["One", "Two"]),
        ("\x1b[1mA\tB\x1b[0m\x07\n%", ["A B"]),
        ("Level 1\nEasy\n%\n\nLevel 2\nHard\n%\n\nThe end", ["Level 1", "Level 2"]),
        ("; 1\n; Easy\n\n%\n\n; 2\n\n%\n\n; 3\n; Hard\n\n%", ["1", "2", "3"]),
        ("; Set\n; of 2001\n\n%\n\n; 1\n; Easy\n\n%\n\n; 2\n; Hard", ["1", "2"]),
        ("; Set\n; of mine\n%\n; 1\n%\n; 2", ["1", "2"]),
        ("; C\n%\n\n; D\n%\n\n; E\n%", ["C", "D", "E"]),
        ("c\n\n%\n\nd\n\n%\n\nDULL\n%", ["c", "d", "DULL"]),
        ("%\n; L\n\n%\n; R", ["L", "R"]),
        ("%\nC\n\n%\nD", ["C", "D"]),
        ("%\nL 11\n\n%\nL 12", ["L 11", "L 12"]),
        ("L 11\n%\nL 12\n%\n\nR2\n%", ["L 11", "L 12", "R2"]),
        ("; 1\n\n%\n\n; 2\n\n%\n; 3\n\n%", ["1", "2", "3"]),
        ("; 1\n\n%\n; 2\n\n%\n; 3\n\n%", ["1", "2", "3"]),
        ("One\n\n%\nTwo\n\n%", ["One", "Two"]),
        ("Set\n\n%\nOne\n\n%\nTwo", ["One", "Two"]),
        ("Can anyone solve this one?\n%\nI gave up after an hour.", [""]),
        ("Ann wrote:\n\n%\n\nand here is my other one\n%", ["", ""]),
        ("One\n%\n\nIs this the way out?\n%\n\nThree\n%", ["One", "Is this the way out?", "Three"]),
        (
            "; 1\n%\n\n; L2R\n%\n\nLuLu\n%\n\nDud Lull Dull\n%",
            ["1", "L2R", "LuLu", "Dud Lull Dull"],
        ),
        ("; 1\n\n%\nAuthor: Ann\n; 2\n\n%\nAuthor: Bo\n; 3\n%", ["1", "2", "3"]),
        ("; One\n\n%\n\n; Two\n\n%\n; 3\n\n%", ["One", "Two", "3"]),
        ("Try this one!\n%", [""]),
        ("%\nJoe", [""]),
        ("%\n\n+1", [""]),
        ("%\nCheers,\nJoe\n\n%", ["", ""]),
        ("%\nJoe\n\n%\nJoe", ["", ""]),
        ("%\n; Nook", ["Nook"]),
        ("%\nLevel 5", ["Level 5"]),
        ("Name: One\n%\nName: Two\n%", ["One", "Two"]),
        ("Name: One\n%\n\nName: Two\n%\n\n%", ["One", "Two", ""]),
        ("C#\n%", ["C#"]),
        ("%\nTitle: <SokobanLevels>", ["<SokobanLevels>"]),
        ("```text\n%\n```\n\n;-----\n; Two\n;-----\n%", ["", "Two"]),
    ],
)
def test_titles(layout, titles):
    entries = read(layout).entries
    assert [entry.title for entry in entries] == titles
    assert not any(entry.solutions for entry in entries)
    assert all(entry.level() == read("%").entry(1).level() for entry in entries)


@pytest.mark.parametrize("title", ["B-B", "B B", "B2B", "B.B", "W-W", "W2W", "WW", "BpB"])
@pytest.mark.parametrize(
    "layout", ["A\n%\n\n{}\n%\n\nC\n%", "A\n%\n{}\n%\nC\n%", "%\nA\n\n%\n{}\n\n%\nC"]
)
def test_a_title_in_the_letters_of_a_board_is_a_title(title, layout):
    collection = read(layout.format(title))
    assert [entry.title for entry in collection] == ["A", title, "C"]
    assert [entry.level() for entry in collection] == [read("%").entry(1).level()] * 3


@pytest.mark.parametrize(
    "board", ["BBBBB\nBpb.B\nBBBBB", "WWWWW\n#@$.#\nWWWWW", "BBBBB\n#@$.#\n#####"]
)
def test_a_row_of_letters_that_closes_the_board_is_a_row(board):
    [entry] = read_collection(board)
    assert (entry.title, entry.level().rows) == ("", 3)


def test_a_collection_has_a_length_and_can_be_iterated():
    collection = read("One\n%\n\nTwo\n%")
    assert (len(collection), [entry.number for entry in collection]) == (2, [1, 2])


def test_the_description_and_the_notes_are_kept():
    collection = read(
        "; Set\n; Copyright: Ann\n; Free to copy.\n\nOne\n%\nMade in 2002\nComment:\n %\n"
        "Comment-End:\n\nMoves: 1\nR\nAuthor: Cy\nSolver: None\n\nTwo\n%"
    )
    first, second = collection
    assert collection.description == "Copyright: Ann\nFree to copy."
    assert (first.author, first.notes) == ("Ann", f"Made in 2002\n {BOARD}\n\nMoves: 1")
    assert [(game.moves, game.notes) for game in first.solutions] == [
        ("R", "Author: Cy\nSolver: None")
    ]
    assert second.notes == ""


@pytest.mark.parametrize(
    ("layout", "titles"),
    [
        ("Author: Ann\nName: Set\n%\nName: One\n%\nName: Two", ["One", "Two"]),
        ("Author: Ann\nName: Set\n%\nInfo: Hard\n%\nName: Two\n%", ["", "Two", ""]),
        ("Name: Set\nAuthor: Ann\nDifficulty: 3\n%\n\n%", ["", ""]),
        ("; by hand\n\nName: Set\nAuthor: Ann\n\n%\nTitle: #1\n\n%\nTitle: #2", ["#1", "#2"]),
    ],
    ids=["EasySok", "some unnamed", "all unnamed", "Sokoban++"],
)
def test_name_gives_the_title_of_the_set_and_of_the_board_above(layout, titles):
    collection = read(layout)
    assert (collection.title, collection.author) == ("Set", "Ann")
    assert [entry.title for entry in collection] == titles
    assert "Name" not in collection.description + "".join(entry.notes for entry in collection)


def test_a_sign_off_and_a_name_that_is_no_title_are_kept_as_notes():
    assert read("%\nJoe").entry(1).notes == "Joe"
    [entry] = read("%\nName: Joe\nTitle: Nook")
    assert (entry.title, entry.notes) == ("Nook", "Name: Joe")
    [entry] = read("%\n\nSolution\nR\nName: Joe")
    assert (entry.title, entry.solutions[0].notes) == ("", "Name: Joe")


MF8 = "[soko=6,4]\nHHHHHH\nHx$_*H\nH__-HH\nHHHHH_\n[/soko]"
LINK = "https://example.org/play/?w=6&h=4&lvl=HHHHHH|Hx$_*H|H___HH|HHHHH_"
AS_XSB = "######\n#+$ *#\n#   ##\n#####"


@pytest.mark.parametrize(
    "text",
    [
        MF8,
        MF8.replace("6,4", "0,0").replace("x", "X"),
        MF8.replace("\n", "\r\n"),
        "> " + MF8.replace("\n", "\n> "),
        f"{AS_XSB}\n\n{MF8}",
        LINK,
        LINK.replace("|", "%7C").replace("$", "%24"),
        LINK.replace("|", ""),
        f"Can you solve this one? {LINK}.",
        f"{LINK}&from=chat",
        LINK.replace("?", "?lang=zh&").replace("&", "&amp;"),
        LINK.removeprefix("https://"),
        f"{LINK}|.",
        f"<{LINK}>",
        f"[url={LINK}]{LINK}[/url]",
        f"[a level]({LINK})",
        f"看这个{LINK}。",
        MF8.replace("\n", "\n\n"),
    ],
)
def test_a_board_of_the_forum_mf8(text):
    [entry] = read_collection(text)
    assert (entry.title, entry.level()) == ("", read_collection(AS_XSB).entry(1).level())


def test_mf8_boards_keep_the_text_around_them():
    first, second, third = read_collection(f"{MF8}\nTitle: Hax\n{MF8}{MF8}\nTitle: 迷宫")
    assert (first.title, second.title, third.title, third.fault) == ("Hax", "", "迷宫", None)
    first, second = read_collection(f"Try {LINK}\n{LINK}\nTitle: Hax")
    assert (first.title, first.notes, second.title) == ("", "Try", "Hax")


def test_a_link_that_has_lost_rows_is_refused():
    with pytest.raises(LevelError, match="cut short: it has 3 of its 4 rows"):
        read_collection(LINK[:-9])


def test_slc_has_a_description_too():
    about = "<Description>\n Free to copy.\n</Description><Url>zoe.example</Url>"
    collection = read_collection(SLC.replace("</Title>", f"</Title>{about}"))
    assert collection.description == "Free to copy.\nWeb site: zoe.example"


@pytest.mark.parametrize("title", ["#2", "#2b", "#two", "## 2 ##", "#2 *", "2", "W2", "-2-", "#"])
@pytest.mark.parametrize("second", [BOARD, "5#|#@$.#|5#"])
def test_boards_parted_only_by_a_title_are_both_read_or_else_reported(title, second):
    entries = read(f"%\n{title}\n{second}").entries
    if len(entries) == 1:
        assert entries[0].fault
    else:
        assert [entry.level() for entry in entries] == [read("%").entry(1).level()] * 2


def test_a_level_s_author_falls_back_on_the_collection_s_and_is_never_a_solution_s():
    collection = read("Collection: Set\nAuthor: Ann\n\n%\nAuthor: Bo\n\n%\n\nR\nAuthor: Cy\n")
    assert (collection.title, collection.author) == ("Set", "Ann")
    assert [entry.level().author for entry in collection.entries] == ["Bo", "Ann"]


@pytest.mark.parametrize(
    ("header", "credits"),
    [
        ("Club's shelf number: 12\nTitle: Set\nAuthor: Ann", ("Set", "Ann")),
        ("Printed in 2001\nCollection: Set\nAuthor: Ann", ("Set", "Ann")),
        ("Hello\n\nClub's shelf: 3\nTitle: Set\nAuthor: Ann", ("Set", "Ann")),
        ("All Of These Were Made In The Summer.", ("", "")),
        ("Set\nAuthor: Ann", ("Set", "Ann")),
        ("Title：Set\nAuthor：Ann", ("Set", "Ann")),
        ("These levels were made for a rainy day.\n\nAuthor: Ann", ("", "Ann")),
        ("; A few small levels that came out of\n; a long train journey", ("", "")),
    ],
)
def test_a_collection_s_header(header, credits):
    collection = read(f"{header}\n\n%\nTitle: One\n\n%\nTitle: Two")
    assert (collection.title, collection.author) == credits
    assert [entry.title for entry in collection.entries] == ["One", "Two"]


@pytest.mark.parametrize(
    "rule", ["-", "---", "_____", "* * *", "....", "+++", "=====", "-=-=-", "-*-*-", "####"]
)
def test_a_rule_parts_closed_boards(rule):
    entries = read(f"%\n{rule}\n%\n{rule}\n%").entries
    assert [entry.level() for entry in entries] == [read("%").entry(1).level()] * 3


def test_an_empty_row_is_no_rule():
    assert [entry.level().rows for entry in read("###\n-\n%\n---\n%").entries] == [5, 3]
    [entry] = read("#####\n#@$.#\n-----\n#@$.#\n#####").entries
    assert entry.fault == "the board has 2 players"


def test_a_short_solution_among_titles_stays_a_solution():
    entries = read("One\n%\n\nR\n\nTwo\n%\nR\n\nD\n%\n\nSolution\n\nR").entries
    assert [entry.title for entry in entries] == ["One", "Two", "D"]
    assert [[game.moves for game in entry.solutions] for entry in entries] == [["R"]] * 3


@pytest.mark.parametrize(
    ("moves", "offered"), [("r3", ["3r"]), ("d1u\nl12", ["1du12l"]), ("2r3", []), ("(r3)l", [])]
)
def test_counts_after_letters_are_turned_round_or_not_offered(moves, offered):
    assert [game.moves for game in read(f"%\nSolution: {moves}").entry(1).solutions] == offered


def test_saved_games():
    first, second = read(
        "One\n%\n\nSolution 1/1\nR\n\nTry\n\n2(lr)\nu*d\nTime: 1\n\nBack\n[]L\n\nSolution: r\n"
        "\nTwo\n%\nrR\n"
    ).entries
    assert first.solutions == (("Solution 1/1", "R"), ("Try", "2(lr)\nu*d"), ("Solution", "r"))
    assert (second.title, second.solutions) == ("Two", (("", "rR"),))


def test_saved_games_without_titles():
    assert read("%\n\nR\n\nlR").entry(1).solutions == (("", "R"), ("", "lR"))


def test_another_game_s_moves_are_not_ours():
    assert read("%\nGame: Hexoban\n\nR").entry(1).solutions == ()


def test_an_input_file_is_a_collection_of_one():
    level = draw("=@+ a.. ...", title="Lunch")
    [entry] = read_collection(write_input_file(level)).entries
    assert (entry.level(), entry.title, entry.fault) == (level, "Lunch", None)
    assert read_collection("<player> (10,0) </player>").entry(1).fault.startswith("line 1: off")


@pytest.mark.parametrize("number", [-1, 0, 3])
def test_a_number_out_of_range(number):
    with pytest.raises(LevelError, match=f"no level {number}: the file holds levels 1 to 2"):
        read("%\n\n%").entry(number)


@pytest.mark.parametrize("text", ["", "only words", "<SokobanLevels></SokobanLevels>"])
def test_a_file_without_levels_is_refused(text):
    with pytest.raises(LevelError, match="holds no level"):
        read_collection(text)


@pytest.mark.parametrize(
    "source",
    [
        SLC,
        *(SLC.encode(encoding) for encoding in ("latin-1", "utf-8", "utf-8-sig", "utf-16")),
        "\n  " + SLC,
        SLC.replace("ë", "&euml;").replace("û", "&#251;"),
        SLC.replace("<SokobanLevels>", '<SokobanLevels xmlns="urn:levels">'),
        SLC.replace('.dtd"', '.dtd" [<!ENTITY me "Zoë">]').replace('="Zoë"', '="&me;"'),
    ],
    ids=range(9),
)
def test_slc(source):
    collection = read_collection(source)
    first, second, empty = collection.entries
    assert (collection.title, collection.author) == ("Goûter", "Zoë")
    assert (first.title, first.author, second.author) == ("Un", "Zoë", "Léo")
    assert (first.level().rows, min(first.level().walls)) == (4, (0, 1))
    assert second.level() == read("%").entry(1).level()
    assert empty.fault == "the board has no player"


def test_slc_in_a_declared_encoding():
    text = SLC.encode("ascii", "ignore").decode().replace("Un", "Обед")
    data = text.replace("ISO-8859-1", "windows-1251").encode("cp1251")
    assert read_collection(data).entry(1).title == "Обед"


def test_broken_xml_is_refused_with_its_line():
    with pytest.raises(LevelError, match=r"not well-formed XML.*line 4"):
        read_collection(SLC.replace("</Title>", "</Titel>"))


@pytest.mark.parametrize(
    "entities",
    [
        '<!ENTITY b "##"><!ENTITY a "&b;&b;">',
        '<!ENTITY a SYSTEM "other.txt">',
        f'<!ENTITY a "{"#" * 100_000}">',
        '<!ENTITY a "<Level/>">',
    ],
    ids=["nested", "external", "repeated", "markup"],
)
def test_entities_that_could_expand_past_the_limit_are_refused(entities):
    with pytest.raises(LimitError):
        read_collection(f"<!DOCTYPE x [{entities}]><SokobanLevels>{'&a;' * 1000}</SokobanLevels>")


@pytest.mark.parametrize(
    ("frame", "part", "limit"),
    [
        ("{}", "#@$.#\n\n", MAX_LEVELS),
        ("<LevelCollection>{}</LevelCollection>", "<Level/>", MAX_LEVELS),
        ("{}" + BOARD, "\n", MAX_COLLECTION_LINES),
        ("<SokobanLevels>{}", "<a>", MAX_COLLECTION_LINES),
    ],
    ids=["levels", "XML levels", "lines", "tags"],
)
def test_a_collection_with_too_many_parts_is_refused(frame, part, limit):
    with pytest.raises(LimitError, match=f"the limit, {limit:,}"):
        read_collection(frame.format(part * (limit + 1)))


def declaring(declarations):
    return SLC.replace('.dtd"', f'.dtd" [{declarations}]')


def test_a_default_for_an_attribute_is_not_copied_into_every_level():
    entries = read_collection(declaring('<!ATTLIST Level Copyright CDATA "Nobody">')).entries
    assert [entry.author for entry in entries] == ["Zoë", "Léo", "Zoë"]


def test_attributes_declared_past_the_limit_are_refused():
    with pytest.raises(LimitError, match="attributes past the limit"):
        read_collection(declaring("".join(f"<!ATTLIST L a{n} CDATA #IMPLIED>" for n in range(101))))


def test_an_undefined_entity_is_not_dropped_from_its_row():
    with pytest.raises(LevelError, match=r"line 6: .* not defined: &wall;"):
        read_collection(SLC.replace("##@", "&wall;#@"))


SOK = f"Set\n\n; 1\n{BOARD}\nAuthor: A\n\nSolution\nR\n\nTwo\n3#|2(#-)#|#@$.#|5#\nTitle: B\n"


@seeded
@given(
    damaged(st.sampled_from([SOK, SLC]), ["\n", "\n\n", "|", "(", "99", "#", "<", "&", ":", "\t"])
)
def test_a_damaged_collection_gives_sound_levels_or_causes(text):
    try:
        entries = read_collection(text).entries
    except SnackobanError as refusal:
        assert len(str(refusal).splitlines()) == 1
        return
    for level in (entry.level() for entry in entries if not entry.fault):
        assert read_input_file(write_input_file(level)).level == level
