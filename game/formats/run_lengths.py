"""Counts and bracketed groups, as boards and LURD write them: `2(3#-)` is `###-###-`."""

import re

from game.errors import LimitError, SnackobanError, excerpt

_TOKEN = re.compile(r"([0-9]*+)([()]|(?<=[0-9])[^()]|[^0-9()]+|\Z)")
_LONGEST_SPELLING = len("1(x)")


def expand(text: str, limit: int, unit: str) -> str:
    """The text written out. More than `limit` symbols are refused before they are made."""
    too_long = LimitError(f"this expands past the limit, {limit:,} {unit}")
    if len(text) > _LONGEST_SPELLING * limit:
        raise too_long
    parts: list[str] = []
    groups: list[tuple[int, int]] = []  # each open group's count, and its first part
    size = 0
    for token in _TOKEN.finditer(text):
        digits, symbols = token.groups()
        if len(digits) > len(str(limit)):
            raise too_long
        count = int(digits or 1)
        if digits and (count == 0 or symbols in ("", ")")):
            raise SnackobanError(f"the count {excerpt(digits)} repeats nothing")
        if symbols == "(":
            groups.append((count, len(parts)))
            continue
        if symbols == ")":
            if not groups:
                raise SnackobanError("a ) closes no group")
            count, first = groups.pop()
            if count == 1:  # joining would copy the text once for each level of nesting
                continue
            symbols = "".join(parts[first:])
            del parts[first:]
            size -= len(symbols)
        size += count * len(symbols)
        if size > limit:
            raise too_long
        parts.append(symbols * count)
    if groups:
        raise SnackobanError("a ( is never closed")
    return "".join(parts)
