"""Two tabs do anything in any order, and three things hold after every action.

- Only the player's own acts on their own game change it, and it holds only their moves.
- No star, solved mark or streak falls, unless the player was told that it would and agreed.
- A tab shows what it would show after a reload, apart from what `shown` leaves out.
"""

import copy
from contextlib import suppress
from datetime import date

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.keeping.records import by_subject
from game.library.dailies import daily_key
from game.library.kinds import ShelfKind
from tests.bridge.page import Page, RefusedError
from tests.strategies import seeded
from tests.support import draw

# Both are won in a few moves, so that random play wins them often.
STARRED = draw("=@+ ... ...", title="Starred")
PLAIN = draw("=a@+ .... ....", title="Plain")
WINS = {"Starred": "r", "Plain": "rr"}
DAY = date(2027, 1, 3)

tabs = st.sampled_from([0, 1])
levels = st.sampled_from([STARRED, PLAIN])


def shown(page):
    """All that the page has been told, but for the passing things.

    Those are the last words and motions, the names that only tell one position or visit from the
    next, and how far back the console's log reaches.
    """
    status = copy.deepcopy(page.status)
    if status["visit"]:
        del status["visit"]["name"]
    return page.about, page.scene, status, list(page.log.values())[-20:]


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        page = Page()
        page.bridge.tab.shelves.keep(STARRED, daily_key(DAY), ["MOVE E 1"])
        page.ask("games.choose", shelf=ShelfKind.DAILY, index=0)
        self.storage = page.storage
        self.pages = [page, Page(page.storage)]
        self.games, self.honours = self.stored_games(), self.stored_honours()
        self.may_change = None  # the level whose game the last action may have changed
        self.may_lose = False
        self.last = 0

    def stored_games(self):
        games = by_subject({key: it for key, it in self.storage.items() if key.startswith("game:")})
        return {level: copy.deepcopy(found[max(found)]) for level, found in games.items()}

    def stored_honours(self):
        page = Page(copy.deepcopy(self.storage))
        (card,) = page.cards(ShelfKind.DAILY)
        solved = {key.split(":")[1] for key in self.storage if solves(key)}
        return card["stars"], card["isPerfect"], has_streak(page), len(solved)

    def act(self, tab, action, plays=False):
        page, self.last = self.pages[tab], tab
        is_own_game = not page.status["visit"] and not page.about["draft"]
        self.may_change = page.about["key"] if plays and is_own_game else None
        self.may_lose = False
        with suppress(RefusedError):
            action(page)

    @rule(tab=tabs, ways=st.text("rrdlu", min_size=1, max_size=3))
    def move(self, tab, ways):
        self.act(tab, lambda page: page.walk(ways), plays=True)

    @rule(tab=tabs)
    def win(self, tab):
        def restart_and_win(page):
            page.ask("play.restart")
            page.walk(WINS.get(page.about["title"], "r"))

        self.act(tab, restart_and_win, plays=True)

    @rule(
        tab=tabs,
        name=st.sampled_from(
            ["play.undo", "play.redo", "play.restart", "assist.hint", "play.follow_hint"]
        ),
    )
    def play(self, tab, name):
        self.act(tab, lambda page: page.ask(name), plays=True)

    @rule(
        tab=tabs,
        name=st.sampled_from(
            [
                "assist.solve",
                "play.watch_on",
                "play.end_visit",
                "play.dismiss_hint",
                "kept.keep_position",
                "games.go_on",
            ]
        ),
    )
    def look_around(self, tab, name):
        self.act(tab, lambda page: page.ask(name))

    @rule(tab=tabs, level=levels, moves=st.lists(st.sampled_from("ES"), max_size=2))
    def open_link(self, tab, level, moves):
        self.act(tab, lambda page: page.open(level, [f"MOVE {way} 1" for way in moves]))

    @rule(tab=tabs, moves=st.sampled_from(["d", "dr", "r"]))
    def paste(self, tab, moves):
        self.act(tab, lambda page: page.ask("kept.watch_pasted", moves))

    @rule(tab=tabs)
    def play_test(self, tab):
        self.act(tab, lambda page: page.ask("editor.open_level_in_play"))
        self.act(tab, lambda page: page.ask("editor.play_test"))

    @rule(tab=tabs, name=st.sampled_from(["kept.watch", "kept.continue_from"]))
    def visit_solution(self, tab, name):
        for row in self.pages[tab].ask("kept.lists")["solutions"][:1]:
            self.act(tab, lambda page, row=row: page.ask(name, solution=row["key"]))

    @rule(tab=tabs, name=st.sampled_from(["kept.visit_position", "kept.delete_position"]))
    def use_position(self, tab, name):
        for row in self.pages[tab].ask("kept.lists")["positions"][:1]:
            self.act(tab, lambda page, row=row: page.ask(name, position=row["key"]))

    @rule(tab=tabs)
    def adopt(self, tab):
        page = self.pages[tab]
        replaced = self.games.get(page.about["key"])
        self.act(tab, lambda page: page.ask("play.adopt_visit"))
        self.may_change = page.about["key"]
        if replaced and any(replaced["steps"]):
            kept = self.storage.kinds("game") + self.storage.kinds("saved")
            assert replaced["steps"] in [game["steps"] for game in kept]

    @rule(tab=tabs)
    def delete_game(self, tab):
        level = self.pages[tab].about["key"]
        self.act(tab, Page.delete_game)
        self.may_change = level
        assert level not in self.stored_games()

    @rule(tab=tabs)
    def delete_solution(self, tab):
        page = self.pages[tab]
        for row in page.ask("kept.lists")["solutions"][:1]:
            cost = page.ask("kept.cost_of_deleting", solution=row["key"])
            self.act(
                tab, lambda page, row=row: page.ask("kept.delete_solution", solution=row["key"])
            )
            self.may_lose = bool(cost)

    @rule(tab=tabs)
    def import_own_export(self, tab):
        self.act(tab, lambda page: page.take(page.export()))

    @rule(tab=tabs)
    def reload(self, tab):
        self.act(tab, lambda page: None)
        self.pages[tab] = self.pages[tab].reload()

    @rule(tab=tabs)
    def hear_of_the_other_tab(self, tab):
        self.act(tab, Page.refresh)

    @invariant()
    def only_the_player_changes_their_game(self):
        before, self.games = self.games, self.stored_games()
        levels = (before.keys() | self.games.keys()) - {self.may_change}
        assert [it for it in levels if before.get(it) != self.games.get(it)] == []

    @invariant()
    def the_players_games_hold_only_their_own_moves(self):
        marks = {mark for game in self.games.values() for mark in game["attempts"]}
        assert marks <= {"alone", "hints"}

    @invariant()
    def nothing_falls_unasked(self):
        before, self.honours = self.honours, self.stored_honours()
        has_fallen = any(now < then for now, then in zip(self.honours, before, strict=True))
        assert self.may_lose or not has_fallen

    @invariant()
    def the_tab_shows_what_a_reload_would(self):
        """A tab catches up with others when it is turned to, so a copy of it does that first."""
        page = copy.deepcopy(self.pages[self.last]).refresh()
        assert shown(page) == shown(page.reload())


def solves(key):
    return key.startswith("solution:") and ":solver:" not in key


def has_streak(page):
    return "in a row" in page.ask("daily.summary", today=str(DAY))["words"]


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(seeded, max_examples=40, stateful_step_count=30)
