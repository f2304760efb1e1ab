"""Where a level stands, found without reading a collection's file or the whole campaign."""

from dataclasses import replace
from typing import NamedTuple

from game.core.model import Level
from game.formats.input_file import read_input_file
from game.formats.link import day_fragment
from game.keeping.games import NOWHERE, Address
from game.keeping.records import INDEX, LevelRecord, level_key, subject
from game.keeping.store import Reading, Store
from game.levels.campaign import campaign, chapters
from game.library.dailies import day_of
from game.library.kinds import SINGLES, ShelfKind, kind_of
from game.library.pars import NO_PAR, KeptPar, can_have_par, kept_par
from game.library.shelves import shelved_collections
from game.library.singles import single_levels

# Earlier releases put these under generated levels. They teach no rule, and some tell the trick.
_RETIRED_NOTES = (
    "Cover every target, and take the snacks along.",
    "Some boxes must move together, as a row.",
    "Some boxes are too heavy to share a push.",
    "The quickest win crushes a snack. Find one that saves it.",
    "Monday’s warm-up: two boxes and one twist.",
    "Tuesday’s rescue.",
    "Wednesday’s rows.",
    "Friday’s mirror: left and right look alike.",
    "Saturday’s tight squeeze.",
    "Sunday’s feast: a large room, and plenty to eat.",
)


class Place(NamedTuple):
    """What the Play view says of where a level stands."""

    kind: ShelfKind = ShelfKind.NONE
    address: Address = NOWHERE
    words: str = ""
    is_last: bool = False  # of the shelf's levels that can be played
    par: int = 0
    solution: tuple[str, ...] = ()  # in par
    seeks_par: bool = False  # whether the level should have a par, but comes with none
    is_par_proved: bool = True
    is_authors_par: bool = False
    beaten_par: int = 0  # the par before the player, as the level's author, beat it
    counts_food: bool = True  # false where no win can carry it all
    day: str = ""  # of a daily puzzle
    fragment: str = ""  # the short address of a level that ships with the game
    ends_chapter: bool = False
    title: str = ""  # the level's, which may follow its collection's name

    def without_par(self) -> "Place":
        """All that stays the same while a par is being found."""
        return _with(self, NO_PAR)


def locate(store: Store, level: str, address: Address) -> Reading[Place]:
    """Where the level with this key stands now. `address` is where it last stood.

    It looks on that shelf first, and then in the campaign, the single levels and the collections.
    """
    kind = kind_of(address.shelf)
    place = None
    if kind is ShelfKind.COLLECTION:
        place = yield from _in_collection(store, address)
    elif kind in SINGLES:
        place = yield from _among_singles(store, level, kind, address)
    place = place or _in_campaign(level, address.number)
    if place:
        return place
    for other in SINGLES:
        if other is not kind:
            place = yield from _among_singles(store, level, other)
            if place:
                return place
    for key, index in (yield from store.read(INDEX)).items():
        if level in index["levels"]:
            found = Address(subject(key), index["levels"].index(level))
            place = yield from _in_collection(store, found)
            if place:
                return place
    # A collection may be opened again, so a level keeps its address there.
    return Place(address=address if kind is ShelfKind.COLLECTION else NOWHERE)


def with_present_words(level: Level, place: Place) -> Level:
    """The level under its place's title, and with the note and the idea that it has today.

    A stored game or a link holds those of the release that made it.
    """
    if place.kind is ShelfKind.CAMPAIGN:
        shipped = campaign()[place.address.number].level
        return replace(level, title=place.title, notes=shipped.notes, idea=shipped.idea)
    notes = level.notes
    for retired in _RETIRED_NOTES:
        notes = notes.replace(retired, "").strip()
    return replace(level, title=place.title, notes=notes)


def with_par(store: Store, place: Place, level: Level, key: str) -> Reading[Place]:
    """The place, with any par that has been found for a level that comes with none."""
    if place.par or not can_have_par(level):
        return place
    return _with(place, (yield from kept_par(store, key)))._replace(seeks_par=True)


def _with(place: Place, par: KeptPar) -> Place:
    return place._replace(
        par=par["moves"],
        solution=tuple(par["solution"]) if par["moves"] else (),
        is_par_proved=par["isProved"],
        is_authors_par=par["isAuthors"],
        beaten_par=par["beaten"],
        counts_food=par["countsFood"],
    )


def _in_collection(store: Store, address: Address) -> Reading[Place | None]:
    shelved = (yield from shelved_collections(store)).get(address.shelf)
    if not shelved:
        return None
    record = shelved.record
    following = address.number + 1
    is_last = following >= record["count"]
    index = yield from store.get(INDEX, INDEX.key(address.shelf))
    if index:
        is_last = not any(index["levels"][following:])
    words = _place_words(record["title"] + shelved.suffix, address.number, record["count"])
    return Place(ShelfKind.COLLECTION, address, words, is_last)


def _in_campaign(level: str, likely: int) -> Place | None:
    stages = [(chapter, stage) for chapter in chapters() for stage in chapter.stages]
    numbers = list(range(len(stages)))
    if likely in numbers:
        numbers.insert(0, likely)  # tried first, since reading all the files would slow the start
    for number in numbers:
        chapter, stage = stages[number]
        if level_key(stage.level) == level:
            return Place(
                ShelfKind.CAMPAIGN,
                Address(ShelfKind.CAMPAIGN, number),
                _place_words(chapter.title, chapter.stages.index(stage), len(chapter.stages)),
                is_last=number == len(stages) - 1,
                par=stage.par,
                solution=tuple(stage.solution),
                fragment=stage.name,
                ends_chapter=stage is chapter.stages[-1],
            )
    return None


def _among_singles(
    store: Store, level: str, kind: ShelfKind, likely: Address = NOWHERE
) -> Reading[Place | None]:
    records = yield from single_levels(store, kind)
    numbers = [number for number, (_, record) in enumerate(records) if record["level"] == level]
    if not numbers:
        return None
    number = likely.number if likely.number in numbers else numbers[0]
    key, record = records[number]
    if kind is ShelfKind.DAILY:
        words = f"Daily · {day_of(key)}"
    elif kind is ShelfKind.ENDLESS:
        words = f"Endless · {number + 1:,}"
        if record.get("difficulty"):
            words += f" · {record['difficulty']}"
    else:
        words = _place_words(SINGLES[kind], number, len(records))
    is_last = number == len(records) - 1
    address = Address(kind, number)
    place = Place(kind, address, words, is_last, record["par"], _solution(record))
    day = day_of(key)
    return place._replace(day=day, fragment=day_fragment(day)) if day else place


def _solution(record: LevelRecord) -> tuple[str, ...]:
    if not record["par"]:
        return ()
    return tuple(command.strip() for command in read_input_file(record["source"]).commands())


def _place_words(title: str, number: int, count: int) -> str:
    return f"{title} · {number + 1:,} of {count:,}"
