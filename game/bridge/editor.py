"""The editor. Every draft is kept until it is deleted, so starting another discards nothing."""

from typing import TypedDict

from game.bridge import speech
from game.bridge.games import Games
from game.bridge.looks import is_classic
from game.bridge.maker import as_job, making
from game.bridge.scenes import Patch, Scene, patch, scene, square_at
from game.bridge.searching import SECONDS, Searched, reporting
from game.bridge.tab import Desk, Job, Tab
from game.core.model import Level
from game.core.rules import Game
from game.errors import LevelError, SnackobanError
from game.formats.collection import read_level
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.formats.link import write_link
from game.formats.sok_writer import write_xsb
from game.levels.shelves import CAMPAIGN, Fraction
from game.make import drafts
from game.make.editing import Editing, Setting, whole_number
from game.make.generator import Difficulty
from game.make.stored_drafts import read_draft, write_draft
from game.play.keeping.games import Origin, Play
from game.play.keeping.records import (
    DRAFT,
    LEVEL,
    TEST,
    DraftRecord,
    digest,
    level_key,
    new_id,
    newest_first,
    now,
    subject,
)
from game.play.keeping.store import Reading
from game.play.session import Session
from game.play.words import sentence
from game.solver import solving

_MOST_NAMED = 4  # of the things that an edit erased


class DraftSettings(TypedDict):
    title: str
    rows: str
    cols: str
    strength: str


class Drafted(TypedDict):
    key: str
    draft: str  # the same for all of a draft's revisions
    revision: str  # differs whenever the board or a setting does
    settings: DraftSettings
    typed: str
    canUndo: bool
    canRedo: bool
    remark: str
    encoding: str  # of the file that it was just read from


class Drawn(Drafted):
    scene: Scene


class Patched(Drafted):
    patch: Patch


class Checked(TypedDict):
    text: str
    fault: str


class DraftChoice(TypedDict):
    key: str
    title: str
    time: int


