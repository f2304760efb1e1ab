"""Whatever a player does, in any order, the page shows what it would show after a reload.

`tests/bridge/test_invariants.py` tries far more orders, without a browser.
"""

import re

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game import Session, solve
from game.levels.campaign import campaign
from tests.e2e.player import Player, link
from tests.strategies import seeded

FIRST = campaign()[0]
WIN = "rrrrrddllll"

# The passing things are left out: notices, the last words said, and a search in progress. The card
# of a win may have been closed, and then the strip that stands for it counts as the card.
SHOWN = """() => {
  const parts = ["level-title", "level-place", "moves", "help-mark", "visit", "stuck", "hinted",
    "playback", "ended", "log"];
  const element = (id) => document.getElementById(id);
  const isShown = (id) => element(id).checkVisibility();
  const shown = Object.fromEntries(parts.map((id) => [id, isShown(id) && element(id).innerText]));
  return { ...shown, won: isShown("victory") || isShown("won") };
}"""


class OnePage(RuleBasedStateMachine):
    def __init__(self, player):
        super().__init__()
        self.player = player.visit()
        self.games, self.solutions = [], set()
        self.kept = {}
        self.was_own_act = False
        # A second tab takes the first one's bookmark and reloads, so the first is left undisturbed.
        self.twin = Player(player.page.context.new_page()).visit()

    def teardown(self):
        self.player.page.context.close()

    def press(self, *keys, is_play):
        self.was_own_act = is_play and self.player["visit"].is_hidden()
        self.player["board"].focus()
        self.player.press(*keys)

    @rule(key=st.sampled_from(["ArrowRight", "ArrowDown", "ArrowUp", "z", "y", "r", "h"]))
    def play(self, key):
        self.press(key, is_play=True)

    @rule(way=st.sampled_from([WIN, "rrr", "ddrrrrr"]))
    def restart_and_walk(self, way):
        self.press("r", is_play=True)
        self.player.walk(way)

    @rule()
    def solve(self):
        self.press("o", is_play=False)
        if self.player.settle()["question-dialog"].is_visible():
            self.player.agree("Show the solution")
        self.player.page.wait_for_function("work.size === 0")
        self.player.press("Escape")  # which pauses it

    @rule(key=st.sampled_from(["g", "Escape"]))
    def leave(self, key):
        self.press(key, is_play=False)

    @rule(count=st.sampled_from([0, 3, len(WIN)]))
    def open_link(self, count):
        self.was_own_act = False
        self.player.visit(link(FIRST.level, FIRST.solution[:count])).has_arrived()

    @rule()
    def keep_and_reload(self):
        self.was_own_act = False
        self.player.settle()["keep-position"].dispatch_event("click")
        self.kept |= {key: it for key, it in self.saved().items() if "branch" not in it}
        self.player.reload()

    @rule()
    def switch_warnings(self):
        self.was_own_act = False
        self.player.switch_warnings()

    @invariant()
    def only_the_player_changes_their_game_and_no_win_is_lost(self):
        self.player.settle().page.wait_for_function("work.size === 0")
        keys = self.player.storage("getAllKeys")
        games = [key for key in keys if key.startswith("game:")]
        solutions = {key for key in keys if key.startswith("solution:")}
        assert self.was_own_act or games == self.games
        assert solutions >= self.solutions
        self.games, self.solutions = games, solutions

    @invariant()
    def a_kept_position_stays(self):
        saved = self.saved()
        assert {key: saved.get(key) for key in self.kept} == self.kept

    @invariant()
    def the_page_shows_what_a_reload_would(self):
        self.player.settle().page.wait_for_function("work.size === 0")
        bookmark = self.player.page.evaluate("sessionStorage['snackoban:bookmark']")
        self.twin.page.evaluate("it => sessionStorage['snackoban:bookmark'] = it", bookmark)
        self.twin.reload().settle().page.wait_for_function("work.size === 0")
        shown, reloaded = (tab.page.evaluate(SHOWN) for tab in (self.player, self.twin))
        if shown["stuck"] and not self.player["warnings"].is_checked():
            # Hint or Solve has said so, which a reload forgets. But it must still be true.
            assert solve(self.position()).verdict == "unsolvable"
            shown["stuck"] = False
        assert shown == reloaded

    def saved(self):
        keys = [key for key in self.player.storage("getAllKeys") if key.startswith("saved:")]
        return {key: self.player.storage("get", key) for key in keys}

    def position(self):
        commands = re.findall(r"\[(MOVE .*?)\]", self.player["log"].text_content())
        session = Session(FIRST.level)
        session.send(*commands)
        return session.game.position()


@pytest.mark.thorough
def test_any_order_of_actions(new_player):
    few = settings(seeded, max_examples=3, stateful_step_count=12)
    run_state_machine_as_test(lambda: OnePage(new_player()), settings=few)
