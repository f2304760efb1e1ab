"""Copies of the engine with one line changed, each a program for the checker to judge."""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from unittest.mock import patch

from game.cli.check.programs import ProgramRun

MODEL, RULES, WORDING, DRAWING = "core.model", "core.rules", "core.wording", "core.drawing"
COMMANDS, READER, RUN = "core.commands", "formats.input_file", "play.transcripts"

# The edition to check, the module, and a part of one of its lines, before and after.
FAULTS = {
    "a row as heavy as the strength stays": (
        2,
        RULES,
        "weight > level.strength",
        "weight >= level.strength",
    ),
    "a row one too heavy moves": (
        2,
        RULES,
        "weight > level.strength",
        "weight > level.strength + 1",
    ),
    "only the last box is weighed": (2, RULES, "weight += level", "weight = level"),
    "blocked comes before too heavy": (
        2,
        RULES,
        "elif weight > level.strength",
        "elif cell < WALL and weight > level.strength",
    ),
    "rows stop at two boxes": (
        2,
        RULES,
        "boxes and not level.edition.pushes_rows",
        "len(boxes) > 1",
    ),
    "edition 1 pushes rows": (1, RULES, "boxes and not level.edition.pushes_rows", "False"),
    "a move of 0 takes a step": (2, RULES, "while steps < units", "while steps < max(units, 1)"),
    "boxes pick food up": (1, RULES, 'ahead, "crushed"', 'ahead, "carried"'),
    "one covered target wins": (2, RULES, "self.covered == len(self.targets)", "self.covered"),
    "nothing wins": (2, RULES, 'self.ending = "won"', "pass"),
    "a target once covered stays so": (2, RULES, " - (self.cells[old_square] & TARGET)", ""),
    "QUIT does not end the game": (1, RULES, 'self.ending = "quit"', "pass"),
    "no reach along diagonals": (
        2,
        RULES,
        "abs(distance - self.stride) <= 1",
        "distance == self.stride",
    ),
    "a reach of two squares": (2, RULES, "distance == 1 or", "distance <= 2 or"),
    "PICKUP from any distance": (
        2,
        RULES,
        "isinstance(box, int) or not self.within_reach(box)",
        "isinstance(box, int)",
    ),
    "DROP of food on the ground": (
        2,
        RULES,
        'self.places[item] != "carried"',
        'self.places[item] == "crushed"',
    ),
    "capitals sort first": (1, MODEL, "name.casefold()", "name"),
    "targets by columns": (
        2,
        RULES,
        "sorted(map(self.square, level.targets))",
        "sorted(map(self.square, level.targets), key=lambda at: at % self.stride)",
    ),
    "an emptied box still shows food": (2, RULES, "del self.box_food[holder]", "pass"),
    "NE and NW are swapped": (2, WORDING, '("NW", "NORTH", "NE")', '("NE", "NORTH", "NW")'),
    "SW is spelt out": (2, WORDING, '"SW"', '"SOUTHWEST"'),
    "NORTH is N": (2, WORDING, '"NORTH"', '"N"'),
    "DROP gives the player's square": (
        2,
        WORDING,
        "of player at {self._at(square)}",
        "of player at {self._at(game.player)}",
    ),
    "the farthest box comes first": (2, WORDING, "end in moved.row:", "end in moved.row[::-1]:"),
    "a box that stayed gets a line": (2, WORDING, "if start != end:", "if True:"),
    "crushes come first": (
        1,
        WORDING,
        '("Player picks up", moved.picked), ("Box crushed", moved.crushed)',
        '("Box crushed", moved.crushed), ("Player picks up", moved.picked)',
    ),
    "the wall's square is the player's": (1, WORDING, "at(moved.ahead)", "at(moved.end)"),
    "a row is somewhere else": (2, WORDING, "and {at(row[-1][2])}", "and (9,9)"),
    "the column ruler is wrong past 9": (
        2,
        DRAWING,
        '"0 1 2 3 4 5 6 7 8 9 " * (cols // 10 + 1)',
        '" ".join(map(str, range(cols)))',
    ),
    "the row ruler is wrong past 9": (
        2,
        DRAWING,
        'b"0123456789" * (rows // 10 + 1)',
        'b"0123456789" + b"1" * rows',
    ),
    "the legend is never backward": (1, WORDING, "backward if display.backward else ", ""),
    "a legend with no food": (1, WORDING, ' if legend else ""', ""),
    "a dash too few": (2, WORDING, "SQUARES\\n----*", "SQUARES\\n---*"),
    "BOX_INFO_SORTED does not sort": (2, WORDING, "if by_name:", "if False:"),
    "BOX_INFO sorts": (2, WORDING, "if by_name:", "if True:"),
    "the box's total is the player's": (2, WORDING, "points(items)", "points(self._game.carried)"),
    "a box never IS on a target": (2, WORDING, '"IS" if game', '"IS NOT" if game'),
    "food on a box on a target": (2, WORDING, "{on_target}\\n", "\\n"),
    "an invalid command in full": (2, WORDING, "echo.partition(' ')[0]", "echo"),
    "no ! symbol": (2, DRAWING, '"!" if on', '"*" if on'),
    "no $ symbol": (2, DRAWING, 'else "$"', 'else "@"'),
    "no letter z": (1, DRAWING, "cycle(ascii_lowercase)", "cycle(ascii_lowercase[:25])"),
    "verbs only in capitals": (1, COMMANDS, "word.upper() if", "word if"),
    "names heed letter case": (2, COMMANDS, "return name.lower()", "return name"),
    "units of one digit": (1, COMMANDS, "int(units)", "int(units[0])"),
    "a repeated name keeps its points": (
        2,
        READER,
        "Food(name, self._number(entry, 2), at)",
        "earlier or Food(name, self._number(entry, 2), at)",
    ),
    "sections in a fixed order": (
        2,
        READER,
        "if name not in self.sections:",
        'if name == "wall" and self.sections[name] > self.sections["player"]:',
    ),
    "blank lines are counted": (1, RUN, "count -= 1", "pass"),
}

