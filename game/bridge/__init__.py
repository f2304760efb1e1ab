"""The page's way into Python. `requests` has the protocol, and each desk its own requests."""
