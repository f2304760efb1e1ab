"""The searches that find a win, or run dry and so prove that there is none."""
