import os

import pytest


def pytest_addoption(parser):
    parser.addoption("--pyodide", action="store_true", help="run every page test in Pyodide")
    parser.addoption(
        "--thorough", action="store_true", help="add the longer runs and the check of releases"
    )


def pytest_configure(config):
    if config.getoption("thorough"):
        os.environ["SNACKOBAN_THOROUGH"] = "1"  # for `support.runs`, which is called on import


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=[it for it in items if "thorough" in it.keywords])
        items[:] = [item for item in items if "thorough" not in item.keywords]
    # The longest test goes first, or one process would be left running it alone.
    items.sort(key=lambda item: item.name != "test_random_actions")
