"""What the canvas is told to draw."""

from dataclasses import replace
from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import pytest

from game import Box, Food, Level
from game.bridge.display.looks import Heft, Snack, snack
from game.bridge.display.scenes import SceneTracker, motion, scene
from game.bridge.display.updates import tray
from game.core.commands import Move
from game.core.model import EAST, EDITION_1
from game.core.rules import Game
from game.levels.campaign import chapters
from game.play.names import looks_classic
from tests.bridge.page import Page
from tests.support import ROOT, draw

CLASSIC = draw("=@@++ ..... .....")


def east(level, units=1):
    game = Game(level)
    return motion(game, game.move(Move(EAST, units)))


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("Popcorn", "popcorn"),
        ("apple pie", "pie"),
        ("chocolate chip COOKIES", "cookie"),
        ("cherries", "cherry"),
        ("peaches", "peach"),
        ("pizza slice 2", "pizza"),
        ("strawberry ice-cream", "icecream"),
        ("magpie", "sweet"),
        ("crème brûlée", "sweet"),
    ],
)
def test_a_snack_looks_like_its_name(name, look):
    assert snack(name) == look


def test_every_snack_of_the_campaign_has_a_picture_of_its_own():
    levels = [stage.level for chapter in chapters() for stage in chapter.stages]
    names = {food.name for level in levels for food in level.food}
    assert len({snack(name) for name in names} - {"sweet"}) == len(names) > 12


def test_the_sheets_hold_a_picture_for_every_snack_and_heft():
    def pictures(sheet):
        return {picture.get("id") for picture in ElementTree.parse(ROOT / sheet).find("{*}defs")}

    assert pictures("web/board/snacks.svg") == set(get_args(Snack))
    assert pictures("web/board/pieces.svg") >= set(get_args(Heft))


def test_only_the_last_push_wins():
    game = Game(draw("=@.+ .... ...."))
    moves = [game.move(Move(EAST, 1)) for _ in range(2)]
    assert [motion(game, moved)["wins"] for moved in moves] == [False, True]


def test_a_classic_level_has_plain_boxes():
    shown = scene(Game(CLASSIC))
    assert shown["classic"]
    assert [(box["heft"], box["weight"]) for box in shown["boxes"]] == [("plain", "")] * 2


@pytest.mark.parametrize(
    "changes",
    [
        {"strength": 2},
        {"food": (Food("plum", 1, (2, 2)),)},
        {"boxes": (Box((0, 1), "box1"), Box((0, 2), "red"))},
        {"boxes": (Box((0, 1), "box1", 2), Box((0, 2), "box2", 2))},
        {"boxes": (Box((0, 1), "box1", 2), Box((0, 2), "box2", 3)), "strength": 3},
    ],
)
def test_rows_food_names_or_weights_make_a_level_more_than_classic(changes):
    assert not looks_classic(replace(CLASSIC, **changes))


def test_edition_1_has_plain_boxes_beside_its_food():
    things = {"boxes": (Box((0, 1)),), "food": (Food("plum", 1, (2, 2)),)}
    shown = scene(Game(Level(edition=EDITION_1, rows=10, cols=10, player=(0, 0), **things)))
    assert (shown["classic"], shown["boxes"][0]["heft"]) == (False, "plain")


def test_heft_is_weight_against_strength():
    level = draw("=@@@@ .++++ .....", strength=100, weights=[50, 51, 100, 101])
    hefts = ["light", "heavy", "heavy", "immovable"]
    assert [box["heft"] for box in scene(Game(level))["boxes"]] == hefts


def test_floor_out_of_reach_is_told_apart():
    closed = scene(Game(draw("###. #=#+ ###.")))
    assert (closed["terrain"], closed["framed"]) == ("###-#.#+###-", False)
    assert scene(Game(CLASSIC))["framed"]


def test_a_push_strains_past_half_the_strength():
    for weight, strains in (50, False), (51, True):
        push = east(draw("=@+ ... ...", strength=100, weights=[weight]))
        assert (push["pushed"], push["strains"], push["landed"]) == (True, strains, [2])
    assert not east(draw("=@+ ... ..."))["strains"]


@pytest.mark.parametrize(
    ("weights", "shown"), [([130], "130"), ([60, 70], "60 + 70 = 130"), ([26] * 5, "130")]
)
def test_a_push_that_fails_gives_the_sum(weights, shown):
    rows = ["=" + "@" * len(weights), "." + "+" * len(weights), "." * (1 + len(weights))]
    push = east(draw(" ".join(f"{row}." for row in rows), strength=100, weights=weights))
    assert (push["blocked"], push["pushed"]) == (True, False)
    assert push["overload"] == {"sum": shown, "strength": "100"}


def test_a_classic_push_fails_without_a_sum():
    assert (east(CLASSIC)["blocked"], east(CLASSIC)["overload"]) == (True, None)


def test_crumbs_stay_until_the_crush_is_undone():
    game = Game(draw("=@a.+ ..... ....."))
    changes = SceneTracker(game)
    crush = game.move(Move(EAST, 1))
    assert changes.since_last(game)["crumbs"] == scene(game)["crumbs"] == [2]
    assert changes.since_last(game)["crumbs"] is None
    game.reverse(crush)
    assert changes.since_last(game)["crumbs"] == []


def test_each_chapter_has_another_glaze_than_the_one_before():
    page = Page()
    groups = page.shelf()["groups"]
    glazes = [{card["thumbnail"]["glaze"] for card in it["cards"]} for it in groups]
    assert all(len(one) == 1 and one != other for one, other in pairwise(glazes))
    page.ask("games.choose", shelf="campaign", index=groups[1]["cards"][0]["index"])
    assert {page.update["opening"]["scene"]["glaze"]} == glazes[1]


def test_the_tray_tells_what_became_of_each_snack():
    game = Game(draw("=a@b.+ c..... ......"))
    game.play(Move(EAST, 2))
    assert [it["words"] for it in tray(game)] == ["a: carried", "b: crushed", "c: still to collect"]
