"""The handouts: levels, commands, the rules, their outcomes and the transcript's words."""
