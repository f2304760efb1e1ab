"""What mail, forums and chats wrap around a board or its moves."""

import re

from game.formats.text import INVISIBLE, holds_any, replace_non_ascii

# Any invisible character, except a joiner after one that is not ASCII. Between letters of some
# scripts, or between emoji, that is part of the text. So are the marks in right-to-left text, which
# the group keeps. That stops at a colon, since moves may follow a label.
_UNSEEN = re.compile(f"([\u0590-\u08ff][^:\n]*+)|[{INVISIBLE}](?<![^\0-\x7f][\u200c\u200d])")
_WIDE_BLANK = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
# Each starts with a fixed symbol, which is much quicker to search for than `^` or a [set].
_QUOTING = re.compile(rf"\n(?:(?:[^\S\n]|[{INVISIBLE}])*+>)++")  # a mail's `> >`
_TAG = r"/?(?:code|pre|tt|quote|spoiler|font|soko(?:ban)?|xsb)(?:[= ][^][<>\n]{0,80})?"
_WRAPPERS = {
    "[": re.compile(rf"\[{_TAG}\]", re.IGNORECASE),
    "<": re.compile(rf"<(?:{_TAG}|br ?/?)>", re.IGNORECASE),
    # Markdown's fence with any language's name, or a single backtick after or before a row's wall.
    "`": re.compile(r"`(?:``++(?:[a-z]++$)?|(?<=#`)|(?=[-_ 0-9]*+#))", re.MULTILINE),
}
# From `Comment:` to `Comment-End:`. Its group is the text between them.
COMMENT_BLOCK = re.compile(
    r"\n *+comment *+:(.*+(?:\n(?! *+comment(?: *+:|[-_ ]end)).*+)*+)\n *+comment[-_ ]end.*",
    re.IGNORECASE,
)
# What an author wrote under a key, in which nothing is taken for markup.
_OWN_WORDS = re.compile(
    rf"\n *+(?:title|name|author|collection|solution name):.*|{COMMENT_BLOCK.pattern}",
    re.IGNORECASE,
)


def unwrapped(text: str) -> str:
    """The text in plain blanks, without quoting and markup. A line break starts and ends it."""
    text = f"\n{text}\n"
    if ">" in text:
        text = _QUOTING.sub("\n", text)
    if not text.isascii() or holds_any(text, _WRAPPERS):
        parts = []
        start = 0
        for own in _OWN_WORDS.finditer(text):
            parts += [_plain(text[start : own.start()]), own[0]]
            start = own.end()
        text = "".join([*parts, _plain(text[start:])])
    return text.expandtabs() if "\t" in text else text


def _plain(text: str) -> str:
    text = replace_non_ascii(_WIDE_BLANK, " ", replace_non_ascii(_UNSEEN, r"\1", text))
    for first, wrapper in _WRAPPERS.items():
        if first in text:
            text = wrapper.sub(_unwrap, text)
    return text


def _unwrap(tag: re.Match[str]) -> str:
    """What replaces a tag: a line break if it has text on both sides."""
    before, after = tag.string[tag.start() - 1], tag.string[tag.end() : tag.end() + 1]
    return "" if before == "\n" or after in ("\n", "") else "\n"
