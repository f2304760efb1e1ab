"""The campaign: each folder of `levels/` is a chapter, and each input file in it a stage.

Both are played in the order of their names, and a chapter takes its title from its folder's.
"""

from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.core.commands import Move, parse
from game.core.model import Level
from game.formats.input_file import InputFile, read_input_file


class Stage:
    """A level and its stored solution. The file is read at first use, to keep start-up quick."""

    def __init__(self, file: Traversable) -> None:
        self.file = file

    def __repr__(self) -> str:
        return f"<Stage {self.level.title!r}>"

    @property
    def name(self) -> str:
        """Its short address: that of `01-plum-job.txt` is `plum-job`."""
        return self.file.name.partition("-")[2].removesuffix(".txt")

    @cached_property
    def _contents(self) -> InputFile:
        return read_input_file(self.file.read_text(encoding="utf-8"))

    @property
    def level(self) -> Level:
        return self._contents.level

    @cached_property
    def solution(self) -> list[str]:
        """Commands that win with all the food carried."""
        return [line.strip() for line in self._contents.commands()]

    @cached_property
    def par(self) -> int:
        """The solution's number of moves. DROP and PICKUP are free."""
        commands = (parse(line, self.level.edition) for line in self.solution)
        return sum(command.units for command in commands if isinstance(command, Move))


class Chapter(NamedTuple):
    title: str
    stages: tuple[Stage, ...]


@cache
def chapters() -> list[Chapter]:
    entries = _by_name(files("game.levels"))
    return [_chapter(entry) for entry in entries if entry.name[0].isdigit()]


def campaign() -> list[Stage]:
    """Every stage, in the order of play."""
    return [stage for chapter in chapters() for stage in chapter.stages]


def chapter_of(stage: int) -> int:
    """The number of the chapter that holds the stage with this number. Both count from 0."""
    return [number for number, it in enumerate(chapters()) for _ in it.stages][stage]


def _chapter(folder: Traversable) -> Chapter:
    """The folder `04-rows-of-boxes` is the chapter "Rows of boxes"."""
    _, *words = folder.name.split("-")
    stages = (Stage(file) for file in _by_name(folder) if file.name.endswith(".txt"))
    return Chapter(" ".join(words).capitalize(), tuple(stages))


def _by_name(folder: Traversable) -> list[Traversable]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name)
