def pytest_addoption(parser):
    parser.addoption("--pyodide", action="store_true", help="run every page test in Pyodide")


def pytest_collection_modifyitems(items):
    """The longest test goes first, or one process would be left running it alone."""
    items.sort(key=lambda item: item.name != "test_random_actions")
