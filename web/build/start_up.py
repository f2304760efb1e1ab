"""What the page does first. Whatever this imports is sent before the first move; no more is."""

import json
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypedDict

from game.bridge.display.updates import About, Update
from game.bridge.requests import Bridge, Reply
from game.formats.link import write_link
from game.formats.text import ENCODINGS

if TYPE_CHECKING:
    from game.bridge.requests.library import ShelfPage


class FirstSight(TypedDict):
    about: About
    update: Update
    campaign: "ShelfPage"
    encodings: dict[str, str]


def start_up() -> Update:
    """Opens the first level, also by a link, and makes a move. Gives the opening."""
    import_module("encodings.cp437")  # in the page the campaign is in a zip, whose names need it
    bridge = Bridge()
    (opening,) = ask(bridge, "games.start", bookmark="")["updates"]
    ask(bridge, "games.settings")
    ask(bridge, "games.open_link", source=write_link(bridge.tab.game.source))
    ask(bridge, "play.send", commands=["MOVE E 1"])
    ask(bridge, "listen.board")
    return opening


def first_sight(opening: Update) -> str:
    """What the page shows before the engine runs, in JSON."""
    bridge = Bridge()
    ask(bridge, "games.start", bookmark="")
    browsing = {"shelf": "campaign", "index": 0, "search": "", "onlyUnsolved": False}
    assert opening["opening"]
    sight: FirstSight = {
        "about": opening["opening"]["about"],
        "update": {**opening, "position": "", "layout": ""},
        "campaign": ask(bridge, "library.shelf", browsing=browsing)["result"],
        "encodings": ENCODINGS,
    }
    return json.dumps(sight)


def ask(bridge: Bridge, name: str, **arguments: Any) -> Reply:
    """The last reply, as for a page with nothing stored."""
    bridge.start(1, name, json.dumps(arguments))
    found = None
    while (reply := json.loads(bridge.advance(1, found)[0]))["state"] != "done":
        found = (
            '{"keys": [], "records": [], "isWhole": true}' if reply["state"] == "reading" else None
        )
    last: Reply = reply
    return last
