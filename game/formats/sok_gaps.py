"""The text between two boards: its saved games, and the lines that could be titles."""

import re
from collections.abc import Container

from game.core.commands import tidy
from game.formats.listing import SavedGame

# A line of LURD, with the brackets and braces that other programs add. It has a letter or a `[`.
MOVES = re.compile(r"[0-9()*\]{} ]*+[lurdLURD[][lurdLURD0-9()*\[\]{} ]*+")
NAME_KEY = "Solution name"  # straight after moves, for a name that could not stand above them
FOLD = "\0"  # stands for a line break in a comment block; no text that is read holds one

_PROPERTY = re.compile(r"([A-Za-z][A-Za-z -]{0,30})[:：](.*)")  # `Key: value`
# Any other `Words: more words`, alone above a board, is a title that has a colon in it.
_KNOWN_KEYS = re.compile(
    r"title|name|author|copyright|game|collection|comment|info|date.*|time|solver|optimi.*|.*order|"
    r"difficulty|id|e-?mail|web ?site|homepage|notes?|moves|solution.*"
)
_INLINE_MOVES = re.compile(r"(solution[^:]*): *(.*)", re.IGNORECASE)  # `Solution 2: rrU`
_MOVES_LABEL = re.compile(r"solution|saved? ?game|snapshot", re.IGNORECASE)
_LONGEST_NAME_LIKE_MOVES = 24
_COUNT_AFTER = re.compile(r"([lurdLURD])([0-9]*+)")  # `r3`
_STRAY_COUNT = re.compile(r"[0-9][\s*]*+(?:\)|\Z)")  # a count with nothing after it to repeat
_ORNAMENT = re.compile(r";[-_=*#~/ ]{2,}|[-_=*#~/ ]+")  # a line such as `=====`
_SAVED_GAME = f"Moves:{FOLD}"  # holds the place of one that was taken out


class Gap:
    """The text after a board, before one, or both.

    Its last paragraph is the `heading`, which may belong to the next board. But a paragraph that
    starts right under the previous board, and has a blank line after it, is no heading.

    A short line such as `D` or `Dull` could be moves or a title. It is left as text, and listed in
    `doubtful`, unless `titles` is given and lacks it.
    """

    def __init__(
        self, text: str, after_board: bool, before_board: bool, titles: Container[str] | None = None
    ) -> None:
        self.text = text
        self.after_board = after_board
        self.before_board = before_board
        lines = [line.strip() for line in text.split("\n")[:-1]]
        self.lines = [line.lstrip("; ") for line in lines if not _ORNAMENT.fullmatch(line)]
        self.comments = {line.lstrip("; ") for line in lines if line.startswith(";")}
        self.doubtful: list[str] = []
        self._games = self._take_saved_games(titles) if after_board else []

        start, end = _last_paragraph(self.lines)
        self.touches_next = end == len(self.lines)  # no blank line stands above the next board
        hangs_from_previous = after_board and start == 0 and not self.touches_next
        self.heading_start = start if before_board and not hangs_from_previous else len(self.lines)
        self.heading = self.lines[self.heading_start : end]
        # The title that this text gives the next board, if titles come first.
        self.title_above = _title_in(self.heading)
        # The same, for a line that no blank line sets off from the previous board and its keys.
        self.hanging_title = ""
        if after_board and before_board and start == 0 and end and not self.title_above:
            plain = [line for line in self.lines[:end] if not _is_known_property(line)]
            if plain == [self.lines[end - 1]]:
                self.hanging_title = plain[0]

    def notes_and_games(self) -> tuple[list[str], tuple[SavedGame, ...]]:
        """The lines above the first saved game, and the games, each with the lines below it."""
        stretches: list[list[str]] = [[]]  # the lines before, between and after the games
        for line in self.lines:
            if line == _SAVED_GAME:
                stretches.append([])
            else:
                stretches[-1].append(line)
        # A game that stands right above the next board has left with that board's heading.
        stretches += [[]] * (len(self._games) + 1 - len(stretches))
        games = [
            SavedGame(game.title, game.moves, notes_in(lines, without=("title", "game")))
            for game, lines in zip(self._games, stretches[1:], strict=True)
            if game.moves
        ]
        return stretches[0], tuple(games)

    def first_line_above(self) -> str:
        """The title that a heading of any length would give the next board."""
        first = self.heading[0] if self.heading else ""
        return self.title_above or ("" if _PROPERTY.fullmatch(first) else first)

    def title_below(self) -> str:
        """The title that this text gives the previous board, if titles come last."""
        first = next(filter(None, self.lines), "")
        return "" if _PROPERTY.fullmatch(first) else first

    def _take_saved_games(self, titles: Container[str] | None) -> list[SavedGame]:
        """Replace each saved game in `lines` by a mark. One that we cannot play has no moves."""
        found: list[list[str]] = []  # for each game, its title and then its lines of moves
        kept: list[str] = []
        in_moves = False
        for n, line in enumerate(self.lines):
            if not line:
                kept.append(line)
                in_moves = False
            elif MOVES.fullmatch(line):
                if in_moves:
                    found[-1].append(line)
                elif len(line) <= _LONGEST_NAME_LIKE_MOVES and self._is_name(n, kept, titles):
                    kept.append(line)
                else:
                    found.append([_take_title(kept), line])
                    kept.append(_SAVED_GAME)
                    in_moves = True
            else:
                inline = _INLINE_MOVES.fullmatch(line)
                if inline and in_moves and inline[1] == NAME_KEY:
                    found[-1][0] = inline[2]  # the title of the game just above
                    in_moves = False
                elif inline and MOVES.fullmatch(inline[2]):
                    found.append([inline[1], inline[2]])
                    kept.append(_SAVED_GAME)
                    in_moves = True
                else:
                    kept.append(line)
                    in_moves = False
        self.lines = kept
        return [SavedGame(tidy(title), _playable("\n".join(moves))) for title, *moves in found]

    def _is_name(self, n: int, above: list[str], titles: Container[str] | None) -> bool:
        """Whether line `n`, which is short and spelt like moves, may be a title instead."""
        line = self.lines[n]
        last_text_above = next(filter(None, reversed(above)), "")
        label = last_text_above.partition(FOLD)[0]  # a comment block's words are no label
        below = self.lines[n + 1] if n + 1 < len(self.lines) else ""
        if _MOVES_LABEL.search(label) or MOVES.fullmatch(below):
            return False
        if line[0].isupper() and line[-1].isdigit():  # `L 12`
            return True
        is_word = line.islower() or line.isupper() or line.istitle()
        follows_blank_line = bool(above) and above[-1] == ""
        starts_paragraph = follows_blank_line or not above
        is_heading = self.before_board and follows_blank_line and not line[0].islower()
        fits = (is_word and starts_paragraph) or is_heading
        if fits and (titles is None or line in titles):
            self.doubtful.append(line)
            return True
        return False


