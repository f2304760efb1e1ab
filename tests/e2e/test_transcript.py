"""The Transcript view."""

import pytest
from playwright.sync_api import expect

from game import Level, transcript, write_input_file
from tests.support import ROOT, draw, snackoban

EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text().replace("plum", "crème brûlée")
SELECTED = "area => area.value.slice(area.selectionStart, area.selectionEnd)"


def displays(count):
    """Each DISPLAY of this board prints half a megabyte."""
    return write_input_file(Level(rows=500, cols=500, player=(0, 0)), ["DISPLAY"] * count)


def paste(player, text):
    player.page.get_by_label("Input file").fill(text)


@pytest.mark.pyodide
def test_paste_run_and_download_the_command_lines_bytes(anywhere):
    paste(anywhere.visit("#transcript"), EXAMPLE)
    anywhere.click("Run")
    assert anywhere.download("Download transcript") == snackoban(stdin=EXAMPLE.encode()).stdout
    assert anywhere["output"].text_content() == transcript(EXAMPLE)


def test_a_refusal_points_to_its_line_and_leaves_the_text(anywhere):
    broken = EXAMPLE.replace("(0,4) (3,1)", "(0,40) (3,1)")
    paste(anywhere.visit("#transcript"), broken)
    anywhere.click("Run")
    expect(anywhere["run-fault"]).to_contain_text("Line 12: off the board")
    expect(anywhere["input"]).to_have_value(broken)
    assert anywhere["input"].evaluate(SELECTED) == "  (0,40) (3,1) (3,2)"
    expect(anywhere.button("Download transcript")).to_be_disabled()


@pytest.mark.pyodide
def test_opened_and_dropped_files_in_any_encoding(player):
    player.visit("#transcript").pick_file("Open a file", EXAMPLE.encode("utf-16"), "my test.in")
    player.click("Run")
    assert player.download("Download transcript") == transcript(EXAMPLE).encode()
    assert player.last_file_name == "my-test-transcript.txt"
    paste(player, EXAMPLE)
    player.click("Run")
    player.download("Download transcript")
    assert player.last_file_name == "snackoban-transcript.txt"
    player.click("Edition 1 example")
    player.drop_file("output", EXAMPLE.replace("\n", "\r\n").encode("cp1252"))
    expect(player["input"]).to_have_value(EXAMPLE)


def test_examples_notes_and_playing_a_pasted_level(player):
    player.visit("#transcript").click("Edition 1 example", "Run")
    expect(player["output"]).to_contain_text("Thanks for playing!")
    player.click("Edition 2 example", "Run")
    expect(player["output"]).to_contain_text("BOXES ON TARGET")
    paste(player, write_input_file(draw("=@+ ... ..."), ["JUMP", "MOVE E 1", "DISPLAY"]))
    player.click("Run")
    expect(player["run-notes"]).to_contain_text("there is no command JUMP")
    expect(player["run-notes"]).to_contain_text("won at command 2")
    player.click("Play this level")
    expect(player["play"]).to_be_visible()
    player.sees("=@+ ... ...")


def test_typed_text_outlasts_a_reload_and_comes_back_when_replaced(anywhere):
    paste(anywhere.visit("#transcript"), "my own")
    anywhere.page.get_by_label("Expected output").fill("its output")
    expect(anywhere.reload()["expected"]).to_have_value("its output")
    anywhere.click("Edition 1 example")
    anywhere["input"].press("x")
    anywhere.click("Edition 2 example")
    expect(anywhere["input"]).not_to_have_value("my own")
    anywhere.reload().click("Restore my text")
    expect(anywhere["input"]).to_have_value("my own")


@pytest.mark.pyodide
@pytest.mark.thorough
def test_a_fifty_megabyte_transcript_downloads_whole(player):
    paste(player.visit("#transcript"), displays(105))
    player.click("Run")
    downloaded = player.download("Download transcript")
    assert len(downloaded) > 50 * 2**20
    assert downloaded == transcript(displays(105)).encode()
    expect(player["run-status"]).to_contain_text("the download is whole")


@pytest.mark.pyodide
def test_a_long_run_shows_progress_and_can_be_cancelled(player, tmp_path):
    long = write_input_file(draw("=.. ... ..."), ["MOVE E 1", "MOVE W 1"] * 1_000_000)
    (tmp_path / "long.txt").write_text(long)  # Playwright is slow to hand over so many bytes
    player.visit("#transcript").page.get_by_label("Open a file").set_input_files(
        tmp_path / "long.txt"
    )
    expect(player["input-held"]).to_be_visible()
    player.click("Run")
    player.page.wait_for_function("document.getElementById('run-progress').value > 0")
    player.click("Cancel")
    expect(player["run-status"]).to_have_text("Cancelled.")
    expect(player["running"]).to_be_hidden()
    player.click("Edition 1 example", "Run")
    expect(player["output"]).to_contain_text("Thanks for playing!")


