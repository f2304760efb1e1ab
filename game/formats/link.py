"""An input file packed into a URL's fragment: a version, a dot, and zlib in URL-safe base64."""

import base64
import re
import zlib

from game.core.limits import MAX_LINK_BYTES, MEGABYTE
from game.errors import LimitError, SnackobanError

VERSION = 1

_TOO_LARGE = f"a link holds at most {MAX_LINK_BYTES // MEGABYTE} MB"
_DAMAGED = "this link is damaged; part of it may have been lost when it was copied"
_LONGEST_FRAGMENT = 2_000_000  # Chromium opens no URL over 2 MiB


class LinkError(SnackobanError):
    """A link that cannot be unpacked."""


def write_link(input_file: str) -> str:
    data = input_file.encode(errors="replace")
    if len(data) <= MAX_LINK_BYTES:
        packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        if len(packed) <= _LONGEST_FRAGMENT:
            return f"{VERSION}.{packed}"
    raise LimitError("this game is too large for a link; save it as an input file instead")


def read_link(link: str) -> str:
    """The input file's text."""
    version, _, packed = link.partition(".")
    if version != str(VERSION):
        is_newer = re.fullmatch("[0-9]{1,3}", version) and int(version) > VERSION and packed
        raise LinkError("this link was made by a newer Snackoban" if is_newer else _DAMAGED)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(f"{packed}=="), MAX_LINK_BYTES + 1)
        text = data.decode() if inflater.eof else None
    except (ValueError, zlib.error):
        raise LinkError(_DAMAGED) from None
    if len(data) > MAX_LINK_BYTES:
        raise LimitError(f"this link is too large: {_TOO_LARGE}")
    if text is None:
        raise LinkError(_DAMAGED)
    return text
