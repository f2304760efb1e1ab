"""Giving each board its title, author and notes, out of the text that stands around it.

Files differ in where they put titles, so no line is read alone: the habit of the whole file
decides. `gaps[n]` is the text above board n, and `gaps[n + 1]` is the text below it.
"""

import re
from functools import partial

from game.core.commands import tidy
from game.formats.listing import ListedLevel, Listing
from game.formats.sok_gaps import Gap, notes_in, properties

_DIGIT = re.compile(r"\d")
# Words of a preface or a forum's post, which a title seldom has.
_TALK = re.compile(
    r"\b(?:i|my|we|you|this|these|here|anyone|hi|hey|please|thanks)\b", re.IGNORECASE
)
_READ_KEYS = ("title", "author", "game")  # the lines of any other key are notes
_NUMBERED = re.compile(r"[^\W\d]\S* #?\d{1,3}")  # `Level 5`, which is nobody's signature
_TITLES_FOR_A_HABIT = 3  # with so many titled levels, even a line that reads as talk is a title

# The most words that a name has. A "stopped" line ends in a full stop, a comma or the like.
_MOST_WORDS = 12
_MOST_WORDS_IF_STOPPED = 6
_MOST_SMALL_WORDS = 6  # in a line that is mostly without capitals
_MOST_SMALL_WORDS_IF_STOPPED = 3
_MOST_WORDS_OF_TALK = 2
_LONGEST_STOPPED_CJK_NAME = 10  # characters, as those scripts put no blanks between words


def annotate(pictures: list[str], texts: list[str]) -> Listing:
    """Give each board its title, author, notes and saved games.

    `texts` holds the text before each picture, and then that after the last.
    """
    gaps = [
        Gap(text, after_board=n > 0, before_board=n < len(pictures)) for n, text in enumerate(texts)
    ]
    titles = _title_lines(gaps)
    # Now that the titles are known, a doubtful line is moves unless it names a neighbouring board.
    for n, gap in enumerate(gaps):
        if gap.doubtful:
            gaps[n] = Gap(gap.text, gap.after_board, gap.before_board, titles[n - 1 : n + 1])
    if _is_header(gaps, titles):
        titles[0] = ""
        gaps[0].heading = []
    headings = _take_headings(gaps, titles)

    for gap, title in zip(gaps, titles, strict=False):
        if title and title == gap.hanging_title and title in gap.lines:
            gap.lines.remove(title)

    title, author, game, description = _header(gaps[0])
    levels = [
        _level(*parts, default_author=author, default_game=game)
        for parts in zip(pictures, titles, headings, gaps[1:], strict=True)
    ]
    return Listing(title, author, description, levels, bars_end_rows=True)


def _header(gap: Gap) -> tuple[str, str, str, str]:
    """The collection's title, author, game and description, from the text above the first board."""
    keys = properties(gap.lines)
    title = keys.get("collection") or keys.get("title")
    lines = gap.lines
    first_line = gap.title_below()
    if not title and first_line and _is_name(first_line):
        title = tidy(first_line)
        lines = [line for line in lines if line != first_line]
    description = notes_in(lines, without=("collection", *_keys_read(keys, title)))
    return title or "", _author(keys), keys.get("game", ""), description


def _level(
    picture: str, title: str, heading: list[str], gap: Gap, default_author: str, default_game: str
) -> ListedLevel:
    """A level, from its title line, the paragraph above its board and the text below."""
    keys = properties(heading) | properties(gap.lines)
    below, games = gap.notes_and_games()
    lines = [line for line in heading if line not in title]  # a title may join two of the lines
    lines += [line for line in below if not line or line != title]
    if title and keys.get("title", tidy(title)) not in ("", tidy(title)):
        lines.insert(0, title)  # the key names the level, so this line is one more note
    return ListedLevel(
        picture,
        title=keys.get("title") or tidy(title),
        author=_author(keys) or default_author,
        game=keys.get("game") or default_game,
        solutions=games,
        notes=notes_in(lines, without=_keys_read(keys, keys.get("title"))),
    )


def _keys_read(keys: dict[str, str], title: str | None) -> tuple[str, ...]:
    """The keys whose lines are no notes. `Name:` is among them if it gave the title."""
    return (*_READ_KEYS, "name") if keys.get("name") == title else _READ_KEYS


def _title_lines(gaps: list[Gap]) -> list[str]:
    """Each board's title line, unless it is talk or moves."""
    titles, title_gaps = _voted_titles(gaps)
    sure = sum(1 for title, gap in zip(titles, title_gaps, strict=True) if _is_sure(title, gap))
    titled = sum(1 for title in titles if title)
    are_titles_usual = sure > 0 and titled > len(titles) / 2
    for n, (title, gap) in enumerate(zip(titles, title_gaps, strict=True)):
        if title in gap.doubtful:
            if not are_titles_usual or "title" in properties(gaps[n + 1].lines):
                titles[n] = ""
        elif sure < _TITLES_FOR_A_HABIT and title not in gap.comments and not _is_name(title):
            titles[n] = ""
    return titles


