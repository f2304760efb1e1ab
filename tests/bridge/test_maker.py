"""Endless play."""

import pytest

from game.bridge.requests.maker import MakerRequests
from game.keeping.store import Read
from game.make.generator import DIFFICULTIES, Generated, book
from tests.bridge.page import Page
from tests.generator.promises import check, fewest_by_solver
from tests.support import draw


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """A quick generator, each of whose levels is a corridor one square longer than the last."""
    levels = []

    def generating(seed, difficulty):
        yield from (0.0, 0.5)
        length = len(levels) + 1
        level = draw(f"=@{'.' * length}+ ...{'.' * length} ...{'.' * length}", title="Made")
        levels.append(Generated(level, ["MOVE E 1"] * (length + 1), difficulty, None))
        return levels[-1]

    monkeypatch.setattr("game.bridge.requests.maker.generating", generating)
    return levels


def endless(page, difficulty="easy", is_next=False):
    page.ask("maker.endless", difficulty=difficulty, is_next=is_next)
    return page.about["place"]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_first_level_needs_no_making_and_names_its_difficulty(made, difficulty):
    page = Page()
    assert (endless(page, difficulty), made) == (f"Endless · 1 · {difficulty}", [])
    assert page.cards("endless")[0]["detail"] == difficulty.capitalize()
    check(book.starter(difficulty), fewest_by_solver)


def test_an_unplayed_level_is_offered_before_another_is_made(made):
    page = Page()
    assert endless(page) == endless(page) == "Endless · 1 · easy"
    assert endless(page, "hard") == "Endless · 2 · hard"
    assert (endless(page), made) == ("Endless · 1 · easy", [])
    assert (endless(page.walk("r")), len(made)) == ("Endless · 3 · easy", 1)


def test_skipping_never_comes_back_to_a_level_that_was_skipped():
    page = Page()
    places = [endless(page), endless(page, is_next=True), endless(page, is_next=True)]
    assert places == [f"Endless · {number} · easy" for number in (1, 2, 3)]


def test_a_prepared_level_outlasts_a_reload_and_is_played_without_a_wait(made):
    page = Page()
    endless(page)
    for _ in range(2):
        page.ask("maker.prepare", difficulty="easy")
    page = page.reload().send(*book.starter("easy").solution)
    assert page.status["victory"]["next"]["label"] == "Next level"
    assert (endless(page, is_next=True), len(made), page.progress) == ("Endless · 2 · easy", 1, [])


def test_a_level_that_is_made_does_not_replace_one_chosen_meanwhile(made):
    page = Page()
    endless(page)
    job, found = MakerRequests(page.bridge.tab).endless("easy", is_next=True), None
    with pytest.raises(StopIteration):
        while True:
            step = job.send(found)
            if isinstance(step, Read):
                page.ask("games.settings")  # whose reply takes the job's writes to storage
                found = page.storage.find(**step.query)
            else:
                found = page.ask("games.choose", shelf="campaign", index=3)
    assert (len(made), page.bridge.tab.place.address) == (1, ("campaign", 3))


def test_the_setting_travels_in_an_export():
    page = Page()
    assert page.ask("maker.difficulty") is None
    page.ask("maker.set_difficulty", difficulty="hard")
    assert Page().take(page.export()).ask("maker.difficulty") == "hard"


def test_the_editor_starts_from_a_generated_level():
    assert Page().ask("editor.generate", difficulty="easy")["settings"]["title"] == "Made"


def test_a_new_level_is_made_if_the_first_was_won_and_its_card_deleted(made):
    page = Page()
    endless(page)
    page.ask("maker.prepare", difficulty="easy")
    page.send(*book.starter("easy").solution).ask("games.choose", shelf="campaign", index=1)
    for card in page.cards("endless"):
        page.ask("library.delete_level", record=card["record"])
    assert (endless(page), page.about["title"], len(made)) == ("Endless · 1 · easy", "Made", 2)


def test_continue_offers_the_difficulty_that_was_chosen_last():
    page = Page()
    endless(page)
    page.ask("maker.prepare", difficulty="easy")
    page.send(*book.starter("easy").solution).ask("maker.set_difficulty", difficulty="medium")
    page.ask("maker.prepare", difficulty="medium")
    page.ask("games.go_on")
    assert page.about["place"] == "Endless · 3 · medium"
