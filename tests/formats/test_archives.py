"""Zip and gzip archives of levels, and files that are not text."""

import gzip
import io
import tarfile
import zipfile

import pytest

from game import LevelError, LimitError, campaign, transcript, write_input_file
from game.core.limits import MAX_ARCHIVE_FILES, MAX_INPUT_BYTES
from game.formats.collection import read_collection, read_level
from tests.memory import memory_under
from tests.support import snackoban

BOARD = "#####\n#@$.#\n#####\n"
PANTRY = f"Collection: Pantry\n\nShelf\n{BOARD}\nCrock\n{BOARD}"
PICTURE = b"\x89PNG\r\n\x1a\n\0\0"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def zipped_without_the_flag(names):
    """`zipfile` flags each name that is not ASCII, so these bytes are put in afterwards."""
    stand_ins = {chr(ord("q") + n) * len(name): name for n, name in enumerate(names)}
    data = zipped({f"{stand_in}.xsb": BOARD for stand_in in stand_ins})
    for stand_in, name in stand_ins.items():
        data = data.replace(stand_in.encode() + b".xsb", name + b".xsb")
    return data


def tarred():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", format=tarfile.GNU_FORMAT) as archive:
        archive.addfile(tarfile.TarInfo("levels"))
    return data.getvalue()


def titles(data):
    return [entry.title for entry in read_collection(data)]


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(PANTRY.encode()),
        gzip.compress(PANTRY.encode("utf-16")),
        zipped({"pantry.xsb": PANTRY}),
        zipped({"sets/pantry.xsb.gz": gzip.compress(PANTRY.encode()), "sets/": ""}),
        zipped({"p.xsb": PANTRY, "__MACOSX/._p.xsb": BOARD, "a.png": PICTURE, "b.txt": "Hello"}),
    ],
    ids=range(5),
)
def test_an_archive_opens_as_the_collection_in_it(data):
    assert (read_collection(data).title, titles(data)) == ("Pantry", ["Shelf", "Crock"])
    assert snackoban("levels", "-", stdin=data).stdout == b"1\tShelf\n2\tCrock\n"
    assert read_level(data).level.title == "Shelf"


def test_the_files_of_a_zip_follow_in_order_of_name():
    level = campaign()[0].level
    files = {
        "level 10.txt": write_input_file(level),
        "level 2.xsb": BOARD,
        "level 3.slc": "<SokobanLevels>",
        "More.sok": f"{BOARD}\n{BOARD}",
        "README": "Free to copy.",
    }
    collection = read_collection(zipped(files))
    assert [(entry.number, entry.title) for entry in collection] == list(
        enumerate(["level 2", "level 3.slc", level.title, "More: 1", "More: 2"], 1)
    )
    assert "not well-formed XML" in collection.entry(2).fault
    assert (collection.entry(3).level(), collection.description) == (level, "Free to copy.")


@pytest.mark.parametrize("data", [gzip.compress(PANTRY.encode()), zipped({"p": PANTRY})], ids="gz")
def test_a_damaged_archive_is_refused_or_read_whole(data):
    for at in range(4, len(data)):
        for damaged in data[:at], data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]:
            try:
                assert titles(damaged) == ["Shelf", "Crock"]
            except LevelError as refusal:
                assert "archive" in str(refusal)


def test_an_archive_past_the_limit_is_not_unpacked_beyond_it():
    megabyte = gzip.compress(bytes(1 << 20))
    half = megabyte * (MAX_INPUT_BYTES // 2**21 + 1)
    for data in megabyte * 1000, zipped({"a.gz": half, "b.gz": half}):
        with memory_under(3 * MAX_INPUT_BYTES), pytest.raises(LimitError, match="unpacked"):
            read_collection(data)


def test_too_many_files():
    data = zipped({str(n): "" for n in range(MAX_ARCHIVE_FILES + 1)}, zipfile.ZIP_STORED)
    with pytest.raises(LimitError, match="more files than the limit"):
        read_collection(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PICTURE, "not text but a picture"),
        (b"%PDF-1.7\n" + BOARD.encode(), "not text but a PDF document"),
        (bytes(range(256)), "not text but a binary file"),
        (b"One\nT\0wo\n" + BOARD.encode(), "line 2 holds a zero byte"),
        (gzip.compress(tarred()), "not text but a tar archive"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "an office document"),
        (zipped({"a.png": PICTURE, "b.txt": "Hello"}), "the archive holds no level"),
        (zipped({}), "the archive holds no level"),
        (zipped({"p.xsb": PANTRY}, zipfile.ZIP_BZIP2), "p.xsb .* an unusual method"),
        (gzip.compress(gzip.compress(gzip.compress(b""))), "archives within archives"),
    ],
    ids=range(10),
)
def test_any_other_file_is_named_for_what_it_is(data, cause):
    with pytest.raises(LevelError, match=cause):
        read_collection(data)


def test_an_archive_has_no_transcript():
    with pytest.raises(LevelError, match="a gzip archive; `snackoban levels`"):
        transcript(gzip.compress(write_input_file(campaign()[0].level).encode()))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Café", "倉庫"]),
        ("cp437", ["Café", "Größe"]),
        ("cp866", ["Лабиринт", "Склад"]),
        ("gbk", ["小仓库", "第一关"]),
    ],
)
def test_names_without_the_flag_for_utf_8(encoding, names):
    assert titles(zipped_without_the_flag([name.encode(encoding) for name in names])) == names


def test_an_accent_that_macos_writes_apart_is_joined_to_its_letter():
    assert titles(zipped_without_the_flag(["Cafe\u0301".encode(), b"Tea"])) == ["Café", "Tea"]
