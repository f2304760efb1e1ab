"""Two tabs do anything in any order, and these things hold after every action.

- Only the player's own acts on their own game change it, and it holds only their moves.
- A kept position is there, unchanged, until it is deleted.
- The player's own moves never survive only under another's name.
- No star, solved mark or streak falls, unless the player was told that it would and agreed.
- A tab shows what it would show after a reload, apart from what `shown` leaves out.
"""

import copy
from contextlib import suppress
from datetime import date

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.bridge.carrying import pack, unpack
from game.keeping.records import by_subject
from game.library.dailies import daily_key
from game.library.kinds import ShelfKind
from tests.bridge.page import Page, RefusedError
from tests.strategies import seeded
from tests.support import draw, runs

# Both are won in a few moves, so that random play wins them often.
STARRED = draw("=@+ ... ...", title="Starred")
PLAIN = draw("=a@+ .... ....", title="Plain")
WINS = {"Starred": "r", "Plain": "rr"}
DAY = date(2027, 1, 3)

OWN = {"alone", "hints"}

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


def played(record):
    """A stored game's level, the commands that lead to its position, and how they were made."""
    commands = " ".join(record["steps"][: record["cursor"] + 1]).split()
    return record["title"], tuple(commands), record["assistance"]


def is_stored_as_own(game, storage):
    """Whether a game or a saved position has all of the game's history, as the player's own."""
    history = " ".join(game["steps"]).split()
    return any(
        other["title"] == game["title"]
        and " ".join(other["steps"]).split()[: len(history)] == history
        and set(other["attempts"][: len(game["attempts"])]) <= OWN
        for other in storage.kinds("game") + storage.kinds("saved")
    )


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        page = Page()
        page.bridge.tab.shelves.keep(STARRED, daily_key(DAY), ["MOVE E 1"])
        page.ask("games.choose", shelf=ShelfKind.DAILY, index=0)
        self.storage = page.storage
        self.pages = [page, Page(page.storage)]
        self.games, self.honours = self.stored_games(), self.stored_honours()
        self.may_change = set()  # the levels whose games the last action may have changed
        self.kept = set()
        self.to_survive = []  # the games of the player's that the last action must not have lost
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
        self.may_change = {page.about["key"]} if plays and is_own_game else set()
        self.to_survive = [] if self.may_change else self.storage.kinds("game")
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
                "review.open",
                "games.go_on",
            ]
        ),
    )
    def look_around(self, tab, name):
        self.act(tab, lambda page: page.ask(name))

    @rule(tab=tabs)
    def cancel(self, tab):
        self.act(tab, lambda page: page.ask("play.cancel", has_stopped=False))

    @rule(tab=tabs)
    def try_from_a_review(self, tab):
        self.act(tab, lambda page: page.ask("review.try_from", push=0, with_better=True))

    @rule(tab=tabs)
    def play_again(self, tab):
        self.act(tab, lambda page: page.ask("play.end_visit"))
        self.act(tab, lambda page: page.ask("play.again"), plays=True)

    @rule(tab=tabs)
    def keep(self, tab):
        def keep_and_note(page):
            page.ask("kept.keep_position")
            self.kept.add(played(page.bridge.tab.game.record()))

        self.act(tab, keep_and_note)

    @rule(tab=tabs, level=levels, into=st.sampled_from([None, 0, 1]), way=st.sampled_from("dlr"))
    def keep_in_a_visit_and_play_on(self, tab, level, into, way):
        """Chance alone would seldom bring these together, or the moves of the next two rules."""
        self.open_link(tab, level, "S")
        self.move(tab, "r")
        self.keep(tab)
        if into is not None:
            self.reload_or_duplicate(tab, into)
        self.move(tab if into is None else into, way)

    @rule(tab=tabs, level=levels)
    def adopt_after_a_link_with_the_players_moves(self, tab, level):
        self.open_link(tab, level, "")
        self.move(tab, "d")
        own = self.pages[tab].bridge.tab.session.log
        self.act(tab, lambda page: page.open(level, [entry.command for entry in own]))
        self.keep(tab)
        self.play(tab, "play.restart")
        self.move(tab, "dr")
        self.adopt(tab)

    @rule(tab=tabs, level=levels, moves=st.text("SE", max_size=2), is_link_kept=st.booleans())
    def import_from_another_device(self, tab, level, moves, is_link_kept):
        device = Page().open(level).send(*(f"MOVE {way} 1" for way in "S" + moves))
        if is_link_kept:
            self.open_link(tab, level, "S" + moves)
            self.keep(tab)
        self.act(tab, lambda page: page.take(device.export()))
        self.may_change = {device.about["key"]}
        self.to_survive += device.storage.kinds("game")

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

    @rule(tab=tabs, use=st.sampled_from(["visit", "adopt", "delete"]), nth=st.integers(0, 2))
    def use_position(self, tab, use, nth):
        page = self.pages[tab]
        rows = page.ask("kept.lists")["positions"]
        if not rows:
            return
        key = rows[nth % len(rows)]["key"]
        if use == "delete":
            self.kept.discard(played(self.storage[key]))
        self.act(tab, lambda page: page.ask(f"kept.{use}_position", position=key))
        if use == "adopt":
            self.may_change = {page.about["key"]}

    @rule(tab=tabs)
    def adopt(self, tab):
        self.act(tab, lambda page: page.ask("play.adopt_visit"))
        self.may_change = {self.pages[tab].about["key"]}

    @rule(tab=tabs)
    def delete_game(self, tab):
        level = self.pages[tab].about["key"]
        self.act(tab, Page.delete_game)
        self.may_change, self.to_survive = {level}, []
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

    @rule(tab=tabs, into=tabs)
    def reload_or_duplicate(self, tab, into):
        self.act(into, lambda page: None)
        self.pages[into] = self.pages[tab].reload()

    @rule(tab=tabs)
    def renew_the_worker(self, tab):
        self.act(tab, lambda page: None)
        self.pages[tab].bridge = unpack(pack(self.pages[tab].bridge))

    @rule(tab=tabs)
    def hear_of_the_other_tab(self, tab):
        self.act(tab, Page.refresh)

    @invariant()
    def only_the_player_changes_their_game(self):
        before, self.games = self.games, self.stored_games()
        levels = (before.keys() | self.games.keys()) - self.may_change
        assert [it for it in levels if before.get(it) != self.games.get(it)] == []

    @invariant()
    def the_players_games_hold_only_their_own_moves(self):
        marks = {mark for game in self.games.values() for mark in game["attempts"]}
        assert marks <= OWN

    @invariant()
    def a_kept_position_stays(self):
        assert self.kept <= set(map(played, self.storage.kinds("saved")))

    @invariant()
    def the_players_moves_stay_theirs(self):
        games, self.to_survive = self.to_survive, []
        assert [game for game in games if not is_stored_as_own(game, self.storage)] == []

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
    return "in a row" in page.ask("daily.summary", today=str(DAY))


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(seeded, max_examples=runs(15, 200), stateful_step_count=30)
