"""Every benchmark, one after the other. Run it after a build, on an idle machine.

    python -m tests.bench [--native PATH] [--levels DIR] [--festival PATH] [--fewest PATH]

A part that needs a peer or levels that were not given is left out. Exits 1 on a miss.
"""

import subprocess
import sys
from argparse import ArgumentParser

from tests.support import PUBLIC_LEVELS

parser = ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--native", help="a program that prints transcripts, to compare with")
parser.add_argument("--levels", default=PUBLIC_LEVELS, help="a folder of public collections")
parser.add_argument("--festival", help="the Festival solver")
parser.add_argument("--fewest", help="a program that prints a level's fewest moves")
options = vars(parser.parse_args())


def run(part, *names):
    print(f"\n{part}", flush=True)
    given = [f"--{name}={options[name]}" for name in names if options[name]]
    return subprocess.run([sys.executable, "-m", f"tests.bench.{part}", *given]).returncode


statuses = [run("transcripts", "native"), run("start"), run("page", "levels"), run("generator")]
statuses += [run("phone", "levels"), run("library"), run("daily")]
statuses += [run("scripting", "native"), run("packs"), run("par", "fewest")]
if options["levels"]:
    statuses += [run("solver", "levels", "festival"), run("page_solver", "levels")]
sys.exit(any(statuses))
