"""The editor. Every draft is kept until it is deleted, so starting another discards nothing."""

from dataclasses import replace
from typing import Literal, TypedDict

from game.bridge.display import survey
from game.bridge.display.findings import (
    Findings,
    findings,
    quick_check,
    reporting_findings,
    sharing_warning,
)
from game.bridge.display.scenes import Patch, Scene, patch, scene, square_at
from game.bridge.requests.games import GamesRequests
from game.bridge.requests.maker import making_at_random
from game.bridge.searching import MEGABYTES, SECONDS
from game.bridge.tab import RequestGroup, Tab
from game.core.model import Level
from game.core.rules import Game
from game.errors import SnackobanError
from game.formats import lurd
from game.formats.collection import read_level
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.formats.sok_writer import write_xsb
from game.keeping.records import (
    DRAFT,
    DraftRecord,
    digest,
    level_key,
    new_id,
    newest_first,
    now,
    subject,
)
from game.keeping.store import Job, Reading
from game.library.kinds import ShelfKind
from game.library.par_finding import known_wins, settle_drafts_par
from game.library.pars import can_have_par, kept_par, level_link
from game.library.singles import add_single, single_levels
from game.library.titles import UNTITLED
from game.make import drafts
from game.make.editing import Editing, Setting, whole_number
from game.make.faults import first_fault
from game.make.generator import Difficulty
from game.make.measuring import measuring
from game.make.stored_drafts import read_draft, write_draft
from game.play.names import WAYS, looks_classic
from game.play.words import sentence

_MOST_NAMED = 4  # of the things that an edit erased
_WAYS = {word: way for way, word in WAYS.items()}


class DraftSettings(TypedDict):
    title: str
    idea: str
    rows: str
    cols: str
    strength: str


class DraftDetails(TypedDict):
    """All that the page shows of a draft, but for its board."""

    key: str  # of its record, which is a new one after each edit
    draft: str  # the same for all of a draft's revisions
    revision: str  # differs whenever the board or a setting does
    puzzle: str  # likewise, but a new title leaves it as it is
    settings: DraftSettings
    usualWeight: str  # of a new box
    typed: str  # level text that has not yet been applied
    canUndo: bool
    canRedo: bool
    remark: str  # on the latest edit
    encoding: str  # of the file that it was just read from


class WholeDraft(DraftDetails):
    """A draft with its whole board."""

    scene: Scene


class PatchedDraft(DraftDetails):
    """A draft with only the squares that a stroke has changed."""

    patch: Patch


class Proofread(TypedDict):
    text: str  # the draft as an input file
    fault: str


class DraftChoice(TypedDict):
    key: str
    title: str
    time: int


class Predecessor(TypedDict):
    """One of My levels that a newly saved one may be meant to replace."""

    record: str
    title: str


