"""Seeded random requests: the updates always add up to the position of the game's input file."""

import random
from contextlib import suppress

import pytest

from game import Session, read_input_file
from game.bridge.display.scenes import scene
from tests.bridge.page import Page, RefusedError

ACTIONS = 1000


def check(page):
    file = read_input_file(page.ask("share.input_file"))
    session = Session(file.level)
    session.send(*file.commands())
    assert page.scene == scene(session.game, page.scene["glaze"])
    assert page.status["moves"] == session.game.moves
    shown = "".join(page.log.values())
    assert session.transcript().endswith(shown)
    assert bool(shown) == bool(session.log)


def spot(page, chance):
    return chance.randrange(len(page.scene["terrain"]))


def tap(page, chance):
    page.ask("play.walk", level=page.about["key"], to=spot(page, chance))


def drag(page, chance):
    box = {"level": page.about["key"], "box": chance.randrange(len(page.scene["boxes"]))}
    spots = page.ask("play.destinations", **box)["spots"]
    page.ask("play.push", **box, to=max(0, spots.find("1", spot(page, chance))))


def handle_food(page, chance):
    item, box = chance.choice(page.about["items"] or ["x"]), chance.choice(page.scene["boxes"])
    page.send(chance.choice([f'DROP "{item}" {box["colour"]}', f'PICKUP "{item}"']))


def edit(page, chance):
    page.ask("editor.open_level_in_play")
    tool = chance.choice(["wall", "food", "player", "erase"])
    page.ask(
        "editor.paint", spots=[spot(page, chance)], tool=tool, name="", number="1", is_new=True
    )
    page.ask("editor.play_test")


def any_of(*names):
    return lambda page, chance: page.ask(chance.choice(names))


WEIGHTS = {
    lambda page, chance: page.walk(chance.choice("udlr")): 400,
    any_of("play.undo", "play.undo", "play.redo", "play.restart"): 150,
    lambda page, chance: page.ask("play.undo", by=chance.choice(["move", "push"])): 40,
    lambda page, chance: page.ask("play.seek", cursor=chance.randint(0, page.status["steps"])): 20,
    any_of("assist.hint", "assist.solve", "assist.rescue"): 30,
    any_of("play.follow_hint", "play.watch_on", "play.adopt_visit", "play.end_visit"): 80,
    any_of("play.watch_push", "play.watch_again", "listen.lines"): 30,
    tap: 80,
    drag: 80,
    handle_food: 60,
    lambda page, chance: page.send(chance.choice(["DISPLAY", "QUIT", "move e 3", "?"])): 30,
    lambda page, chance: page.ask("games.choose", shelf="campaign", index=chance.randrange(20)): 14,
    edit: 7,
}


@pytest.mark.parametrize("seed", range(8))
def test_random_requests(seed):
    chance, page = random.Random(seed), Page()
    for count, action in enumerate(chance.choices(list(WEIGHTS), WEIGHTS.values(), k=ACTIONS), 1):
        with suppress(RefusedError):
            action(page, chance)
        if count % 10 == 0:
            check(page)
        if count % 100 == 0:
            before, page = page, page.reload()
            assert (page.scene, page.status["steps"]) == (before.scene, before.status["steps"])