# What another reader of the handouts could as well have chosen.
READINGS = {
    "a row is named from its far end": (
        2,
        WORDING,
        "{at(row[0][2])} and {at(row[-1][2])}",
        "{at(row[-1][2])} and {at(row[0][2])}",
    ),
    "a row is named where it started": (
        2,
        WORDING,
        "{at(row[0][2])} and {at(row[-1][2])}",
        "{at(row[0][1])} and {at(row[-1][1])}",
    ),
    "weighing stops once it is too much": (
        2,
        RULES,
        "if cell & BOX:",
        "if cell & BOX and weight <= level.strength:",
    ),
    "a level without boxes is won": (
        2,
        RULES,
        '"quit"] | None = None',
        '"quit"] | None = None if self.targets else "won"',
    ),
    "a repeated name moves": (2, READER, "earlier.at if earlier", "self._coord(entry) if earlier"),
    "blanks do not count in sorting": (
        2,
        MODEL,
        "name.casefold()",
        'name.casefold().replace(" ", "")',
    ),
    "letters end at z": (1, DRAWING, "cycle(ascii_lowercase)", 'ascii_lowercase + "?" * 99'),
    "leading zeros are refused": (1, COMMANDS, "([NSEWnsew]) (", "([NSEWnsew]) (?!0[0-9])("),
    "edition 1 knows no invalid command": (1, WORDING, "is an INVALID command", "is unknown"),
}


def planted(module, before, after):
    """The changed engine, imported beside the real one, as a program."""
    stock = SourceFileLoader.get_code

    def get_code(loader, name):
        if name != f"game.{module}":
            return stock(loader, name)
        source = Path(loader.path).read_text(encoding="utf-8")
        assert source.count(before) == 1, f"the line has changed: {before}"
        return compile(source.replace(before, after), loader.path, "exec")

    with patch.dict(sys.modules), patch.object(SourceFileLoader, "get_code", get_code):
        for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
            del sys.modules[name]
        transcript = import_module("game").transcript

    def program(content, seconds, most_output):
        try:
            return ProgramRun(transcript(content).encode())
        except Exception as error:
            return ProgramRun(b"", "", "crashed", f"crashes: {error!r}")

    return program
