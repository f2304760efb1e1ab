"""axe-core on every view, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import DESKTOP, PHONE
from tests.e2e.test_collections import COLLECTION
from tests.support import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)"
WATCH_SPEECH = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const isHeard = target.closest?.("dialog[open]") || !document.querySelector("dialog[open]");
    if (isHeard && target.closest?.("[aria-live=polite], [role=status], [role=alert]"))
      spoken.push(...[...addedNodes].map((node) => node.textContent.trim()).filter(Boolean));
  }
}).observe(document, { childList: true, subtree: true });
"""


@pytest.mark.parametrize(
    ("screen", "scheme"),
    [
        pytest.param(PHONE, "light", id="phone-light"),
        pytest.param(PHONE, "dark", id="phone-dark", marks=pytest.mark.thorough),
        pytest.param(DESKTOP, "light", id="desktop-light", marks=pytest.mark.thorough),
        pytest.param(DESKTOP, "dark", id="desktop-dark", marks=pytest.mark.thorough),
    ],
)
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
    player.solve().click("Resume")
    audit("victory")
    player.go("Levels")
    audit("shelf")
    player.pick_file("Open a collection", COLLECTION.encode())
    expect(player["shelf"]).to_contain_text("3 levels by A model")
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


class Ear:
    """Collects what the page's live regions are given."""

    def __init__(self, player):
        self.player = player
        player.page.add_init_script(WATCH_SPEECH)

    def hears(self, words):
        """Waits for the words, and gives all that was said since the last time."""
        page = self.player.page
        page.wait_for_function("words => spoken.some((it) => it.includes(words))", arg=words)
        return " ".join(page.evaluate("spoken.splice(0)"))

    def after(self, key, words):
        self.player.press(key)
        return self.hears(words)


@pytest.fixture
def ear(player):
    return Ear(player)


def test_each_key_is_answered_once_and_the_same_answer_twice(player, ear):
    player.visit()
    ear.hears("First Bite")
    bump = "Blocked: a wall is in the way. You are at row 1, column 0."
    for key, words in [
        ("ArrowLeft", bump),
        ("ArrowLeft", bump),
        ("z", "Nothing to undo."),
        ("z", "Nothing to undo."),
        ("j", "Row 2: floor 0 to 1, wall 2 to 4, floor 5 to 6."),
        ("x", "Row 3, column 3: teal 60. 2 down and 3 right from you."),
        ("Shift+X", "Row 1, column 3: red 30. 3 right from you."),
        ("Enter", "Choose a marked square for the red 30."),
        ("t", "Row 1, column 6: target. 6 right from you. Marked."),
    ]:
        assert ear.after(key, words) == words
    ear.after("Enter", "Pushed the red 30 onto a target.")
