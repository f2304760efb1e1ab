"""Reading the campaign, and awarding stars."""

import subprocess
import sys
import zipfile

import pytest

from game import Session, write_input_file
from game.keeping.solutions import solution_of, stars
from game.levels.campaign import Stage, chapters
from tests.support import ROOT, draw

SNACK_ASIDE = draw("=@+ a.. ...")
FETCH, PUSH = ["MOVE S 1", "MOVE N 1"], ["MOVE E 1"]
DROP, PICK_UP = ['DROP "a" box1'], ['PICKUP "a"']


@pytest.mark.parametrize(
    ("commands", "par", "earned"),
    [
        (FETCH + PUSH, 3, (True, True, True)),
        (FETCH + PUSH, 2, (True, True, False)),
        (PUSH, 3, (True, False, True)),
        (FETCH + DROP + PUSH, 3, (True, False, True)),
        (FETCH + DROP + PICK_UP + PUSH, 3, (True, True, True)),
    ],
)
def test_stars(commands, par, earned):
    session = Session(SNACK_ASIDE)
    session.send(*commands)
    assert stars(solution_of(session, "alone"), par) == earned


def test_par_counts_only_moves(tmp_path):
    file = tmp_path / "level.txt"
    file.write_text(write_input_file(SNACK_ASIDE, FETCH + DROP + PICK_UP + PUSH))
    assert Stage(file).par == 3


def test_chapters_take_their_titles_and_order_from_their_folders():
    titles = [chapter.title for chapter in chapters()]
    assert titles[:4] == ["Pushing", "Fragile food", "Strength", "Rows of boxes"]


def test_the_campaign_is_read_from_a_zip_file_as_in_the_browser(tmp_path):
    archive = tmp_path / "game.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        for file in (ROOT / "game").rglob("*"):
            if file.suffix in (".py", ".txt"):
                packed.write(file, file.relative_to(ROOT))
    script = (
        "import sys; sys.path.insert(0, 'game.zip'); from game.levels.campaign import chapters;"
        "stage = chapters()[-1].stages[-1]; print(stage.file, stage.par)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    last = chapters()[-1].stages[-1]
    assert "game.zip" in output
    assert output.endswith(f"{last.file.name} {last.par}\n")
