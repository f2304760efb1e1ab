"""What browsers and systems do to a page: translate it, recolour it, compose text, hide it."""

from playwright.sync_api import expect

from tests.e2e.test_collections import open_pantry
from tests.support import draw

# As a browser's translator does, it swaps each text in sight for new nodes. It shouts, too.
TRANSLATE = """() => {
  const texts = document.evaluate("//body//text()[normalize-space()]", document, null, 7);
  for (let n = 0; n < texts.snapshotLength; n++) {
    const text = texts.snapshotItem(n);
    const parent = text.parentElement;
    if (!parent.translate || !parent.checkVisibility() || parent.closest("textarea")) continue;
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}"""


def test_a_translated_page_follows_the_game(player):
    player.visit().command("SHOW_FOOD")
    player["board"].focus()
    logged = player.settle()["log"].text_content()
    player.page.evaluate(TRANSLATE)
    assert player["level-title"].text_content() == "FIRST BITE"
    assert player["log"].text_content() == logged
    player.walk("r")
    expect(player["moves"]).to_have_text("1")
    player.press("n", "n")
    expect(player["level-title"]).to_have_text("Room Service")
    player.press("l")
    expect(player["cards"]).to_contain_text("In play")
    player.settle().page.evaluate(TRANSLATE)
    player["level-search"].fill("corner")
    expect(player["cards"].locator("strong")).to_have_text(["2. Corner Shop"])


def test_a_contrast_theme_shows_what_is_current_and_what_is_earned(new_player):
    player = new_player(forced_colors="active").visit("#levels")

    def differ(first, second):
        fill = "element => getComputedStyle(element).backgroundColor"
        return first.evaluate(fill) != second.evaluate(fill)

    assert differ(player["to-levels"], player["to-play"])
    assert differ(player.button("Campaign"), player.button("My levels"))
    expect(player.page.get_by_role("img", name="0 of 3 stars").first).to_have_text("☆☆☆")
    player.go("Editor")
    assert differ(*player["tools"].locator(".picker label").all()[:2])


def test_keys_that_compose_text_are_left_to_the_input_method(player):
    def compose(text, *keys):
        session = player.page.context.new_cdp_session(player.page)
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **caret})
        for key in keys:
            for kind in "rawKeyDown", "keyUp":
                event = {"type": kind, "key": key, "windowsVirtualKeyCode": 229}
                session.send("Input.dispatchKeyEvent", event)
        session.send("Input.insertText", {"text": text})

    player.visit().command("DISPLAY")
    compose("そうこ", "ArrowUp", "Escape", "Enter")
    expect(player["command"]).to_be_focused()
    expect(player["command"]).to_have_value("そうこ")
    open_pantry(player)
    player.click("Rename")
    player["answer"].clear()
    compose("そうこ", "Enter")
    assert player.settle()["question-dialog"].is_visible()
    player.press("Enter")
    expect(player["shelf-title"]).to_have_text("そうこ")


def test_a_hidden_tab_does_no_work_in_the_background(player):
    def show_tab(is_shown):
        player.page.evaluate(
            """(isShown) => {
              Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_shown,
        )

    def slices_among_some_keys():
        """The keys take turns with any job that goes on, so each lets it have a slice."""
        before = player.page.evaluate("searchSlices")
        for _ in range(3):
            speech = player.page.locator("body > .announcer")
            speech.evaluate("it => [...it.children].forEach((region) => region.replaceChildren())")
            player.press("b")
            expect(speech).not_to_be_empty()
        return player.page.evaluate("searchSlices") - before

    player.visit("#levels").page.get_by_label("Difficulty").select_option("Hard")
    player.click("Play endless")
    player.page.wait_for_function("laps > 20")  # the next level is being made
    show_tab(False)
    slices_among_some_keys()  # for the slice that was under way
    assert slices_among_some_keys() == 0
    show_tab(True)
    assert slices_among_some_keys() > 0


def test_the_browser_is_asked_once_to_keep_the_records(new_player, hosted_url):
    player = new_player(hosted_url)
    player.page.add_init_script("navigator.storage.persist = async () => (localStorage.asked += 1)")
    player.visit().page.evaluate("localStorage.asked = ''")
    for picture in "=@+ ... ...", "=@.+ .... ....":
        player.play(draw(picture)).walk("rr")
        expect(player["victory"]).to_be_visible()
        player.reload()
    assert player.page.evaluate("localStorage.asked") == "1"
