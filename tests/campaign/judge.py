"""Print the measures of level files, or of the whole campaign, as a Markdown table."""

import argparse
from pathlib import Path

from game import write_input_file
from game.core.commands import Move, parse
from game.core.work import finish
from game.levels.campaign import Stage, chapters
from game.make.generator.measures import measure
from game.make.generator.proofs import NEEDS, needs, shortest_win

COLUMNS = (
    *("Level", "Title", "Size", "Strength", "Weights", "Par", "Changes", "Retreats"),
    *("Longest row", "Difficulty", "Needs"),
)


def measures_of(stage):
    commands = (parse(line, stage.level.edition) for line in stage.solution)
    return measure(stage.level, (command for command in commands if isinstance(command, Move)))


def difficulty_of(stage):
    """Decisions, times the boxes to choose among."""
    return measures_of(stage).decisions * len(stage.level.boxes)


def needs_of(stage):
    """Each answer costs a search."""
    return (need for need in NEEDS if finish(needs(stage.level, stage.par, need)))


def store_solution(file):
    level = Stage(file).level
    solution = finish(shortest_win(level))
    if solution is None:
        raise SystemExit(f"{file}: no win in single steps carries all the food")
    file.write_text(write_input_file(level, solution), encoding="utf-8")


def describe(stage):
    level, measures = stage.level, measures_of(stage)
    return (
        level.title,
        f"{level.rows}×{level.cols}",
        level.strength,
        " ".join(map(str, sorted(box.weight for box in level.boxes))),
        stage.par,
        measures.changes,
        measures.retreats,
        measures.longest_row,
        difficulty_of(stage),
        ", ".join(needs_of(stage)),
    )


def print_row(cells):
    print("|", " | ".join(map(str, cells)), "|")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument(
        "--store", action="store_true", help="first write a shortest solution into each file"
    )
    options = parser.parse_args(arguments)
    if options.store:
        for file in options.files:
            store_solution(file)
    stages = {str(file): Stage(file) for file in options.files} or {
        f"{chapter_number}.{number}": stage
        for chapter_number, chapter in enumerate(chapters(), 1)
        for number, stage in enumerate(chapter.stages, 1)
    }
    print_row(COLUMNS)
    print_row("---" for _ in COLUMNS)
    for name, stage in stages.items():
        print_row((name, *describe(stage)))


if __name__ == "__main__":
    main()
