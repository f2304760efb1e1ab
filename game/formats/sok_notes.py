"""The text between boards: whose title, author and saved games each line is."""

import re

from game.core.commands import tidy
from game.formats.listing import Draft, Listing, SavedGame

_PROPERTY = re.compile(r"([A-Za-z][A-Za-z -]{0,30}):(.*)")
# Any other `Words: more words`, alone above a board, is a title that has a colon in it.
_KNOWN_KEYS = re.compile(
    r"title|author|copyright|game|collection|comment|date.*|time|solver|optimi.*|.*order|"
    r"difficulty|id|e-?mail|web ?site|homepage|notes?|moves|solution.*"
)
_MOVES = re.compile(r"(?=.*?[lurdLURD[])[lurdLURD0-9()*\[\]{} ]++")
_NAME_LIKE_MOVES = re.compile(r"[LURD][lurd]{2,4}|.{1,6}[0-9]")  # `Lulu`, `L 12`
_INLINE_MOVES = re.compile(r"(solution[^:]*): *(.+)", re.IGNORECASE)
_ORNAMENT = re.compile(r";[-_=*#~/ ]{2,}|[-_=*#~/ ]+|```.*")  # a rule, or a code fence
_SAVED_GAME = "Moves:"  # holds the place of one that was taken out


class _Gap:
    """The text after a board, before one, or both. Its last paragraph may head the next board."""

    def __init__(self, text: str, *, after_board: bool, before_board: bool) -> None:
        self.after_board, self.before_board = after_board, before_board
        raw = [line.strip() for line in text.split("\n")[:-1]]
        self.comments = {line.lstrip("; ") for line in raw if line.startswith(";")}
        self.lines = [line.lstrip("; ") for line in raw if not _ORNAMENT.fullmatch(line)]
        self.games = self._take_saved_games() if after_board else ()
        end = len(self.lines)
        while end and not self.lines[end - 1]:
            end -= 1
        start = end
        while start and self.lines[start - 1]:
            start -= 1
        self.touches_next = end == len(self.lines)
        hangs_from_previous = after_board and start == 0 and not self.touches_next
        is_free = before_board and not hangs_from_previous
        self.heading_start = start if is_free else len(self.lines)
        self.heading = self.lines[self.heading_start : end]

    def title_above(self) -> str:
        """The title that this text gives the next board, if titles come first."""
        plain = [line for line in self.heading if not _PROPERTY.fullmatch(line)]
        if len(self.heading) == 1 and not _is_known_property(self.heading[0]):
            return self.heading[0]
        if not plain or plain[0] != self.heading[0]:
            return ""
        is_named = len(plain) == 2 and plain[1][0] in "'\"“"  # a number, then a quoted name
        return " ".join(plain) if len(plain) == 1 or is_named else ""

    def first_line_above(self) -> str:
        """The title that a heading of any length would give the next board."""
        first = "".join(self.heading[:1])
        return self.title_above() or ("" if _PROPERTY.fullmatch(first) else first)

    def title_below(self) -> str:
        """The title that this text gives the previous board, if titles come last."""
        first = next(filter(None, self.lines), "")
        return "" if _PROPERTY.fullmatch(first) else first

    def _take_saved_games(self) -> tuple[SavedGame, ...]:
        found: list[tuple[str, list[str]]] = []
        kept: list[str] = []
        last = max((n for n, line in enumerate(self.lines) if line), default=0)
        in_moves = False
        for n, line in enumerate(self.lines):
            inline = _INLINE_MOVES.fullmatch(line)
            moves = inline[2] if inline else line
            is_title = n == last and self.before_board and kept[-1:] == [""]
            if not _MOVES.fullmatch(moves) or (is_title and _NAME_LIKE_MOVES.fullmatch(line)):
                kept.append(line)
                in_moves = False
            elif in_moves and not inline:
                found[-1][1].append(moves)
            else:
                found.append((inline[1] if inline else _take_title(kept), [moves]))
                kept.append(_SAVED_GAME)
                in_moves = True
        self.lines = kept
        games = (SavedGame(tidy(title), "\n".join(moves)) for title, moves in found)
        # Square brackets belong to play in reverse, and braces to several players.
        return tuple(game for game in games if not re.search(r"[\[{]", game.moves))


