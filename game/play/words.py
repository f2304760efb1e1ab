"""Wording that messages beside the transcript share."""


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or f'{noun}s'}"


def sentence(cause: object) -> str:
    """A cause is worded to follow a prefix; this makes it stand alone."""
    text = str(cause)
    return text[:1].upper() + text[1:]
