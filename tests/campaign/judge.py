"""Print the measures of level files, or of the whole campaign, as a Markdown table."""

import argparse
from pathlib import Path

from game import write_input_file
from game.levels.campaign import Stage, chapters
from tests.campaign.measures import measure
from tests.campaign.needs import best_solution, needs

COLUMNS = (
    *("Level", "Title", "Size", "Weights", "Par", "Changes", "Retreats", "Longest row"),
    *("Difficulty", "Needs"),
)


def store_solution(file):
    level = Stage(file).level
    solution = best_solution(level)
    if solution is None:
        raise SystemExit(f"{file}: no win in single steps carries all the food")
    file.write_text(write_input_file(level, solution), encoding="utf-8")


def describe(stage):
    level = stage.level
    measures = measure(level, stage.solution)
    return (
        level.title,
        f"{level.rows}×{level.cols}",
        " ".join(map(str, sorted(box.weight for box in level.boxes))),
        stage.par,
        measures.changes,
        measures.retreats,
        measures.longest_row,
        measures.difficulty,
        ", ".join(needs(level, stage.par)),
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
