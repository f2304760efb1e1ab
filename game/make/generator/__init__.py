"""New levels from a seed or a date. docs/generator.md says how they are made."""

from game.make.generator.api import daily, daily_difficulty, generate, generating, generating_daily
from game.make.generator.making import Generated, Making
from game.make.generator.recipes import DIFFICULTIES, Difficulty
from game.make.needs import NEEDS, Need

__all__ = [
    "DIFFICULTIES",
    "NEEDS",
    "Difficulty",
    "Generated",
    "Making",
    "Need",
    "daily",
    "daily_difficulty",
    "generate",
    "generating",
    "generating_daily",
]