def annotate(pictures: list[str], texts: list[str]) -> Listing:
    """`texts` holds the text before each picture, and then that after the last."""
    gaps = [
        _Gap(text, after_board=n > 0, before_board=n < len(pictures))
        for n, text in enumerate(texts)
    ]
    titles = _title_lines(gaps)
    keys_come_first = "title" not in _properties(gaps[-1].lines) and all(
        "title" in _properties(gap.heading) for gap in gaps[:-1]
    )
    headings: list[list[str]] = []
    for gap, title in zip(gaps, titles, strict=False):
        stands_apart = gap.heading_start > 0 or not gap.after_board
        is_titled = bool(title) and title == gap.first_line_above()
        heads = keys_come_first or is_titled or (gap.touches_next and stands_apart)
        headings.append(gap.heading if heads else [])
        if heads and (gap.after_board or is_titled or any(gap.lines[: gap.heading_start])):
            del gap.lines[gap.heading_start :]

    header = _properties(gaps[0].lines)
    drafts = []
    for picture, title, heading, gap in zip(pictures, titles, headings, gaps[1:], strict=True):
        own = _properties(heading) | _properties(gap.lines)
        author = _author(own) or _author(header)
        game = own.get("game") or header.get("game", "")
        drafts.append(Draft(picture, own.get("title") or tidy(title), author, game, gap.games))
    title = header.get("collection") or header.get("title") or tidy(gaps[0].title_below())
    return Listing(title, _author(header), drafts, bars_end_rows=True)


def _title_lines(gaps: list[_Gap]) -> list[str]:
    """Each board's title line. A line between two boards could be either's, so the file votes."""
    above = [gap.title_above() for gap in gaps[:-1]]
    below = [gap.title_below() for gap in gaps[1:]]
    # Under a board, only a `;` comment is a likely title; bare text there is usually a note.
    likely = [title for title, gap in zip(below, gaps[1:], strict=True) if title in gap.comments]
    if any(above) and _votes(above) >= _votes(likely):
        return above
    # Headings of several lines cast no vote, but must not name the boards before them.
    firsts = [gap.first_line_above() for gap in gaps[:-1]]
    lean_forward = all(gap.heading_start and gap.touches_next for gap in gaps[1:-1])
    are_headed = len(firsts) > 1 and all(firsts) and firsts != above
    return firsts if are_headed and (lean_forward or not below[-1]) else below


def _votes(titles: list[str]) -> int:
    """A line with a number in it is more likely a level's title than a collection's."""
    return sum(2 if re.search(r"\d", title) else 1 for title in titles if title)


def _take_title(lines: list[str]) -> str:
    """Remove and return the line that names the saved game which follows these lines."""
    for n in reversed(range(len(lines))):
        if lines[n]:
            is_name = not _is_known_property(lines[n]) or lines[n].lower().startswith("solution")
            return lines.pop(n).rstrip(":") if is_name else ""
    return ""


def _properties(lines: list[str]) -> dict[str, str]:
    """Each key's first value. An author named after a saved game is that game's."""
    found: dict[str, str] = {}
    for match in filter(None, map(_PROPERTY.fullmatch, lines)):
        key = match[1].rstrip().lower()
        if key != "author" or found.get("moves") != "":
            found.setdefault(key, tidy(match[2]))
    return found


def _author(properties: dict[str, str]) -> str:
    return properties.get("author") or properties.get("copyright", "")


def _is_known_property(line: str) -> bool:
    match = _PROPERTY.fullmatch(line)
    return bool(match and _KNOWN_KEYS.fullmatch(match[1].rstrip().lower()))
