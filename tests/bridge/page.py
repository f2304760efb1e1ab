"""A page without a browser: it stores what Python says, and keeps what it is told."""

import json

from game import write_input_file
from game.bridge.requests import Bridge
from game.formats.link import write_link
from game.keeping.records import VERSION

TODAY = "2027-01-04"
WAYS = {"u": "N", "d": "S", "l": "W", "r": "E"}


class RefusedError(Exception):
    pass


class Storage(dict):
    """One browser's records. `old` has the databases of earlier versions, by version."""

    def __init__(self, old=()):
        super().__init__()
        self.old = dict(old)
        self.is_readable = True
        self.records_read = 0

    def find(self, prefixes, version, keysOnly):  # noqa: N803
        database = self if version == VERSION else self.old.get(version, {})
        keys = [key for key in sorted(database) if key.startswith(tuple(prefixes))]
        keys = keys if self.is_readable else []
        records = [] if keysOnly else [database[key] for key in keys]
        self.records_read += len(records)
        return {"keys": keys, "records": records, "isWhole": self.is_readable}

    def kinds(self, kind):
        return [record for key, record in self.items() if key.startswith(f"{kind}:")]


class Page:
    def __init__(self, storage=None, bookmark="", link="", fragment=""):
        self.storage = Storage() if storage is None else storage
        self.bridge, self.bookmark = Bridge(), bookmark
        self.notices, self.openings, self.log = [], [], {}
        fragment = f"level={link}" if link else fragment
        self.arrival = self.ask("games.start", bookmark=bookmark, fragment=fragment, today=TODAY)

    def ask(self, name, /, source=None, **arguments):
        self.bridge.start(1, name, json.dumps(arguments), source)
        self.output, self.progress, found = b"", [], None
        while True:
            text, output = self.bridge.advance(1, found)
            reply = json.loads(text)
            self._take(reply, output)
            if reply["state"] == "done":
                return reply["result"]
            if reply["state"] == "refused":
                raise RefusedError(reply["fault"]["message"])
            found = reply.get("query") and json.dumps(self.storage.find(**reply["query"]))

    def _take(self, reply, output):
        self.output += output
        self.progress += [reply["progress"]] if "progress" in reply else []
        self.notices += reply["notices"]
        self.bookmark = reply.get("bookmark", self.bookmark)
        for key, record in reply["writes"].items():
            self.storage.pop(key, None)
            self.storage.update({key: record} if record else {})
        for update in reply["updates"]:
            self.update, self.status, log = update, update["status"], update["log"]
            if update["opening"]:
                self.about, self.scene = update["opening"]["about"], update["opening"]["scene"]
                self.openings.append(self.about["title"])
            self._change_scene(**update["changes"])
            self.log = {n: self.log[n] for n in range(log["first"], log["kept"])}
            self.log.update(enumerate(log["entries"], log["kept"]))

    def _change_scene(self, boxes, **others):
        for index, box in boxes:
            self.scene["boxes"][index] = box
        self.scene |= {name: it for name, it in others.items() if it is not None}

    def reload(self):
        return Page(self.storage, self.bookmark)

    def open(self, level, commands=()):
        self.ask("games.open_link", write_link(write_input_file(level, commands)))
        return self

    def send(self, *commands):
        for command in commands:
            self.ask("play.send", commands=[command])
        return self

    def walk(self, lurd):
        return self.send(*(f"MOVE {WAYS[letter]} 1" for letter in lurd.lower()))

    def take_hints(self):
        """All three steps, so that the game is marked and a push is shown."""
        for _ in range(3):
            self.ask("assist.hint")
        return self

    def watch_to_the_end(self, step="play.watch_on"):
        while self.status["cursor"] < self.status["steps"]:
            self.ask(step)
        return self

    def shelf(self, shelf="campaign", index=0, search="", only_unsolved=False):
        browsing = {"shelf": shelf, "index": index, "search": search, "onlyUnsolved": only_unsolved}
        return self.ask("library.shelf", browsing=browsing)

    def cards(self, *shelf, **browsing):
        groups = self.shelf(*shelf, **browsing)["groups"]
        return [card for group in groups for card in group["cards"]]

    def add(self, text, name="file.sok"):
        """Shelves a file, or with no name a paste. Gives the shelf."""
        data = text.encode() if isinstance(text, str) else text
        shelf = self.ask("library.add", data, name=name, encoding="")["shelf"]
        self.ask("library.index", shelf=shelf)
        return shelf

    def overview(self):
        return self.ask("unfinished.overview", count=100, today=TODAY)

    def unfinished(self):
        return [game["label"] for game in self.overview()["unfinished"]["games"]]

    def saved(self):
        return [game["label"] for game in self.overview()["saved"]["games"]]

    def delete_game(self, level=None):
        """The player's game on that level, or on the one in view."""
        prefix = f"game:{level or self.about['key']}:"
        key = max((key for key in self.storage if key.startswith(prefix)), default=prefix)
        self.ask("kept.delete_game", game=key)

    def refresh(self):
        """As the page does when it hears of another tab's writes."""
        self.ask("games.refresh")
        return self

    def first_kept(self, what):
        """The key of the first of the level's solutions or positions."""
        return self.ask("kept.lists")[what][0]["key"]

    def kept(self, what):
        return [it["words"] for it in self.ask("kept.lists")[what]]

    def export(self):
        return self.ask("progress.export").encode()

    def take(self, progress):
        self.ask("progress.take", progress)
        return self

    @property
    def moves(self):
        return self.ask("share.lurd") if self.status["moves"] else ""
