"""`npm test`: install what the tests need, build the page, and run pytest with these arguments."""

import subprocess
import sys

import build


def prepare():
    build.build()
    tools = build.PYTHON.parent / "mypy"
    install = ("install", "--editable", f"{build.ROOT}[dev]")
    build.step("test tools", ["pyproject.toml"], tools, lambda: build.pip(*install))
    build.run(build.PYTHON, "-m", "tests.browser")


if __name__ == "__main__":
    prepare()
    pytest = [
        build.PYTHON,
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=4",
        "--dist=worksteal",
    ]
    sys.exit(subprocess.run([*pytest, *sys.argv[1:]], cwd=build.ROOT).returncode)
