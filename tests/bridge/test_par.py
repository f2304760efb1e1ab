"""The par of a level that comes with none: on the author's page, and on a friend's."""

import json
from dataclasses import replace
from functools import cache

import pytest

from game import Session, find_par, read_input_file, write_input_file, write_pack
from game.core.work import finish
from game.formats import lurd
from game.formats.input_writer import write_commands
from game.formats.link import write_link
from game.formats.listing import SavedGame
from game.solver import par, solve
from tests.bridge.page import Page
from tests.bridge.test_packs import STEW, play, save_own
from tests.drawn import drawn_file
from tests.support import draw

FOUR = read_input_file("""Title: Four
<size> 7 8 </size>
<box> (2,2) a 50 (2,4) b 50 (4,2) c 50 (4,4) d 50 </box>
<target> (1,5) (3,5) (5,5) (5,2) </target>
<food> "pie" 5 (0,7) "jam" 5 (6,0) "bun" 5 (6,7) </food>
<player> (3,1) 100 </player>""").level
SEALED = draw("=@+#a ....# b....", title="Sealed")
ASIDE = draw("=.@+ a... ....", title="Aside")  # 2 moves win, and 4 with the snack


@cache
def found_on_four():
    return finish(par.finding_par(FOUR))


@pytest.fixture
def four(monkeypatch):
    """A win on FOUR in par, and one that loses food. Its search is made once, for speed."""

    def finding_par(level, saved_games=()):
        yield
        return par.with_saved_games(found_on_four(), level, saved_games)

    monkeypatch.setattr("game.library.par_finding.finding_par", finding_par)
    monkeypatch.setattr("game.make.measuring.finding_par", finding_par)
    monkeypatch.setattr("game.library.par_finding._EARLIER_MEGABYTES", 1)
    session = Session(FOUR)
    session.send(*found_on_four().par.solution)
    return lurd.write(entry.outcome for entry in session.log), solve(FOUR).lurd


@pytest.fixture
def weak_search(monkeypatch):
    """The search on STEW finds only the win that it is set to, if any."""

    def set_to(moves):
        def finding_par(level):
            yield
            found = par.with_saved_games(par.ParFinding(), level, [SavedGame("", moves)])
            return found._replace(par=found.par and found.par._replace(is_authors=False))

        monkeypatch.setattr("game.library.par_finding.finding_par", finding_par)

    return set_to


def par_of(page):
    page.ask("par.find")
    return page.status["par"]


def friends_of(author):
    """A fresh profile for each way to pass on the author's first level."""
    author.ask("editor.open", key="")
    pasted = Page()
    shelf = pasted.add(author.ask("packs.file", shelf="own")["text"], name="")
    pasted.ask("games.choose", shelf=shelf, index=0)
    links = [
        author.ask("share.link", with_moves=False),
        author.ask("editor.link"),
        author.ask("packs.link", shelf="own")["link"],
    ]
    return [pasted, *(Page(link=link) for link in links)]


def author_of(level):
    author = Page()
    save_own(author, level)
    author.ask("games.choose", shelf="own", index=0)
    return author


def commands(moves):
    return [str(move) for move in lurd.commands(lurd.read(moves))]


def with_earlier_par(page, moves, is_proved=False):
    """The page as it would be had an earlier release stored this win as the par."""
    value = {"moves": len(moves), "solution": commands(moves), "isProved": is_proved}
    key = f"preference:par-{page.about['key']}:0"
    page.storage[key] = {"value": json.dumps(value | {"isSearched": True}), "time": 1}
    return page.reload()


def with_earlier_pack(level, moves):
    page = Page()
    pack = write_pack("Old", "", [(level, [SavedGame(f"Solution {len(moves)}/9", moves)])])
    page.ask("games.choose", shelf=page.add(pack), index=0)
    return page


def with_earlier_link(level, moves):
    return Page(link=write_link(write_input_file(level) + write_commands(commands(moves))))


def test_a_level_that_was_never_played_has_a_par_for_a_friend(four):
    best, _ = four
    for friend in friends_of(author_of(FOUR)):
        assert (par_of(friend), friend.status["isAuthorsPar"]) == (37, False)
    assert play(friend, best) == [True, True, True]
    assert "A shorter one may exist." in friend.status["victory"]["score"]


def test_neither_a_watched_short_cut_nor_a_longer_win_becomes_par(four):
    best, short_cut = four
    author = author_of(FOUR)
    author.walk("lr" + best).ask("editor.watch", moves=short_cut, name="the short cut")
    author.watch_to_the_end()
    unsearched = Page()
    unsearched.ask(
        "games.choose", shelf=unsearched.add(author.ask("packs.save", shelf="own")["text"]), index=0
    )
    assert [par_of(page) for page in (unsearched, author, *friends_of(author))] == [37] * 6


def test_a_par_that_lost_food_is_mended_whether_stored_or_shared(four):
    _, short_cut = four
    stored = with_earlier_par(author_of(FOUR), short_cut)
    for page in stored, with_earlier_pack(FOUR, short_cut), with_earlier_link(FOUR, short_cut):
        assert par_of(page) == 37


def test_a_card_has_its_par_mended_without_the_level_being_opened(four):
    best, short_cut = four
    page = with_earlier_par(author_of(FOUR).walk(best), short_cut)
    assert page.cards("own")[0]["awaitsPar"]
    page.ask("par.find_on_shelf", shelf="own", indexes=[0])
    assert [(it["stars"], it["awaitsPar"]) for it in page.cards("own")] == [(3, False)]


