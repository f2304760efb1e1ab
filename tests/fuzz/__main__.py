"""`python -m tests.fuzz READER [libFuzzer's options]` fuzzes one reader. It needs atheris."""

import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    import game.formats.slc  # noqa: F401 - it is imported on demand, too late to be instrumented
    from tests.fuzz.readers import READERS, try_reader

DEFAULTS = ["-max_total_time=120", "-max_len=4096", "-timeout=10", "-print_final_stats=1"]

parser = ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("reader", choices=READERS)
options, for_libfuzzer = parser.parse_known_args()
check, seeds = READERS[options.reader]

work = Path(tempfile.mkdtemp(prefix=f"snackoban-fuzz-{options.reader}-"))
corpus = work / "corpus"
corpus.mkdir()
for number, seed in enumerate(seeds()):
    (corpus / f"seed-{number}").write_text(seed, encoding="utf-8")

arguments = [sys.argv[0], *DEFAULTS, f"-artifact_prefix={work}/", *for_libfuzzer, str(corpus)]
atheris.Setup(arguments, lambda data: try_reader(check, data))
atheris.Fuzz()