def properties(lines: list[str]) -> dict[str, str]:
    """Each key's first value. An author or a name after a saved game is that game's.

    EasySok and Sokoban++ write `Name:` for `Title:`, so that stands in for a missing title.
    """
    found: dict[str, str] = {}
    is_past_game = False
    for line in lines:
        if line == _SAVED_GAME:
            is_past_game = True
        elif match := _PROPERTY.fullmatch(line):
            key = match[1].rstrip().lower()
            if key not in ("author", "name") or not is_past_game:
                found.setdefault(key, tidy(match[2]))
    if "name" in found:
        found.setdefault("title", found["name"])
    return found


def notes_in(lines: list[str], without: Container[str]) -> str:
    """The lines as text, with comment blocks unfolded, and without those of some keys."""
    notes: list[str] = []
    for line in lines:
        match = _PROPERTY.fullmatch(line)
        key = match[1].rstrip().lower() if match else ""
        is_second_blank_line = not line and notes[-1:] == [""]
        if match and key == "comment":
            notes += _unfolded(match[2])
        elif line != _SAVED_GAME and key not in without and not is_second_blank_line:
            notes.append(line)
    return "\n".join(notes).strip("\n")


def _unfolded(comment: str) -> list[str]:
    """A comment's lines. A semicolon guards any that would otherwise end the block."""
    first, *rest = comment.removeprefix(FOLD).split(FOLD)
    lines = [line.removeprefix("; ").rstrip() for line in rest]
    return [first.strip(), *lines] if first.strip() else lines


def _last_paragraph(lines: list[str]) -> tuple[int, int]:
    """The index of its first line, and of the line after its last."""
    end = len(lines)
    while end and not lines[end - 1]:
        end -= 1
    start = end
    while start and lines[start - 1]:
        start -= 1
    return start, end


def _title_in(heading: list[str]) -> str:
    """The title that a paragraph above a board gives: its one line that is no `Key: value`."""
    if len(heading) < 2:
        return heading[0] if heading and not _is_known_property(heading[0]) else ""
    plain = [line for line in heading if not _PROPERTY.fullmatch(line)]
    if not plain or plain[0] != heading[0]:
        return ""
    is_named = len(plain) == 2 and plain[1][0] in "'\"“"  # a number, then a quoted name
    return " ".join(plain) if len(plain) == 1 or is_named else ""


def _take_title(lines: list[str]) -> str:
    """Remove and return the line that names the saved game which follows these lines."""
    for n in reversed(range(len(lines))):
        if lines[n]:
            is_name = not _is_known_property(lines[n]) or lines[n].lower().startswith("solution")
            return lines.pop(n).rstrip(":") if is_name else ""
    return ""


def _playable(moves: str) -> str:
    """The moves as LURD, or nothing. Square brackets mean play in reverse; braces, more players."""
    if "[" in moves or "{" in moves:
        return ""
    if moves[-1].isdigit():  # a few programs write `3r2u` as `r3u2`
        joined = "".join(moves.split())
        has_only_counts_after = _COUNT_AFTER.sub("", joined) == ""
        if has_only_counts_after:
            return _COUNT_AFTER.sub(r"\2\1", joined)
    return "" if _STRAY_COUNT.search(moves) else moves


def _is_known_property(line: str) -> bool:
    match = _PROPERTY.fullmatch(line)
    return bool(match and _KNOWN_KEYS.fullmatch(match[1].rstrip().lower()))
