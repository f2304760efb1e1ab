"""Bytes become text: the encoding that is guessed, declared or given."""

import subprocess
import sys

import pytest

from game import SnackobanError
from game.formats.collection import read_collection, read_level
from game.formats.text import ENCODINGS, decode
from tests.support import ROOT

BOARD = "#######\n#@ $ .#\n#######\n"
NAMES = [
    ("gbk", "gb18030", "小仓库 测试员 早晨 中午 晚上"),
    ("big5", "big5hkscs", "小倉庫 測試員 第一關 第二關 迷宮"),
    ("shift_jis", "cp932", "小さな物置 試験係 朝の仕事 昼休み 夜、おわり。"),
    ("euc-jp", "euc_jis_2004", "小さな物置 試験係 朝の仕事 昼休み はじめの一歩"),
    ("euc-kr", "cp949", "작은창고 김철수 아침 점심 저녁"),
    ("windows-1251", "cp1251", "Склад Иван Утро Обед Вечер"),
    ("cp866", "cp866", "Склад Иван Утро Обед Вечер"),
    ("koi8-r", "koi8-r", "Склад Иван Утро Обед Вечер"),
    ("windows-1252", "cp1252", "Crème François Goûter Größe Bob’s"),
    ("utf-8", None, "小仓库 Иван Goûter 🍕 ª"),
    ("utf-16", None, "小仓库 Иван Goûter 🍕 ª"),
]


def sok(title, author, *titles):
    return f"Title: {title}\nAuthor: {author}\n" + "".join(f"\n{BOARD}Title: {t}\n" for t in titles)


def slc(encoding, title, author, *titles):
    rows = "".join(f"<L>{row}</L>" for row in BOARD.splitlines())
    levels = "".join(f'<Level Id="{name}">{rows}</Level>' for name in titles)
    return (
        f'<?xml version="1.0" encoding="{encoding}"?><SokobanLevels><Title>{title}</Title>'
        f'<LevelCollection Copyright="{author}">{levels}</LevelCollection></SokobanLevels>'
    )


def names(collection):
    return [collection.title, collection.author, *(entry.title for entry in collection.entries)]


@pytest.mark.parametrize("plain", [0, 300], ids=["alone", "among many ASCII levels"])
@pytest.mark.parametrize(("saved", "named", "words"), NAMES, ids=[row[0] for row in NAMES])
def test_a_collection_opens_with_its_titles_and_names_its_encoding(saved, named, words, plain):
    expected = words.split() + ["Level"] * plain
    collection = read_collection(sok(*expected).encode(saved))
    assert (names(collection), collection.encoding) == (expected, named)
    assert named is None or named in ENCODINGS


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("GB2312", "gbk", "迷宫"),
        ("GB2312", "gbk", "喆"),
        ("GB2312", "utf-8", "迷宫"),
        ("Big5", "big5", "推箱子"),
        ("Shift_JIS", "cp932", "迷路①～"),  # noqa: RUF001
        ("EUC-KR", "euc-kr", "미로"),
        ("ISO-8859-2", "iso8859-2", "Łódź"),
        ("ISO-8859-1", "cp1252", "Bob’s"),
        ("UTF-8", "cp1252", "François"),
        ("no-such", "cp1252", "François"),
    ],
)
def test_slc_is_read_as_it_declares_unless_it_was_saved_again(declared, saved, word):
    assert names(read_collection(slc(declared, word, "A", "1").encode(saved))) == [word, "A", "1"]


@pytest.mark.parametrize("frame", [sok("T", "A", "x{}y"), slc("ISO-8859-1", "T", "A", "x{}y")])
def test_no_byte_in_a_title_refuses_a_collection(frame):
    for byte in [*range(1, 9), *range(127, 256)]:
        [entry] = read_collection(frame.format(chr(byte)).encode("latin-1")).entries
        assert entry.fault is None


def test_one_stray_byte_among_utf_8_is_not_passed_over_in_silence():
    data = sok("Crème", "Équipe", "Goûter", "Pâté").encode() + b"Jos\xe9"
    assert read_collection(data).encoding == decode(data).encoding == "cp1252"


@pytest.mark.parametrize(
    "words", ["These are © 2001 Ann", "©2002", "5 × 5", "Costs £5", "à la carte", "Café", "José"]
)
def test_one_sign_or_accent_in_english_text_is_western(words):
    collection = read_collection(sok(words, "A", "1").encode("cp1252"))
    assert (collection.title, collection.encoding) == (words, "cp1252")


def test_a_given_encoding_is_used():
    data = sok("Łódź", "A", "1").encode("cp1250")
    collection = read_collection(data, "Windows-1250")
    assert (collection.title, collection.encoding) == ("Łódź", "cp1250")
    assert decode("борщ\r\n".encode("cp866"), "cp866", "output") == ("борщ\n", "cp866")
    assert decode("pie".encode("utf-16-le"), "UTF-16LE") == ("pie", None)


@pytest.mark.parametrize("encoding", ["klingon", "zip", "undefined", "a\0", "utf-8", "idna"])
def test_an_unknown_or_unfitting_encoding_is_refused(encoding):
    with pytest.raises(SnackobanError, match="encoding"):
        read_collection(sok("é", "A", "1").encode("cp1252"), encoding)


def test_an_input_file_is_decoded_alike_wherever_it_is_opened():
    data = "<food> Île 1 (1,1) </food> <player> (0,0) </player>".encode("cp1252")
    assert read_collection(data).entry(1).level().food[0].name == "Île"
    assert read_level(data).encoding == decode(data).encoding == "cp1252"


def test_the_guessing_library_is_not_loaded_for_text_or_ascii():
    code = (
        "import sys; from game.formats.collection import read_collection as read; "
        r"read(b'#@$.#'); read('\xe9\n#@$.#'); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
