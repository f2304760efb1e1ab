"""axe-core on every view, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import DESKTOP, PHONE
from tests.e2e.test_collections import COLLECTION
from tests.support import ROOT, draw

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_overflows(new_player, hosted_url, screen, scheme):
    player = new_player(hosted_url, **screen, color_scheme=scheme).visit()
    player.page.add_script_tag(path=AXE)

    def audit(in_sight):
        expect(player[in_sight]).to_be_visible()
        violations = player.page.evaluate(VIOLATIONS)
        assert [(it["id"], node["html"]) for it in violations for node in it["nodes"]] == []
        width = player.page.evaluate("document.documentElement.scrollWidth")
        assert width == screen["viewport"]["width"]

    player.walk("rr")
    player.press("h")
    audit("hinted")
    if screen is PHONE:
        player.click("Console")
    for panel in "Inspect", "Legend", "The board in words":
        player.page.get_by_text(panel, exact=True).click()
    audit("board-lines")
    player.click("Solutions and positions")
    audit("kept-best")
    player.press("Escape")
    if screen is PHONE:
        player.click("Close the console")
    for dialog in "Help", "Share":
        player.click(dialog)
        audit(f"{dialog.lower()}-dialog")
        player.press("Escape")
    player.click("Solve")
    audit("victory")
    player.go("Levels")
    audit("shelf")
    player.pick_file("Open a collection", COLLECTION.encode())
    player.pick_file("Import progress", b"not progress")
    audit("notices")
    player.click("Dismiss")
    player.go("Editor")
    audit("draft-verdict")
    player.go("Transcript")
    player.click("Edition 2 example", "Run")
    expect(player["output"]).not_to_be_empty()
    player.click("Compare")
    audit("stepper")


def test_outcomes_are_spoken_and_the_board_can_be_read(player):
    player.play(draw("=a@b+ .#... .....", weights=[7], strength=9))
    said = player["said"]
    expect(said).to_have_role("status")
    for key, words in [
        ("ArrowRight", "Picked up a. You are at row 0, column 1."),
        ("ArrowDown", "Blocked: a wall is in the way."),
        ("ArrowRight", "Pushed the turquoise 7. Crushed b!"),
        ("b", "Row 0: 2 × floor; you; turquoise 7; target."),
        ("z", "Undone."),
    ]:
        player.press(key)
        expect(said).to_contain_text(words)
    player.press("?")
    expect(player["help-dialog"]).to_contain_text("Undo, redo")
    expect(player["help-legend"]).to_contain_text("Box on target")
