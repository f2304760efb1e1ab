"""What a player keeps: games, solutions, levels and drafts. docs/storage.md has the formats.

Records name a level by its `records.level_key`. Wherever `level` is a string, it is that key.
"""
