"""An input file in a URL's fragment."""

import base64
import random
import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import LimitError
from game.core.limits import MAX_LINK_BYTES
from game.formats.link import LinkError, is_pack_link, read_link, write_link, write_pack_link
from tests.memory import memory_under
from tests.random_files import small_file
from tests.strategies import seeded


def link_of(data):
    return f"1.{base64.urlsafe_b64encode(zlib.compress(data)).decode()}"


@seeded
@given(st.text())
def test_any_text_comes_back_from_a_link_that_needs_no_escapes(text):
    link = write_link(text)
    assert re.fullmatch(r"1\.[\w-]+", link, re.ASCII)
    assert read_link(link) == text


@pytest.mark.parametrize("seed", range(4))
def test_every_truncation_is_called_damaged(seed):
    link = write_link(small_file(seed))
    for length in range(len(link)):
        with pytest.raises(LinkError, match="damaged"):
            read_link(link[:length])


@pytest.mark.parametrize("link", ["0.abc", "01.abc", "².abc", "2.", "1.é", link_of(b"\xff")])
def test_other_damage(link):
    with pytest.raises(LinkError, match="damaged"):
        read_link(link)


def test_punctuation_that_a_chat_adds_at_the_end_does_no_harm():
    assert read_link(f"{write_link('text')}).") == "text"


def test_a_newer_version_is_named_as_such():
    with pytest.raises(LinkError, match="newer"):
        read_link(f"3{write_link('text')[1:]}")


def test_a_pack_s_link_is_told_from_a_game_s():
    game, pack = write_link("text"), write_pack_link("text")
    assert (is_pack_link(game), is_pack_link(pack), read_link(pack)) == (False, True, "text")
    with pytest.raises(LimitError, match="save them as a file"):
        write_pack_link("x" * (MAX_LINK_BYTES + 1))


def test_the_limit_is_exact():
    full = "x" * MAX_LINK_BYTES
    assert read_link(write_link(full)) == full
    with pytest.raises(LimitError, match="input file instead"):
        write_link(f"{full}x")
    with pytest.raises(LimitError, match="4 MB"):
        read_link(link_of(f"{full}x".encode()))


def test_a_bomb_is_refused_without_being_unpacked():
    bomb = link_of(bytes(10 * MAX_LINK_BYTES))
    with memory_under(4 * MAX_LINK_BYTES), pytest.raises(LimitError, match="4 MB"):
        read_link(bomb)


def test_a_link_too_long_for_a_browser_is_not_made():
    with pytest.raises(LimitError, match="input file instead"):
        write_link(base64.b64encode(random.Random(0).randbytes(1_600_000)).decode())
