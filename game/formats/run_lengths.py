"""Counts and bracketed groups, as boards and LURD write them: `2(3#-)` is `###-###-`."""

import re

from game.errors import LimitError, SnackobanError, excerpt

# A count, which may be empty, and what follows it: a bracket, the one symbol that the count
# repeats, a stretch of symbols that have no count, or the end.
_TOKEN = re.compile(r"([0-9]*+)([()]|(?<=[0-9])[^()]|[^0-9()]+|\Z)")
_COUNTED_SYMBOL = re.compile(r"([0-9]{1,18}+)[^0-9()]")
_DROP_COUNTS_AND_BRACKETS = str.maketrans("", "", "0123456789()")
LONGEST_SPELLING = len("1(x)")  # of one symbol; a text that needs more for each is refused


def expand(text: str, limit: int, unit: str) -> str:
    """The text written out. A fault, or a size past `limit`, is refused before any is made."""
    if not _fits(text, limit):
        raise LimitError(f"this expands past the limit, {limit:,} {unit}")
    parts: list[str] = []
    groups: list[tuple[int, int]] = []  # each open group's count, and its first part
    for token in _TOKEN.finditer(text):
        digits, symbols = token.groups()
        count = int(digits or 1)
        if symbols == "(":
            groups.append((count, len(parts)))
        elif symbols != ")":
            parts.append(symbols * count)
        else:
            count, first = groups.pop()
            if count > 1:  # joining always would copy the text once for each level of nesting
                parts[first:] = ["".join(parts[first:]) * count]
    return "".join(parts)


def least_size(text: str) -> int:
    """The size written out, with each group taken once. Far quicker than `expand`."""
    counts = _COUNTED_SYMBOL.findall(text)
    repeats = sum(map(int, counts)) - len(counts)  # each counted symbol is in the text once
    return len(text.translate(_DROP_COUNTS_AND_BRACKETS)) + repeats


def _fits(text: str, limit: int) -> bool:
    """Whether the text expands to at most `limit` symbols. Raises for broken counts or groups."""
    if len(text) > LONGEST_SPELLING * limit:
        return False
    groups: list[tuple[int, int]] = []  # each open group's count, and the size before it
    size = 0
    for token in _TOKEN.finditer(text):
        digits, symbols = token.groups()
        if len(digits) > len(str(limit)):
            return False
        count = int(digits or 1)
        if digits and (count == 0 or symbols in ("", ")")):
            raise SnackobanError(f"the count {excerpt(digits)} repeats nothing")
        if symbols == "(":
            groups.append((count, size))
        elif symbols != ")":
            size += count * len(symbols)
        elif groups:
            count, before = groups.pop()
            size = before + count * (size - before)
        else:
            raise SnackobanError("a ) closes no group")
        if size > limit:
            return False
    if groups:
        raise SnackobanError("a ( is never closed")
    return True
