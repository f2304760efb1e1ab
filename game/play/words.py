"""Wording that messages beside the transcript share."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 move" or "1,200 moves". `plural` is for a noun that does not just add an s."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def sentence(cause: object) -> str:
    """The text with a capital first letter. An error's cause has none, as it follows a prefix."""
    text = str(cause)
    return text[:1].upper() + text[1:]