class Editor(Desk):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._begin(Editing(drafts.BLANK))

    def open(self, key: str) -> Reading[Drawn]:
        """That revision, or else that draft's latest, or else the latest draft, or a blank one."""
        stored = newest_first((yield from self._store.read(DRAFT)))
        draft = subject(key) if ":" in key else key
        for found, record in sorted(stored, key=lambda it: (it[0] != key, subject(it[0]) != draft)):
            try:
                if found != self._key:  # or the undo history would be lost
                    self._begin(Editing(read_draft(record["draft"]), record["typed"]), found)
                return self._drawn()
            except SnackobanError:
                self._store.set_aside(found, record)
        return self.start()

    def start(self) -> Drawn:
        self._begin(Editing(drafts.BLANK))
        return self._drawn()

    def open_file(self, source: bytes, encoding: str) -> Drawn:
        level, remarks, used = read_level(source, encoding or None, unfinished=True)
        return {**self._start_from(level, " ".join(remarks)), "encoding": used or ""}

    def generate(self, difficulty: Difficulty) -> Job[Fraction, Drawn]:
        return self._start_from((yield from as_job(making(difficulty))).level)

    def open_level_in_play(self) -> Drawn:
        return self._start_from(self._tab.session.level)

    def delete(self) -> Reading[Drawn]:
        self._store.remove(self._key, TEST.key(subject(self._key)))
        if self._tab.own.origin.shelf == TEST.key(subject(self._key)):
            yield from Games(self._tab).choose(CAMPAIGN, 0)
        return (yield from self.open(""))

    def others(self) -> Reading[list[DraftChoice]]:
        stored = newest_first((yield from self._store.read(DRAFT)))
        return [
            {"key": key, "title": draft["title"] or "Untitled", "time": draft["time"]}
            for key, draft in stored
            if key != self._key
        ]

    def paint(
        self, spots: list[int], tool: drafts.Tool, name: str, number: str, is_new: bool
    ) -> Drawn | Patched:
        brush = drafts.Brush(tool)
        if tool in ("box", "food"):
            what = "a weight" if tool == "box" else "the points"
            brush = drafts.Brush(tool, name, whole_number(number, what))
        before = self._editing.draft
        squares = [divmod(spot, before.cols) for spot in spots]
        remark = _removal(self._editing.paint(brush, squares, is_new))
        if is_classic(before) != is_classic(after := self._editing.draft):
            return self._changed(remark)  # every box looks different
        self._keep()
        return {**self._drafted(remark), "patch": patch(after, set(squares))}

    def configure(self, setting: Setting, value: str) -> Drawn:
        return self._changed(_removal(self._editing.configure(setting, value)))

    def type_text(self, text: str) -> Drawn:
        self._editing.typed = text
        return self._changed()

    def apply_text(self) -> Drawn:
        return self._changed(" ".join(self._editing.apply_typed()))

    def undo(self) -> Drawn:
        self._editing.undo()
        return self._changed()

    def redo(self) -> Drawn:
        self._editing.redo()
        return self._changed()

    def describe(self, at: int) -> str:
        game = Game(self._editing.draft)
        return speech.describe(game, square_at(game, at))

    def check(self) -> Checked:
        """The draft's input file, and what reading that file finds wrong."""
        text = write_input_file(self._editing.draft)
        try:
            read_input_file(text)
        except LevelError as error:
            return {"text": text, "fault": sentence(error)}
        return {"text": text, "fault": ""}

    def file(self) -> str:
        return self._editing.typed or write_input_file(self._editing.draft)

    def link(self) -> str:
        return write_link(write_input_file(self._sound()))

    def xsb(self) -> str:
        return write_xsb(self._sound())

    def solve(self, seconds: float = SECONDS) -> Job[Searched, str]:
        result = yield from reporting(solving(self._sound(), seconds))
        return f"Yes, in {result.moves} moves: {result.lurd}" if result.lurd else result.reason

    def play_test(self) -> Reading[Drawn]:
        level, drawn = self._sound(), self._changed()
        yield from self._tab.open(Play(Session(level), Origin(TEST.key(subject(self._key)))))
        return drawn

    def save(self) -> Reading[str]:
        """Put it under My levels. Gives the record of the latest other board with its title."""
        level = self._sound()
        own = newest_first((yield from self._store.read(LEVEL, "own")))
        self._tab.shelves.keep(level, "own")
        namesakes = [(key, it["level"]) for key, it in own if it["title"] == level.title]
        is_new = level_key(level) not in dict(namesakes).values()
        return namesakes[0][0] if namesakes and is_new else ""

    def _sound(self) -> Level:
        try:
            return read_input_file(write_input_file(self._editing.unblocked())).level
        except LevelError as error:
            raise SnackobanError(f"Mend this first. {sentence(error)}") from None

    def _begin(self, editing: Editing, key: str = "") -> None:
        self._editing = editing
        self._key = key or DRAFT.key(new_id(), "")
        self._pictured: tuple[Level, Scene] | None = None

    def _start_from(self, level: Level, remark: str = "") -> Drawn:
        self._begin(Editing(drafts.start_from(level)))
        return self._changed(remark)

    def _changed(self, remark: str = "") -> Drawn:
        self._keep()
        return self._drawn(remark)

    def _keep(self) -> None:
        """Each revision has a key of its own, so two tabs on one draft keep both their versions."""
        draft, typed = self._editing.draft, self._editing.typed
        record: DraftRecord = {
            "title": draft.title,
            "draft": write_draft(draft),
            "typed": typed,
            "time": now(),
        }
        self._store.remove(self._key)
        self._key = DRAFT.key(subject(self._key), new_id())
        self._store.write(self._key, record)

    def _drawn(self, remark: str = "") -> Drawn:
        draft = self._editing.draft
        if not self._pictured or self._pictured[0] is not draft:  # typing changes nothing in it
            board = scene(Game(draft))
            board["framed"], board["terrain"] = True, board["terrain"].replace("-", ".")
            self._pictured = draft, board
        return {**self._drafted(remark), "scene": self._pictured[1]}

    def _drafted(self, remark: str) -> Drafted:
        editing, draft = self._editing, self._editing.draft
        return {
            "key": self._key,
            "draft": subject(self._key),
            "revision": digest(write_draft(draft).encode()),
            "settings": {
                "title": draft.title,
                "rows": str(draft.rows),
                "cols": str(draft.cols),
                "strength": str(draft.strength),
            },
            "typed": editing.typed,
            "canUndo": bool(editing.earlier),
            "canRedo": bool(editing.undone),
            "remark": remark,
            "encoding": "",
        }


def _removal(things: list[str]) -> str:
    if len(things) > _MOST_NAMED:
        things[_MOST_NAMED - 1 :] = [f"{len(things) - _MOST_NAMED + 1} more"]
    return f"Removed {', '.join(things)}. Undo takes this back." if things else ""
