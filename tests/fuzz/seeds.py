"""Sound inputs for the fuzzer to start from, made by our own writers where we have one."""

from dataclasses import replace

from game import Session, write_input_file
from game.core.dice import Dice
from game.formats.link import write_link
from game.formats.sok_writer import write_xsb
from game.grading.generated import mixed_commands
from game.keeping.games import write_step
from game.keeping.progress import read_progress, write_progress
from game.make.stored_drafts import write_draft
from tests.random_files import mixed_file
from tests.support import ROOT, draw

LEVEL = draw("=a@b+ .@.c. #..+.", strength=2, title="Crème brûlée", author="A. Cook")
_CLASSIC = [
    draw("##### #=@+# #####", title="Corridor 1"),
    draw("=.@. .*#+ ....", title="Yard 2", author="A. Cook"),
]


def input_files():
    files = [mixed_file(n, 12, rows=4, cols=5, boxes=2, food=2) for n in range(3)]
    return [*files, mixed_file(0, 8, boxes=2, food=2, edition=1), write_input_file(LEVEL, ["QUIT"])]


def scripts():
    lines = [mixed_commands(Dice(str(n)), LEVEL, 10) for n in range(5)]
    return [*map("\n".join, lines), 'MOVE E 1\nDROP “a” box1\nPICKUP "</command>"\ndrop a\nQUIT']


def text_collections():
    first, second = map(write_xsb, _CLASSIC)
    return [
        first,
        f"Collection: Pantry\nAuthor: Me\n\n; 1\n{first}\nSolution\nR\n\n; 2\n{second}",
        f":: skipped\nComment:\n{first}Comment-End:\n\nGame: Sokoban\n{second}Solution: 2(rl)\n",
        "".join(f"> {line}\n" for line in second.splitlines()),
        "Packed\n7#|#@2(-)$.#|7#\n\n#2\nWWWWW\nWpb.W $\nWWWWW\n",
    ]


def packs():
    files = input_files()
    return ["".join(files), f"Collection: Picnic\n{files[-1]}Solution name: Again\n{files[-1]}"]


def xml_collections():
    def level(level):
        rows = write_xsb(replace(level, title="", author="")).splitlines()
        return f'<Level Id="{level.title}">{"".join(f"<L>{row}</L>" for row in rows)}</Level>'

    body = f'<LevelCollection Copyright="Me">{"".join(map(level, _CLASSIC))}</LevelCollection>'
    whole = f"<SokobanLevels><Title>Caf&eacute;</Title>{body}</SokobanLevels>"
    return [
        body,
        f'<?xml version="1.0" encoding="utf-8"?>\n{whole}',
        f'<?xml version="1.0" encoding="koi8-r"?>\n{body}',
        f'<!DOCTYPE SokobanLevels [<!ENTITY me "Me">]>{whole.replace("Me", "&me;")}',
    ]


def moves():
    return ["rR", "2(rl) 3(du)*\nr", "2(2(du)rl)d2R"]


def links():
    return [write_link(file) for file in input_files()[-2:]]


def stored_games():
    def stored(script):
        session = Session(LEVEL)
        for _ in range(3):
            session.restart()
            for line in script.split("\n"):
                session.send(line)
        session.undo()
        return f"{chr(ord('0') + session.cursor)}{';'.join(map(write_step, session.steps))}"

    return list(map(stored, scripts()))


def drafts():
    return [write_draft(level) for level in (LEVEL, *_CLASSIC)]


def progress_files():
    records = {"result:1": {"moves": 3, "stars": [True, None]}, "draft:2": {"draft": drafts()[1]}}
    released = (ROOT / "tests/bridge/released/version-1/progress.json").read_text(encoding="utf-8")
    today = write_progress(read_progress(released)[0])
    return [write_progress({}), write_progress(records), released, today]
