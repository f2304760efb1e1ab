"""What mail, forums and chats wrap around a board or its moves."""

import re

from game.formats.text import INVISIBLE, replace_non_ascii

# Any invisible character, except a joiner after one that is not ASCII. Between letters of some
# scripts, or between emoji, that is part of the text.
_UNSEEN = re.compile(f"[{INVISIBLE}](?<![^\0-\x7f][\u200c\u200d])")
_WIDE_BLANK = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
# Each starts with a fixed symbol, which is much quicker to search for than `^` or a [set].
_QUOTING = re.compile(r"\n(?:[^\S\n]*+>)++")  # a mail's `> >` at the start of a line
_TAG = r"/?(?:code|pre|tt|quote|spoiler|font|soko(?:ban)?|xsb)(?:[= ][^][<>\n]{0,80})?"
_WRAPPERS = {
    "[": re.compile(rf"\[{_TAG}\]", re.IGNORECASE),
    "<": re.compile(rf"<(?:{_TAG}|br ?/?)>", re.IGNORECASE),
    # Markdown's fence with any language's name, or a single backtick after or before a row's wall.
    "`": re.compile(r"`(?:``++(?:[a-z]++$)?|(?<=#`)|(?=[-_ 0-9]*+#))", re.MULTILINE),
}
_KEYED = re.compile(r"(?:title|author|collection|solution name):", re.IGNORECASE)
_LONGEST_KEYED_LINE = 200  # a tag's line is searched no further back for its key


def unwrapped(text: str) -> str:
    """The text in plain blanks, without quoting and markup. A line break starts and ends it."""
    text = replace_non_ascii(_WIDE_BLANK, " ", replace_non_ascii(_UNSEEN, "", text))
    text = f"\n{text}\n"
    if ">" in text:
        text = _QUOTING.sub("\n", text)
    for first, wrapper in _WRAPPERS.items():
        if first in text:
            text = wrapper.sub(_unwrap, text)
    return text.expandtabs() if "\t" in text else text


def _unwrap(tag: re.Match[str]) -> str:
    """What replaces a tag: a line break if it has text on both sides. In a title it stays."""
    text = tag.string
    start, end = tag.span()
    line = text.rfind("\n", max(0, start - _LONGEST_KEYED_LINE), start) + 1  # 0 if it is too long
    if line and _KEYED.match(text, line):
        return tag[0]
    return "" if start == line or text[end] == "\n" else "\n"