class EditorRequests(RequestGroup):
    _saved: str  # see `DraftRecord.saved`

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._begin(Editing(drafts.BLANK))

    def open(self, key: str) -> Reading[WholeDraft]:
        """Open the revision with this key, or a draft by its name alone.

        If that is gone, it opens the latest draft, or else a blank one.
        """
        stored = newest_first((yield from self._store.read(DRAFT)))
        if key == subject(self._key):
            key = self._key  # this tab's own revision, though another tab may have a later one
        draft = subject(key) if ":" in key else key
        exact = [(found, record) for found, record in stored if found == key]
        same_draft = [(found, record) for found, record in stored if subject(found) == draft]
        best_first = dict([*exact, *same_draft, *stored])  # a dict, so that each is tried once
        for found, record in best_first.items():
            try:
                if found != self._key:  # or the undo history would be lost
                    editing = Editing(read_draft(record["draft"]), record["typed"])
                    self._begin(editing, found, record.get("saved", ""))
                return self._whole()
            except SnackobanError:
                self._store.set_aside(found, record)
        return self.start()

    def start(self) -> WholeDraft:
        self._begin(Editing(drafts.BLANK))
        return self._whole()

    def open_file(self, source: bytes, encoding: str) -> WholeDraft:
        read = read_level(source, encoding or None, unfinished=True)
        whole = self._start_from(read.level, " ".join(read.remarks))
        return {**whole, "encoding": read.encoding or ""}

    def generate(self, difficulty: Difficulty) -> Job[float, WholeDraft]:
        made = yield from making_at_random(difficulty)
        return self._start_from(made.level)

    def open_level_in_play(self) -> Reading[WholeDraft]:
        """The draft that the level in view came from, or one just like it, or else a new one."""
        tab = self._tab
        fresh = drafts.start_from(tab.session.level)
        saved = ""
        if tab.place.kind is ShelfKind.OWN:
            own = yield from single_levels(self._store, ShelfKind.OWN)
            saved = next((key for key, it in own if it["level"] == tab.game.level_key), "")
        tested = tab.role.play_test.draft if tab.role.play_test else ""
        written = write_draft(fresh)
        stored = newest_first((yield from self._store.read(DRAFT)))
        origins = [tested for key, _ in stored if subject(key) == tested]
        origins += [key for key, it in stored if saved and it.get("saved") == saved]
        origins += [key for key, it in stored if it["draft"] == written]
        if not origins:
            self._begin(Editing(fresh), saved=saved)
            return self._changed()
        yield from self.open(origins[0])
        has_changed = write_draft(self._editing.draft) != written
        return self._whole("This is its draft, which has changed since." if has_changed else "")

    def delete(self) -> Reading[WholeDraft]:
        self._store.remove(self._key)
        play_test = self._tab.role.play_test
        if play_test and play_test.draft == subject(self._key):
            yield from GamesRequests(self._tab).go_on()
        return (yield from self.open(""))

    def others(self) -> Reading[list[DraftChoice]]:
        stored = newest_first((yield from self._store.read(DRAFT)))
        return [
            {"key": key, "title": draft["title"] or "Untitled", "time": draft["time"]}
            for key, draft in stored
            if key != self._key
        ]

    def paint(
        self,
        spots: list[int],
        tool: drafts.Tool,
        name: str,
        number: str,
        is_new: bool,
        width: int | None = None,
    ) -> WholeDraft | PatchedDraft:
        """Paint a stroke, or a further part of one.

        `width` is that of the board on the screen, which may not yet show the latest resize.
        """
        before = self._editing.draft
        squares = [divmod(spot, width or before.cols) for spot in spots]
        brush = _brush(before, tool, name, number)
        remark = _removal(self._editing.paint(brush, squares, is_new))
        after = self._editing.draft
        if looks_classic(before) != looks_classic(after):
            return self._changed(remark)  # every box looks different
        self._keep()
        return {**self._details(remark), "patch": patch(after, set(squares))}

    def configure(self, setting: Setting, value: str) -> WholeDraft:
        return self._changed(_removal(self._editing.configure(setting, value)))

    def shift(self, way: Literal["up", "down", "left", "right"]) -> WholeDraft:
        return self._changed(_removal(self._editing.shift(_WAYS[way])))

    def type_text(self, text: str) -> WholeDraft:
        self._editing.typed = text
        return self._changed()

    def apply_text(self) -> WholeDraft:
        return self._changed(" ".join(self._editing.apply_typed()))

    def undo(self) -> WholeDraft:
        self._editing.undo()
        return self._changed()

    def redo(self) -> WholeDraft:
        self._editing.redo()
        return self._changed()

    def describe(self, at: int) -> str:
        game = Game(self._editing.draft)
        return survey.describe(game, square_at(game, at))

    def proofread(self) -> Proofread:
        draft = self._editing.draft
        return {"text": write_input_file(draft), "fault": first_fault(draft)}

    def check(self) -> Job[None, Findings | None]:
        """Whether the draft can be won, as far as a moment's search tells. None for a fault."""
        if first_fault(self._editing.draft):
            return None
        found = yield from quick_check(self._store, self._editing.draft)
        answer = findings(found)
        if found.win_with_food.is_possible is None:
            answer["summary"] += " Measure searches for longer."
        return answer

    def measure(self) -> Job[Findings, Findings]:
        level = self._checked_level()
        par = None
        if (yield from kept_par(self._store, level_key(level)))["moves"]:
            par = (yield from settle_drafts_par(self._store, level)).par
        wins = yield from known_wins(self._store, level)
        search = measuring(level, SECONDS, megabytes=MEGABYTES, saved_games=wins)
        return (yield from reporting_findings(search, par))

    def file(self) -> str:
        return self._editing.typed or write_input_file(self._editing.draft)

    def warning(self) -> Job[None, str]:
        """What the author should know before they share the draft."""
        return (yield from sharing_warning(self._store, self._checked_level()))

    def link(self) -> Job[None, str]:
        level = self._checked_level()
        if can_have_par(level) and (yield from known_wins(self._store, level)):
            yield from settle_drafts_par(self._store, level)  # the author's win may be the par
        return (yield from level_link(self._store, level))

    def xsb(self) -> str:
        return write_xsb(self._checked_level())

    def play_test(self) -> Reading[WholeDraft]:
        yield from self._tab.play_test(self._checked_level(), subject(self._key))
        return self._changed()  # this stores even a blank draft, so that there is one to return to

    def watch(self, moves: str, name: str) -> Reading[None]:
        """Play a win that was found, given in LURD, as a visit within a play-test."""
        commands = lurd.step_commands(lurd.read(moves))
        yield from self._tab.play_test(self._checked_level(), subject(self._key))
        game = self._tab.game.continued(commands, "solver")
        yield from self._tab.visit(game, sentence(name), is_watched=True)

    def save(self) -> Reading[Predecessor | None]:
        """Put the draft under My levels. If only its words have changed, it updates its level.

        Otherwise it gives any level that it came from, or that has its board or its title.
        """
        level = self._checked_level()
        own = dict(reversed((yield from single_levels(self._store, ShelfKind.OWN))))
        same_board = [key for key, it in own.items() if it["level"] == level_key(level)]
        same_title = [key for key, it in own.items() if it["title"] == level.title]
        candidates = [self._saved] if self._saved in own else [*same_board, *same_title]
        earlier = candidates[0] if candidates else ""
        is_update = earlier == self._saved and earlier in same_board
        self._saved = yield from add_single(self._store, level, ShelfKind.OWN, after=earlier)
        self._keep()
        if not earlier or self._saved in own:
            return None
        if is_update:
            self._store.remove(earlier)
            return None
        return {"record": earlier, "title": own[earlier]["title"] or UNTITLED}

    def _checked_level(self) -> Level:
        """The draft as its file reads back. One with a fault is refused."""
        self._editing.require_applied()
        if fault := first_fault(self._editing.draft):
            raise SnackobanError(f"Mend this first. {fault}")
        return read_input_file(write_input_file(self._editing.draft)).level

    def _begin(self, editing: Editing, key: str = "", saved: str = "") -> None:
        self._editing = editing
        self._saved = saved
        self._key = key or DRAFT.key(new_id(), "")
        self._scene_cache: tuple[Level, Scene] | None = None

    def _start_from(self, level: Level, remark: str = "") -> WholeDraft:
        self._begin(Editing(drafts.start_from(level)))
        return self._changed(remark)

    def _changed(self, remark: str = "") -> WholeDraft:
        self._keep()
        return self._whole(remark)

    def _keep(self) -> None:
        """Store the draft under a new key, so that two tabs on one draft keep both versions."""
        draft, typed = self._editing.draft, self._editing.typed
        record: DraftRecord = {
            "title": draft.title,
            "draft": write_draft(draft),
            "typed": typed,
            "time": now(),
            "saved": self._saved,
        }
        self._store.remove(self._key)
        self._key = DRAFT.key(subject(self._key), new_id())
        self._store.write(self._key, record)

    def _whole(self, remark: str = "") -> WholeDraft:
        draft = self._editing.draft
        # Typing changes nothing on the board, and the scene of a large one is slow to make.
        if not self._scene_cache or self._scene_cache[0] is not draft:
            board = scene(Game(draft))
            # Play hides what the player cannot reach, but an author can paint anywhere.
            board["framed"] = True
            board["terrain"] = board["terrain"].replace("-", ".")
            self._scene_cache = draft, board
        return {**self._details(remark), "scene": self._scene_cache[1]}

    def _details(self, remark: str) -> DraftDetails:
        editing, draft = self._editing, self._editing.draft
        puzzle = replace(draft, title="", author="", notes="", idea="")
        return {
            "key": self._key,
            "draft": subject(self._key),
            "revision": digest(write_draft(draft).encode()),
            "puzzle": digest(write_draft(puzzle).encode()),
            "settings": {
                "title": draft.title,
                "idea": draft.idea,
                "rows": str(draft.rows),
                "cols": str(draft.cols),
                "strength": str(draft.strength),
            },
            "usualWeight": str(drafts.usual_weight(draft)),
            "typed": editing.typed,
            "canUndo": bool(editing.earlier),
            "canRedo": bool(editing.undone),
            "remark": remark,
            "encoding": "",
        }


def _brush(draft: Level, tool: drafts.Tool, name: str, number: str) -> drafts.Brush:
    if tool == "food":
        return drafts.Brush(tool, name, whole_number(number, "the points"))
    if tool == "box":
        weight = whole_number(number, "a weight") if number.strip() else drafts.usual_weight(draft)
        return drafts.Brush(tool, name, weight)
    return drafts.Brush(tool)


def _removal(things: list[str]) -> str:
    """A remark on the things that an edit erased in passing, if it erased any."""
    if len(things) > _MOST_NAMED:
        named = things[: _MOST_NAMED - 1]
        things = [*named, f"{len(things) - len(named)} more"]
    return f"Removed {', '.join(things)}. Undo takes this back." if things else ""
