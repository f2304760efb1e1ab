"""What the page does first. Whatever this imports is sent before the first move; no more is."""

import json

from game import bridge
from game.bridge import library, play


def start_up() -> str:
    """Opens the first level and makes a move. Gives what the page shows before the engine runs."""
    campaign = library.desk.campaign()
    opening = play.desk.open(campaign[0]["cards"][0]["source"], [""], 0, {})
    first_sight = json.dumps({"campaign": campaign, "opening": opening})
    bridge.start(1, "play.send", json.dumps({"commands": ["MOVE E 1"]}))
    bridge.advance(1)
    return first_sight
