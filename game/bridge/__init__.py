"""The page's way into Python: `requests` ask the `tab`, and `display` describes it."""
