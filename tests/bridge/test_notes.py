"""A level's note, which is always shown, and its idea, which waits for a hint."""

import json
from dataclasses import replace

from game import read_input_file, write_input_file
from game.formats.collection import read_collection, read_level
from game.formats.collection_writer import write_collection
from game.formats.link import read_link
from game.formats.pack_writer import write_pack
from game.levels.campaign import campaign
from game.make.stored_drafts import read_draft, write_draft
from tests.bridge.page import Page, Storage
from tests.support import draw

IDEA = "Mind the <size> of it: go round."
ROOM = draw("=@.+ .... ....")


def test_an_idea_travels_in_a_file_and_in_a_pack():
    for title in "Room", "":
        level = replace(ROOM, title=title, idea=IDEA)
        pack = read_collection(write_pack("Two", "", [(level, []), (level, [])]))
        read = [read_input_file(write_input_file(level)).level, *(it.level() for it in pack)]
        assert [(it.title, it.notes, it.idea) for it in read] == 3 * [(title, "", IDEA)]
        # An earlier release takes a first line that it does not know for the title.
        assert not write_input_file(level).startswith("Idea")


def test_an_idea_is_written_in_the_editor_and_travels_in_its_link():
    page = Page().open(ROOM)
    puzzle = page.ask("editor.open_level_in_play")["puzzle"]
    for typed in IDEA[:4], IDEA:
        draft = page.ask("editor.configure", setting="idea", value=typed)
    assert draft["puzzle"] == puzzle
    assert page.reload().ask("editor.open", key=draft["key"])["settings"]["idea"] == IDEA
    assert read_input_file(read_link(page.ask("editor.link"))).level.idea == IDEA
    assert page.ask("editor.undo")["settings"]["idea"] == ""


def test_a_classic_level_s_idea_is_kept_in_a_saved_collection():
    classic = read_level("#####\n#@$.#\n#####").level
    saved = write_collection(
        read_collection(write_pack("", "", [(replace(classic, idea=IDEA), [])]))
    )
    assert [it.level().idea for it in read_collection(saved.text)] == [IDEA]


def test_a_new_link_brings_a_new_idea_to_a_game_that_has_begun():
    page = Page().open(replace(ROOM, idea="Think.")).walk("d").reload()
    page.open(replace(ROOM, title="", idea=IDEA)).ask("assist.hint")
    assert page.status["hintView"]["words"] == IDEA


def test_a_draft_from_before_ideas_opens():
    fields = json.loads(write_draft(ROOM))
    del fields["idea"]
    assert read_draft(json.dumps(fields)) == ROOM


def test_a_stored_game_or_a_link_does_not_bring_back_a_note_that_gave_the_trick_away():
    level = next(it.level for it in campaign() if it.level.title == "Scenic Route")
    released = write_input_file(replace(level, notes=level.idea, idea=""))
    page = Page().open(read_input_file(released).level).walk("l")
    assert page.about["notes"] == ""
    storage = Storage()
    for key, record in page.storage.items():
        storage[key] = {**record, "source": released} if "source" in record else record
    reopened = Page(storage)
    assert (reopened.status["moves"], reopened.about["notes"]) == (1, "")
    reopened.ask("assist.hint")
    assert reopened.status["hintView"]["words"] == level.idea


def test_a_generated_level_of_an_earlier_release_loses_its_note_and_an_authors_keeps_it():
    generated = replace(ROOM, notes="Wednesday’s rows. Some boxes must move together, as a row.")
    assert Page().open(generated).about["notes"] == ""
    assert Page().open(replace(ROOM, notes="For Ann.")).about["notes"] == "For Ann."
