"""The game in play as files, links and LURD; and the progress file."""

from typing import Any

from game.bridge import Job, Json
from game.bridge.play import desk as table
from game.core.commands import Move
from game.formats import lurd
from game.formats.input_writer import write_input_file
from game.formats.link import read_link, write_link
from game.formats.saved import read_progress, write_progress


class Sharing:
    def level_file(self) -> str:
        return write_input_file(table.session.level)

    def input_file(self) -> str:
        return table.session.input_file()

    def transcript(self) -> Job:
        for entry in table.session.log.copy():
            yield entry.text.encode()

    def write_link(self, source: str) -> str:
        return write_link(source)

    def read_link(self, source: str) -> str:
        return read_link(source)

    def write_lurd(self) -> str:
        return lurd.write(entry.outcome for entry in table.session.log)

    def read_lurd(self, source: str) -> Json:
        """The moves as single steps from the level's start. An illegal one is refused."""
        replay = lurd.replay(table.session.level, lurd.read(source))
        commands = [str(Move(direction)) for direction in replay.directions]
        return {"commands": commands, "dropped": replay.dropped}

    def write_progress(self, records: dict[str, Any]) -> str:
        return write_progress(records)

    def read_progress(self, source: bytes) -> dict[str, Any]:
        return read_progress(source)


desk = Sharing()
