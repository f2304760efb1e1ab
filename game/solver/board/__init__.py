"""A level as sets of squares, the moves on it, and the memory that the searches count."""