def test_any_other_par_that_was_stored_or_shared_stands_with_its_stars(four):
    longer = "lr" * 5 + four[0]
    author = with_earlier_par(author_of(FOUR), longer)
    earlier = [with_earlier_pack(FOUR, longer), with_earlier_link(FOUR, longer)]
    for page in *friends_of(author), *earlier, author:
        assert (play(page, longer), page.status["par"]) == ([True, True, True], 47)


def test_an_earlier_pack_s_long_win_was_no_par_where_one_was_proved():
    assert par_of(with_earlier_pack(STEW, "durrr")) == 3


@pytest.mark.thorough
@pytest.mark.parametrize(("boxes", "seed", "was_proved"), [(3, 20029, True), (4, 20205, False)])
def test_an_earlier_pack_keeps_its_par_near_the_limit_of_what_was_proved(boxes, seed, was_proved):
    level = read_input_file(drawn_file(boxes, seed)).level
    best = find_par(level)
    step = best.solution[0]
    back = {"N": "S", "S": "N", "E": "W", "W": "E"}[step.split()[1]]
    session = Session(level)
    session.send(step, f"MOVE {back} 1", *best.solution)
    longer = lurd.write(entry.outcome for entry in session.log)
    assert par_of(with_earlier_pack(level, longer)) == best.moves + (0 if was_proved else 2)


def test_an_author_s_shorter_win_becomes_par_and_travels_with_the_level(weak_search):
    weak_search("dudurrr")
    author = author_of(STEW)
    assert (play(author, "durrr"), author.status["par"]) == ([True, True, True], 5)
    assert author.status["victory"]["title"] == "You beat par!"
    assert author.ask("editor.measure")["details"][0].startswith("Par is 5 moves.")
    for friend in friends_of(author):
        assert (par_of(friend), friend.status["isAuthorsPar"]) == (5, True)
        assert (friend.status["steps"], friend.status["visit"]) == (0, None)
    play(friend, "durrr")
    assert friend.status["victory"]["title"] == "Perfect!"


def test_a_friend_who_beats_par_is_celebrated_and_leaves_it_as_it_is(weak_search):
    weak_search("dudurrr")
    friend = Page()
    friend.ask("games.choose", shelf=friend.add(write_pack("", "", [(STEW, [])])), index=0)
    play(friend, "rrr")
    assert friend.status["victory"]["title"] == "You beat par!"
    friend.ask("editor.open_level_in_play")
    friend.ask("editor.play_test")
    assert par_of(friend) == 7


def test_a_changed_pack_lowers_no_par_under_a_friend_s_stars(weak_search):
    weak_search("dudurrr")
    friend = Page().open(STEW)
    play(friend, "dudurrr")
    changed = write_pack("", "", [(STEW, [SavedGame("Par 3", "rrr")])])
    friend.ask("games.choose", shelf=friend.add(changed), index=0)
    assert par_of(friend) == 7


def test_the_moves_of_a_link_give_a_par_only_where_there_is_none(weak_search):
    weak_search("dudurrr")
    assert par_of(Page().open(STEW, commands("rrr"))) == 7
    weak_search("")
    page = Page()
    assert [par_of(page.open(STEW, commands(it))) for it in ("d", "durrr", "rrr")] == [0, 5, 5]
    assert par_of(Page().open(ASIDE, commands("rr"))) == 0


@pytest.mark.parametrize("is_stored", [False, True])
def test_where_a_snack_cannot_be_saved_there_is_one_par_and_three_stars(is_stored):
    page = author_of(SEALED)
    page = with_earlier_par(page, "r", is_proved=True) if is_stored else page
    assert play(page, "r") == [True, True, True]
    victory = page.status["victory"]
    assert (victory["title"], victory["wayToFood"]) == ("Perfect!", "")
    assert "is proved" in victory["score"]
    assert [(it["stars"], it["isPerfect"]) for it in page.cards("own")] == [(3, True)]
    page.ask("review.open")
    assert page.ask("review.strip")["summary"] == "1 move, par 1. No move was wasted."
    page.ask("editor.open_level_in_play")
    assert page.ask("editor.measure")["details"][0] == "Par is 1 move, which is proved."
    assert page.status["par"] == find_par(SEALED).moves == 1


def test_a_review_says_when_its_costs_are_not_proved(four):
    page = Page().open(FOUR)
    play(page, "lr" + four[0])
    page.ask("review.open")
    assert page.ask("review.strip")["summary"] == (
        "39 moves, par 37. 1 push cost moves. Costs are not proved: a shorter win may exist."
    )


def test_an_author_is_told_of_each_level_with_no_win_or_no_par(monkeypatch):
    author = author_of(SEALED)
    save_own(author, draw("@=+ ... ...", title="Stuck"))
    assert author.ask("packs.check") == ["“Stuck” cannot be won."]
    assert author.ask("editor.warning") == "“Stuck” cannot be won."

    monkeypatch.setattr("game.bridge.display.findings._CHECK_SECONDS", 0)
    author = author_of(replace(FOUR, title="Vast"))
    assert author.ask("par.warning").startswith("No win with all the food is known for “Vast”")
    author.send(*found_on_four().par.solution)
    assert (author.ask("par.warning"), author.ask("packs.check")) == ("", [])
    assert author.ask("editor.check")["isSound"]
