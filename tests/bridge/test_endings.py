"""What a newcomer is told, where a win leads, and the campaign's endings."""

from dataclasses import replace
from datetime import date

from game import Session, daily, solve
from game.levels.campaign import campaign, chapters
from tests.bridge.page import TODAY, Page
from tests.support import draw


def win(page, *stages):
    for stage in stages:
        page.ask("games.follow", fragment=stage.name, today=TODAY)
        page.ask("play.send", commands=stage.solution)
    return page


def test_strength_and_its_rule_wait_until_a_weight_matters():
    for stage in chapters()[0].stages + chapters()[1].stages:
        session = Session(stage.level)
        session.send(*stage.solution)
        assert all(len(getattr(it.outcome, "row", ())) < 2 for it in session.log), stage
        about = Page(fragment=stage.name).about
        assert (about["strength"], len(about["rules"])) == ("", 2)
    about = Page(fragment="daily=2027-01-03").about
    assert about["strength"] == "40"
    assert about["rules"][-1]["words"] == "You can push a row that weighs up to 40."


def test_a_hinted_win_in_par_is_not_called_perfect():
    page = Page()
    for _ in range(3):
        page.ask("assist.hint")
    victory = page.send(*campaign()[0].solution).status["victory"]
    assert (victory["title"], victory["isPerfect"]) == ("Solved!", True)


def test_after_a_lost_snack_the_main_button_goes_back_to_where_it_can_be_saved():
    stage = next(it for it in campaign() if it.name == "piece-of-cake")
    careless = solve(replace(stage.level, food=())).commands
    page = Page(fragment=stage.name).send(*careless)
    victory = page.status["victory"]
    assert (victory["main"], victory["wayToFood"][:21]) == ("food", "Go back for the snack")
    page.ask("food.go_back")
    position = page.bridge.tab.session.game
    assert "crushed" not in position.places
    page.send(*solve(position.position(), keep_food=True).commands)
    assert page.status["victory"]["stars"][1]["isWon"]
    page.ask("play.again")
    assert page.send(*careless).status["victory"]["main"] == "next"  # the star is safe


def test_going_back_for_a_snack_undoes_no_more_than_it_must():
    page = Page().open(draw("=@..+ ..... a...."))
    page.walk("rrr").ask("food.go_back")
    assert page.status["moves"] == 2


def test_a_daily_leads_to_sharing_and_then_to_the_campaign():
    page = win(Page(), campaign()[0])
    page.ask("games.follow", fragment="daily", today=TODAY)
    victory = page.send(*daily(date.fromisoformat(TODAY)).solution).status["victory"]
    assert (victory["main"], victory["next"]["to"]) == ("share", "campaign")
    assert page.ask("campaign.go_on")
    assert page.about["title"] == "Corner Shop"


def test_a_chapter_ends_at_its_last_level_and_when_its_last_gap_is_filled():
    first, skipped, *others = chapters()[0].stages
    page = win(Page(), first)
    assert page.ask("campaign.ending") is None
    ending = win(page, *others).ask("campaign.ending")
    assert ending["title"] == "Pushing: so far"
    assert [row["stars"] for row in ending["rows"]] == [3, 0, 3, 3, 3, 3]
    saved = sum(len(stage.level.food) for stage in [first, *others])
    assert sum(helping["count"] for helping in ending["plate"]) == saved
    assert (ending["onward"]["label"], ending["onward"]["index"]) == ("On to Fragile food", 6)
    assert win(page, skipped).ask("campaign.ending")["title"] == "Pushing: done!"
    group = page.shelf()["groups"][0]
    assert (group["stars"]["stars"], group["plate"][0]["count"] > 0) == (18, True)


def test_the_finale_comes_at_the_end_and_then_continue_leads_elsewhere():
    skipped, *others = campaign()
    page = Page()
    for stage in others:
        ending = win(page, stage).ask("campaign.ending")
        assert (ending is not None) == any(stage is it.stages[-1] for it in chapters())
    assert (ending["isFinale"], ending["onward"]["label"]) == (True, "Back to First Bite")
    finale = win(page, skipped).ask("campaign.ending")
    assert (finale["title"], finale["onward"]) == ("A clean plate!", None)
    assert finale["boast"].startswith(f"Snackoban: 66 levels won\n{'🏆' * 10}\n198 of 198 stars")
    assert page.shelf()["hasFinale"]
    assert page.overview()["continuation"]["elsewhere"]["to"] == "daily"
    page.ask("games.follow", fragment="daily", today=TODAY)
    page.send(*daily(date.fromisoformat(TODAY)).solution)
    assert page.overview()["continuation"]["elsewhere"]["to"] == "endless level"


def test_a_par_of_one_is_one_move():
    page = Page().open(draw("=@+ ... ...", strength=50, weights=[30]))
    page.ask("par.find")
    assert page.walk("r").status["victory"]["stars"][2]["goal"] == "Within 1 move"
