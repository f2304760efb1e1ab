"""What a URL's fragment names: a campaign level, a day's puzzle, or a file that it holds.

A file is a number for its kind, a dot, and zlib in URL-safe base64.
"""

import base64
import re
import zlib
from typing import NamedTuple

from game.core.limits import MAX_LINK_BYTES, MEGABYTE
from game.errors import LimitError, SnackobanError

_GAME = "1"  # one input file: a level, and any moves to show
_PACK = "2"  # levels for a shelf; a page that knows no packs asks for a newer one

_TOO_LARGE = f"a link holds at most {MAX_LINK_BYTES // MEGABYTE} MB"
_DAMAGED = "this link is damaged; part of it may have been lost when it was copied"
_LONGEST_FRAGMENT = 2_000_000  # Chromium opens no URL over 2 MiB

# Each group stops where a site's parameters or a sentence's punctuation would begin.
_FRAGMENT = re.compile(
    r"level(?:=|%3d)(?P<file>[0-9]*\.?[\w-]*)"
    r"|(?P<daily>daily)(?![a-z-])(?:(?:=|%3d)(?P<day>[a-z0-9]+(?:-[a-z0-9]+)*))?"
    r"|(?P<name>[a-z]+(?:-[a-z]+)*)",
    re.ASCII | re.IGNORECASE,
)


class LinkError(SnackobanError):
    """A link that cannot be unpacked."""


class Link(NamedTuple):
    """At most one of these is set."""

    file: str | None = None  # for `read_link`
    day: str = ""
    name: str = ""  # of a campaign level, such as plum-job


def read_fragment(fragment: str, today: str) -> Link:
    found = _FRAGMENT.match(fragment)
    if not found:
        return Link()
    day = (found["day"] or today) if found["daily"] else ""
    return Link(found["file"], day, (found["name"] or "").lower())


def day_fragment(day: str) -> str:
    return f"daily={day}"


def write_link(input_file: str) -> str:
    """The link of one level or game."""
    if link := _link(_GAME, input_file):
        return link
    raise LimitError("this game is too large for a link; save it as an input file instead")


def write_pack_link(pack: str) -> str:
    if link := _link(_PACK, pack):
        return link
    raise LimitError("these levels are too large for a link; save them as a file instead")


def is_pack_link(link: str) -> bool:
    return link.startswith(f"{_PACK}.")


def read_link(link: str) -> str:
    """The text of the input file, or of the pack."""
    kind, _, encoded = link.partition(".")
    if kind not in (_GAME, _PACK):
        is_newer = re.fullmatch("[1-9][0-9]{0,2}", kind) and encoded
        raise LinkError("this link was made by a newer Snackoban" if is_newer else _DAMAGED)
    if len(encoded) % 4 == 1:
        encoded = encoded[:-1]  # no base64 is so long: something was appended, which zlib ignores
    padded = f"{encoded}=="  # a link leaves out base64's padding, and too much of it does no harm
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(padded), MAX_LINK_BYTES + 1)
        text = data.decode() if inflater.eof else None
    except (ValueError, zlib.error):
        raise LinkError(_DAMAGED) from None
    if len(data) > MAX_LINK_BYTES:
        raise LimitError(f"this link is too large: {_TOO_LARGE}")
    if text is None:
        raise LinkError(_DAMAGED)
    return text


def _link(kind: str, text: str) -> str | None:
    """The link, or None if it would be too long."""
    data = text.encode(errors="replace")
    if len(data) > MAX_LINK_BYTES:
        return None
    compressed = zlib.compress(data, zlib.Z_BEST_COMPRESSION)
    encoded = base64.urlsafe_b64encode(compressed).decode().rstrip("=")
    return f"{kind}.{encoded}" if len(encoded) <= _LONGEST_FRAGMENT else None
