"""The levels that come with the game."""
