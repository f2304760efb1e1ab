"""The cases of `snackoban check`, as files."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.cli.check.judging import bounded_transcript
from game.cli.streams import read_bytes
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.formats.sections import is_input_file
from game.formats.text import read_text
from game.grading.cases import Case
from game.play.transcripts import transcript


def read_cases(names: list[str], edition: int | None, outputs: list[str]) -> list[Case]:
    """The user's own cases: those of `edition`, if it is given.

    A file is refused at once if it has no transcript, or is one of this run's `outputs`.
    """
    cases = []
    for name in chain.from_iterable(map(_files, names)):
        if name != "-" and any(Path(out).exists() and Path(name).samefile(out) for out in outputs):
            raise SnackobanError(f"{name} is one of the cases, and this run would overwrite it")
        try:
            content = read_bytes(name)
            if edition in (None, read_input_file(content).level.edition.number):
                bounded_transcript(content)  # raises if the transcript is too long
                cases.append(Case("standard input" if name == "-" else name, content))
        except SnackobanError as error:
            raise SnackobanError(f"{name}: {error}") from None
    if not cases:
        raise SnackobanError(f"none of the files is in edition {edition}")
    return cases


def write_cases(cases: list[Case], folder: Path) -> None:
    """Write each case beside its transcript, or nothing if another file stands in the way."""
    inputs = {folder / f"{case.name}.in": case.content for case in cases}
    outputs = {path.with_suffix(".out"): transcript(text).encode() for path, text in inputs.items()}
    files = inputs | outputs
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise SnackobanError(f"{path} holds something else; give an empty or a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        path.write_bytes(content)


def _files(name: str) -> Iterator[str]:
    """The files that an argument stands for: itself, or a folder's input files."""
    if name == "-" or not Path(name).is_dir():
        yield name
    elif found := sorted(filter(_is_case, Path(name).iterdir())):
        yield from map(str, found)
    else:
        raise SnackobanError(f"{name}: this folder holds no input file")


def _is_case(path: Path) -> bool:
    """Whether it is an input file. Those have any name, and lie among outputs and programs."""
    if path.name.startswith(".") or not path.is_file():
        return False
    try:
        return path.suffix == ".in" or is_input_file(read_text(read_bytes(str(path))))
    except SnackobanError:
        return False
