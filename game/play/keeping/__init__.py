"""What a player keeps: games, solutions, levels and drafts. docs/storage.md has the formats."""
