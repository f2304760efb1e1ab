"""For each reader, a check of any bytes, and seeds that pass it.

A check lets the reader refuse its input. Any other exception, or a later refusal of what we wrote
ourselves, is a fault.
"""

import base64
import zlib
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice

from game import (
    CommandError,
    Run,
    Session,
    SnackobanError,
    read_input_file,
    transcript,
    write_collection,
    write_input_file,
)
from game.core.rules import Game
from game.core.symbols import board_symbols, box_symbol, food_letters
from game.formats import lurd
from game.formats.collection import read_collection
from game.formats.link import read_link, write_link
from game.formats.sok_writer import write_xsb
from game.keeping.games import read_game, write_step
from game.keeping.progress import read_progress, write_progress
from game.keeping.records import level_key
from game.make.drafts import Brush, paint, resize
from game.make.stored_drafts import read_draft, write_draft
from game.play.completion import complete
from tests.fuzz import seeds

_SMALL = 2500  # squares or moves; more are read, but playing them would only slow the fuzzer


def try_reader(check, data):
    with suppress(SnackobanError):
        check(data)


@contextmanager
def accepted():
    """From here on the input is sound, so a refusal is a fault too."""
    try:
        yield
    except SnackobanError as error:
        raise AssertionError(f"refused after it was accepted: {error}") from error


def as_text(data):
    """Any string that the page could pass, half characters too."""
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def assert_writes_back(level):
    assert read_input_file(write_input_file(level)).level == level


def input_file(data):
    file = read_input_file(data)
    with accepted():
        assert_writes_back(file.level)
        if file.level.rows * file.level.cols <= _SMALL:
            rewritten = write_input_file(file.level, file.commands())
            assert transcript(rewritten) == "".join(Run(file))


def commands(data):
    session = Session(seeds.LEVEL)
    for line in as_text(data).split("\n"):
        with suppress(CommandError):
            session.send(line)
        with accepted():
            assert len(complete(line, seeds.LEVEL)) <= 6
    with accepted():
        assert transcript(session.input_file().encode()) == session.transcript()
        assert_stores(session)


def collection(data):
    for entry in islice(read_collection(data).entries, 8):
        if entry.fault:
            continue
        with accepted():
            level = entry.level()
        if level.rows * level.cols <= _SMALL:
            with accepted():
                assert_writes_back(level)
            picture = write_xsb(level)
            with accepted():
                (again,) = read_collection(picture).entries
                if not level.notes and not again.remarks:
                    assert len(again.level().boxes) == len(level.boxes)


def pack(data):
    read = read_collection(data)
    sound = [entry.level() for entry in read if not entry.fault]
    if all(level.rows * level.cols <= _SMALL for level in sound):
        with accepted():
            written = write_collection(read, "pack")
            if sound:
                saved = read_collection(written.text)
                assert [entry.level() for entry in saved if not entry.fault] == sound


def moves(data):
    replay = lurd.replay(seeds.LEVEL, lurd.read(data)[:_SMALL])
    with accepted():
        assert lurd.read(replay.lurd) == replay.directions
        session = Session(seeds.LEVEL)
        session.send(*map(str, lurd.commands(replay.directions)))
        assert lurd.write(entry.outcome for entry in session.log) == replay.lurd


def link(data):
    """The bytes are tried as a link and as its content, since a checksum stops most changes."""
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    with suppress(SnackobanError):
        assert read_link(f"1.{packed}").encode() == data
    text = read_link(as_text(data))
    with accepted():
        assert read_link(write_link(text)) == text


def assert_stores(session):
    steps = list(map(write_step, session.steps))
    again = read_game(write_input_file(session.level), steps, session.cursor)
    assert (again.steps, again.transcript()) == (session.steps, session.transcript())


def stored_game(data):
    """The first byte is the cursor, and semicolons part the steps."""
    steps = as_text(data[1:]).split(";")
    session = read_game(write_input_file(seeds.LEVEL), steps, sum(data[:1]) - ord("0"))
    with accepted():
        cursor, text = session.cursor, session.transcript()
        assert_stores(session)
        while session.redo():
            pass
        assert transcript(session.input_file().encode()) == session.transcript()
        while session.undo():
            pass
        for _ in range(cursor):
            session.redo()
        assert session.transcript() == text


def draft(data):
    level = read_draft(as_text(data))
    with accepted():
        game = Game(level)
        assert board_symbols(game, food_letters(game))
        assert all(box_symbol(game, box) for box in range(len(level.boxes)))
        edited = paint(resize(level, 4, 4), Brush("box"), (1, 1))
        assert read_draft(write_draft(edited)) == edited
        assert level_key(read_draft(write_draft(level))) == level_key(replace(level, title=""))
    read_input_file(write_input_file(level))


def progress(data):
    records, _ = read_progress(data)
    with accepted():
        assert read_progress(write_progress(records)) == (records, 0)


READERS = {
    "input": (input_file, seeds.input_files),
    "commands": (commands, seeds.scripts),
    "sok": (collection, seeds.text_collections),
    "slc": (collection, seeds.xml_collections),
    "pack": (pack, seeds.packs),
    "lurd": (moves, seeds.moves),
    "link": (link, seeds.links),
    "game": (stored_game, seeds.stored_games),
    "draft": (draft, seeds.drafts),
    "progress": (progress, seeds.progress_files),
}
