"""Seeded random actions: no error on the page, and the board is always its own input file's."""

import random

import pytest

from game import Session, read_input_file
from game.core.symbols import board_symbols, food_letters
from tests.e2e.player import KEYS
from tests.support import runs

ACTIONS = runs(80, 1000)


def picture(game):
    symbols = list(board_symbols(game, food_letters(game)))
    symbols[game.player] = game.level.edition.player_symbol
    starts = (game.square((row, 0)) for row in range(game.level.rows))
    return " ".join("".join(symbols[start : start + game.level.cols]) for start in starts)


def check(player):
    player.page.evaluate("document.activeElement.blur()")
    player.press("Escape")
    player.click("Share")
    file = read_input_file(player.download("Save input file"))
    player.click("Close")
    session = Session(file.level)
    session.send(*file.commands())
    player.sees(picture(session.game))
    assert player["moves"].text_content() == str(session.game.moves)
    shown = player["log"].text_content()
    assert session.transcript().endswith(shown)
    assert bool(shown) == bool(session.log)


def tap(player, chance, canvas="board"):
    box = player[canvas].bounding_box()
    x, y = chance.uniform(0.2, 0.8), chance.uniform(0.05, 0.8)
    player.page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])


def use_inventory(player, chance):
    click_one = "(buttons, n) => buttons[n % buttons.length]?.click()"
    player["inventory"].locator("button").evaluate_all(click_one, chance.randrange(9))


def type_command(player, chance):
    player.command(chance.choice(["DISPLAY", "QUIT", "move e 3", "MOVE S 9", "SHOW_FOOD", "?"]))
    player["board"].focus()


def solve(player, chance):
    player.press("o")
    if player.settle()["question-dialog"].is_visible():
        player.agree(chance.choice(["Show the solution", "Cancel"]))


def switch_level(player, chance):
    player.go("Levels")
    player.page.locator(".card").nth(chance.randrange(30)).click()
    player["board"].wait_for()


def edit(player, chance):
    player.click("Edit this level")
    player["editor-board"].wait_for()
    for _ in range(3):
        player.press(chance.choice("1456zy"))
        tap(player, chance, "editor-board")
    player.click("Play-test")
    player.page.wait_for_function(
        "location.hash === '#play' || document.getElementById('editor-remark').textContent"
    )
    player.go("Play")


WEIGHTS = {
    lambda player, chance: player.press(chance.choice(list(KEYS.values()))): 550,
    lambda player, chance: player.press(chance.choice("zzzyyrhp")): 200,
    solve: 20,
    tap: 150,
    use_inventory: 30,
    type_command: 25,
    switch_level: 14,
    edit: 7,
    lambda player, _: player.reload(): 4,
}


@pytest.mark.pyodide
def test_random_actions(new_player):
    """More seeds run without a browser, in tests/bridge."""
    chance, smallest_desktop = random.Random(1), {"width": 900, "height": 600}
    player = new_player(viewport=smallest_desktop, reduced_motion="no-preference").visit()
    for count, action in enumerate(chance.choices(list(WEIGHTS), WEIGHTS.values(), k=ACTIONS), 1):
        if player.page.locator("dialog[open]").count():  # a tap on a win's button may open one
            player.press("Escape")
        if not player["play"].is_visible():  # or leave the view
            player.go("Play")
        action(player, chance)
        if count % 50 == 0:
            player.go("Play")
            check(player)
