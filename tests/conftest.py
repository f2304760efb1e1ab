def pytest_addoption(parser):
    parser.addoption("--pyodide", action="store_true", help="run every page test in Pyodide")
