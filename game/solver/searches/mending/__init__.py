"""Bringing two lines of play together, one from each end, by many small changes."""
