"""The game as the handouts define it: levels, commands, rules, outcomes and their wording."""