@pytest.mark.parametrize(
    ("text", "action", "refusal"),
    [
        pytest.param(
            displays(600), "Run", "past the page's limit, 256 MB", marks=pytest.mark.pyodide
        ),
        (displays(1), "Play this level", "boards up to 256×256"),
        (displays(1), "Step through", "boards up to 256×256"),
        ("<size> 2001 3 </size>", "Run", "past the limit, 2000×2000"),
        (f"<size> 3 {'9' * 19} </size>", "Run", "18 digits"),
    ],
    ids=["transcript", "playing", "stepping", "board", "number"],
)
def test_input_past_a_limit_is_refused(player, text, action, refusal):
    paste(player.visit("#transcript"), text)
    player.click(action)
    expect(player["run-fault"]).to_contain_text(refusal)


@pytest.mark.pyodide
def test_a_file_past_the_limit_is_refused(player, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2**30)
    player.visit("#transcript").page.get_by_label("Open a file").set_input_files(file.name)
    expect(player["notices"]).to_contain_text("larger than the limit, 64 MB")


def test_scrub_through_many_commands_and_take_over(player):
    commands = ["MOVE S 1", "MOVE N 1"] * 50_000 + ["MOVE E 1"]
    file = write_input_file(draw("=@.+ .... ...."), commands)
    player.visit("#transcript").pick_file("Open a file", file.encode())
    player.click("Step through")
    expect(player["step-count"]).to_have_text("0 of 100001")
    player.press("End")
    player.sees(".=@+ .... ....", "step-board")
    player.click("Previous", "Previous")
    player.sees(".@.+ =... ....", "step-board")
    expect(player["step-entries"].locator("div").last).to_contain_text("(99999) [MOVE S 1]")
    player.page.get_by_label("Position").fill("3")
    player.click("Play from here")
    expect(player["moves"]).to_have_text("3")
    player.walk("urr")
    expect(player["victory"]).to_be_visible()
    player.go("Transcript")
    player.click("Play from here")  # the same moment again, not the game played on from it
    expect(player["moves"]).to_have_text("3")


def test_find_a_planted_difference(player):
    paste(player.visit("#transcript"), EXAMPLE)
    expected = player.page.get_by_label("Expected output")
    expected.fill(transcript(EXAMPLE).replace("Player", "\t PLAYER ").replace("\n", "\n\n"))
    player.click("Compare")
    expect(player["verdict"]).to_have_text("They match.")
    player.drop_file("expected", transcript(EXAMPLE).replace("]", "\r]").encode())
    expect(expected).to_have_value(transcript(EXAMPLE))
    expected.fill(transcript(EXAMPLE).replace("crushed [rice cake]", "crushed [rice]"))
    player.click("Compare")
    expect(player["verdict"]).to_contain_text("first difference is at command 4 [MOVE E 5]")
    expect(player["verdict"]).to_contain_text("Box crushed [rice] at (1,5)")
    expect(player["step-count"]).to_have_text("4 of 11")
    player.sees("....#... .....=!* .....@.. .##..+.a", "step-board")
    expect(player["verdict"].locator("dt")).to_contain_text(["Your output, line", "Correct"])
    player.click("Select your line")
    assert expected.evaluate(SELECTED) == "Box crushed [rice] at (1,5)"
    player.drop_file("compare", transcript(EXAMPLE).encode())  # near the field, not on it
    expect(player["stepper"]).to_be_hidden()
    expect(player["input"]).to_have_value(EXAMPLE)


def test_a_long_file_is_mended_at_its_fault(player):
    padding = "Note: a long preface.\n" * 20_000
    broken = padding + EXAMPLE.replace("(0,4) (3,1)", "(0,40) (3,1)")
    player.visit("#transcript").pick_file("Open a file", broken.encode())
    player.click("Run")
    expect(player["run-fault"]).to_contain_text("off the board")
    player.page.keyboard.insert_text("(0,4) (3,1) (3,2)")
    player.click("Run")
    assert player.download("Download transcript") == transcript(EXAMPLE).encode()


def test_a_classic_board_can_be_played_but_not_run(player):
    paste(player.visit("#transcript"), "#####\n#@$.#\n#####")
    player.click("Run")
    expect(player["run-fault"]).to_contain_text("classic Sokoban board")
    player.click("Play this level")
    player.sees("##### #=@+# #####")


def test_what_is_said_of_a_file_goes_with_its_text(player):
    old = EXAMPLE.encode("cp1252")
    player.visit("#transcript").drop_file("input", b"\0\1\2\xff" * 50)
    expect(player["notices"].locator(".notice")).to_have_count(1)
    player.drop_file("input", EXAMPLE.encode())
    expect(player["input"]).to_have_value(EXAMPLE)
    expect(player["notices"]).to_be_empty()

    player.drop_file("input", old)
    player.page.get_by_label("Encoding").select_option("cp1251")
    expect(player["input"]).to_have_value(old.decode("cp1251"))
    player.click("Run")
    expect(player["notices"]).to_contain_text("not Unicode")
    player.click("Edition 1 example")
    expect(player["notices"]).to_be_empty()


def test_on_a_phone_the_two_lines_of_a_difference_stand_one_above_the_other(phone):
    paste(phone.visit("#transcript"), EXAMPLE)
    phone["expected"].fill(transcript(EXAMPLE).replace("crushed [rice cake]", "crushed [rice]"))
    phone.click("Compare")
    lines = phone["verdict"].locator("dd")
    expect(lines).to_have_count(2)
    yours, correct = (line.bounding_box() for line in lines.all())
    assert yours["x"] == correct["x"]
    assert min(yours["width"], correct["width"]) > 300