def _voted_titles(gaps: list[Gap]) -> tuple[list[str], list[Gap]]:
    """Each board's title line, and the gap that holds it.

    A line between two boards could name the one below it or the one above. A file keeps to one
    way, so both readings are tried on the whole file, and the one that names more boards wins.
    """
    before, after = gaps[:-1], gaps[1:]
    above = [gap.title_above for gap in before]
    below = [gap.title_below() for gap in after]
    # A caption is a title right under its board, with no blank line between.
    are_captioned = all(map(_is_sure, below, after)) and all(gap.lines[0] for gap in after)
    if len(set(below)) > 1 and are_captioned and not any(above[1:]):
        return below, after  # so the one line above the first board names the collection
    if any(gap.hanging_title for gap in before):
        # A line that hangs from one board names the next if it is in the style of the other titles.
        # The line above the first board may name the collection, so alone it is weak evidence.
        style = partial(_style, by_number=not any(above[1:]))
        styles = {style(gap.title_above, gap) for gap in before if gap.title_above}
        for n, gap in enumerate(before):
            if gap.hanging_title and style(gap.hanging_title, gap) in styles:
                above[n] = gap.hanging_title
    # Under a board, only a `;` comment is a likely title; bare text there is usually a note.
    likely = [title for title, gap in zip(below, after, strict=True) if title in gap.comments]
    sure = [title for title, gap in zip(above, before, strict=True) if _is_sure(title, gap)]
    if sure and (not likely or _votes(sure) >= _votes(likely)):
        return above, before
    # Headings of several lines cast no vote, but must not name the boards before them.
    firsts = [gap.first_line_above() for gap in before]
    touch_their_boards = all(gap.heading_start > 0 and gap.touches_next for gap in gaps[1:-1])
    are_headed = len(firsts) > 1 and all(firsts) and firsts != above
    if are_headed and (touch_their_boards or not below[-1]):
        return firsts, before
    if len(set(below) - {""}) == 1 and not likely and not any(map(_NUMBERED.fullmatch, below)):
        return [""] * len(below), after  # one bare line is no habit, but a sign-off such as `Joe`
    return below, after


def _is_sure(title: str, gap: Gap) -> bool:
    """Whether there is a title, and it cannot be moves."""
    return bool(title) and (title not in gap.doubtful or title in gap.comments)


def _style(title: str, gap: Gap, by_number: bool) -> tuple[bool, bool]:
    """What the titles of one file have in common: a semicolon, and perhaps a number."""
    return title in gap.comments, by_number and bool(_DIGIT.search(title))


def _votes(titles: list[str]) -> int:
    """The weight of a reading. A numbered line counts twice, as it is likelier a level's title."""
    return sum(2 if _DIGIT.search(title) else 1 for title in titles)


def _is_name(line: str) -> bool:
    """Whether the line reads as a name, and not as a sentence of a preface or a forum."""
    words = line.split()
    if line.endswith((":", "：")) and not _DIGIT.search(line):
        return False
    if len(line) > _LONGEST_STOPPED_CJK_NAME and line.endswith(("。", "？", "！")):
        return False
    is_stopped = line.endswith((".", "?", "!", ","))
    if len(words) > (_MOST_WORDS_IF_STOPPED if is_stopped else _MOST_WORDS):
        return False
    small_words = sum(1 for word in words if word[0].islower())
    if len(words) < 2 or small_words < len(words) / 2:
        return True  # it has the capitals of a title
    if _TALK.search(line):
        return len(words) <= _MOST_WORDS_OF_TALK and not is_stopped
    return len(words) <= (_MOST_SMALL_WORDS_IF_STOPPED if is_stopped else _MOST_SMALL_WORDS)


def _is_header(gaps: list[Gap], titles: list[str]) -> bool:
    """Whether the paragraph above the first board is the file's, though it starts like a title."""
    first = gaps[0]
    if not (titles and titles[0] and titles[0] == first.first_line_above()) or any(titles[1:]):
        return False
    own_title = properties(gaps[1].lines).get("title")  # from a key below the first board
    keys = properties(first.heading)
    if "collection" in keys or ("title" in keys and (own_title or len(titles) > 1)):
        return True
    is_only_paragraph = not any(first.lines[: first.heading_start])
    return is_only_paragraph and own_title not in (None, "", tidy(titles[0]))


def _take_headings(gaps: list[Gap], titles: list[str]) -> list[list[str]]:
    """The lines above each board that are its own. They are taken out of their gap.

    What is left there is then the notes of the board before, or the file's header.
    """
    keys_come_first = "title" not in properties(gaps[-1].lines) and all(
        "title" in properties(gap.heading) for gap in gaps[:-1]
    )
    headings: list[list[str]] = []
    for gap, title in zip(gaps, titles, strict=False):
        stands_apart = gap.heading_start > 0 if gap.after_board else not _names_the_set(gaps)
        is_titled = bool(title) and title == gap.first_line_above()
        has_heading = keys_come_first or is_titled or (gap.touches_next and stands_apart)
        headings.append(gap.heading if has_heading else [])
        if has_heading and (gap.after_board or is_titled or any(gap.lines[: gap.heading_start])):
            del gap.lines[gap.heading_start :]
    return headings


def _names_the_set(gaps: list[Gap]) -> bool:
    """Whether the file starts as EasySok's do, with the collection's keys on the first board."""
    if len(gaps) <= 2 or "name" not in properties(gaps[0].heading):
        return False
    # A file that names each level above its board sets the second name off from the first board.
    return not (gaps[1].heading_start > 0 and "name" in properties(gaps[1].heading))


def _author(keys: dict[str, str]) -> str:
    return keys.get("author") or keys.get("copyright", "")
