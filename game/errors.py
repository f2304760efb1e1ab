"""One exception for each kind of fault in what a user gives us."""


class SnackobanError(ValueError):
    """Input that cannot be used. The message is written for the person who gave it."""


class LevelError(SnackobanError):
    """A level that is broken, or a file that holds none. `text` is what stands at `line`."""

    def __init__(self, cause: str, line: int | None = None, text: str = "") -> None:
        self.cause = cause
        self.line = line
        self.text = excerpt(text)
        place = f"line {line}: " if line else ""
        super().__init__(f"{place}{cause}: {self.text}" if self.text else f"{place}{cause}")


class LimitError(SnackobanError):
    """Input past one of the limits in `game.core.limits`."""


class CommandError(SnackobanError):
    """A command that cannot be played: one after the end, or text that no input file could hold.

    An unknown or malformed command is no error: it is played, and gives an `Invalid` outcome.
    """


class MovesError(SnackobanError):
    """LURD that cannot be read, or that holds an illegal move."""


def excerpt(text: str, length: int = 60) -> str:
    """A user's text, made short and safe to quote on one line of a terminal."""
    text = text.strip()
    shown = "".join(char if char.isprintable() else " " for char in text[:length])
    return f"{shown}…" if len(text) > length else shown
