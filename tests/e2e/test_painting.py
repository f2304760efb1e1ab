"""The board paints as little as it can, and the result is as if it had painted everything."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import PHONE
from tests.support import draw

KITCHEN = draw("=a@b..+ .#.@.#+ ..c.... ....#..", strength=2)

# Notes the share of the canvas that each frame paints.
WATCH_SHARES = """() => {
  const context = board.getContext("2d");
  window.shares = [];
  context.rect = (x, y, width, height) => {
    shares.push((width * height) / (board.width * board.height));
    CanvasRenderingContext2D.prototype.rect.call(context, x, y, width, height);
  };
}"""

COUNT_FRAME_REQUESTS = """() => {
  const request = requestAnimationFrame;
  window.frameRequests = 0;
  window.requestAnimationFrame = (callback) => {
    frameRequests += 1;
    return request(callback);
  };
}"""

# How many pixels change when the board is made to paint the whole frame again.
REPAINT = """async () => {
  const pixels = () => new Uint32Array(
    board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer
  );
  const before = pixels();
  shares = [];
  board.dispatchEvent(new Event("contextrestored"));
  while (!shares.includes(1)) await new Promise(requestAnimationFrame);
  return pixels().filter((pixel, n) => pixel !== before[n]).length;
}"""


@pytest.mark.parametrize(
    "screen",
    [pytest.param(PHONE, id="phone"), pytest.param({}, id="desktop", marks=pytest.mark.thorough)],
)
def test_moves_paint_a_small_area_and_leave_no_trace(new_player, screen):
    player = new_player(**screen, reduced_motion="no-preference").play(KITCHEN)
    player.texts()
    player.page.evaluate(WATCH_SHARES)
    for move in "rrrudlldrr":  # eats, crushes, bumps and pushes
        player.walk(move)
        player.settle().texts()
    shares = sorted(player.page.evaluate("shares"))
    assert shares[len(shares) // 2] < 0.15
    assert player.page.evaluate(REPAINT) < 80  # a clip alters the smoothing of the frame's corner


def test_a_hidden_tab_paints_nothing_until_it_is_seen(player):
    player.play(KITCHEN).texts()
    player.page.evaluate(WATCH_SHARES)
    player.page.evaluate(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true }); 0"
    )
    player.walk("d")
    expect(player["moves"]).to_have_text("1")
    assert player.page.evaluate("shares") == []
    player.page.evaluate("delete document.hidden")
    player.page.wait_for_function("shares.length")
    assert player.picture().split()[1][0] == "="


def test_marks_out_of_sight_are_not_painted(player):
    """The boxes along the top wall are all lost, and most of them are far from the player."""
    top = "." + "@" * 58 + "."
    targets = "+" * 59 + "."
    empty = "." * 60
    rows = [top, empty, "=@" + "." * 58, targets, *[empty] * 56]
    player.play(draw(" ".join(rows)))
    expect(player["stuck-text"]).to_contain_text("can never reach a target")
    player.page.evaluate(WATCH_SHARES)
    player.press("Shift+ArrowRight", "Enter")
    expect(player["said"]).to_contain_text("Choose a marked square")
    assert 0 < max(player.page.evaluate("shares")) <= 1.2  # a picture may overhang the edge


def test_a_step_takes_few_frames_and_asks_for_each_only_when_it_is_nearly_due(new_player):
    """While a frame is asked for, Chromium would hold back Python's answer to the next key."""
    player = new_player(**PHONE, reduced_motion="no-preference").play(KITCHEN)
    player.press("m")  # a sound waits for a frame of its own
    player.settle().texts()
    player.page.clock.install(time=0)
    player.page.clock.pause_at(600)
    player.page.evaluate(WATCH_SHARES)
    player.page.evaluate(COUNT_FRAME_REQUESTS)
    player.walk("d")
    expect(player["moves"]).to_have_text("1")
    player.page.clock.run_for(25)
    assert player.page.evaluate("frameRequests") == 0
    player.page.clock.run_for(500)
    assert 3 <= len(player.page.evaluate("shares")) <= 4
