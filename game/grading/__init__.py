"""Judging another program's output."""
