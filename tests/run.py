"""`npm test`: install what the tests need, build the page, and run pytest with these arguments."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import build
from tests.e2e import released_sites


def install_tools():
    tools = build.PYTHON.with_stem("mypy")
    install = ("install", "--no-compile", "--editable", f"{build.ROOT}[dev]")
    build.step("test tools", ["pyproject.toml"], tools, lambda: build.pip(*install))
    build.run(build.PYTHON, "-m", "tests.browser", *sys.argv[1:])


def prepare():
    build.make_environment()
    with ThreadPoolExecutor() as pool:
        steps = [install_tools, build.build]
        if "--thorough" in sys.argv:
            steps.append(released_sites.build_missing)
        for done in [pool.submit(step) for step in steps]:
            done.result()


if __name__ == "__main__":
    prepare()
    processes = min(4, 1 + (os.cpu_count() or 1))  # one more, since a browser's test often waits
    pytest = [build.PYTHON, "-m", "pytest", f"--numprocesses={processes}", "--dist=worksteal"]
    env = {**os.environ, "PYTHONUTF8": "1"}  # or Windows reads the tests' files in its code page
    sys.exit(subprocess.run([*pytest, *sys.argv[1:]], cwd=build.ROOT, env=env).returncode)
