"""Completing a half-typed command."""

from dataclasses import replace

import pytest

from game import Box, Food, Level
from game.core.commands import SYNTAX, Invalid, parse
from game.core.model import EDITION_1
from game.play.completion import complete

LEVEL = Level(
    rows=3,
    cols=3,
    player=(0, 0),
    boxes=(Box((1, 0), "red"), Box((1, 1), "Rose")),
    food=(Food("apple pie", 1, (2, 0)), Food("Apple", 1, (2, 1)), Food("Soße", 1, (2, 2))),
)


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("", []),
        ("  ", []),
        ("d", ["DISPLAY", "DISPLAY_BACKWARD", "DROP "]),
        ("display", ["DISPLAY_BACKWARD"]),
        ("display ", []),
        ("  move   s", ["MOVE S 1"]),
        ("box_info_sorted RO", ["BOX_INFO_SORTED Rose"]),
        ("pickup app", ['PICKUP "apple pie"', 'PICKUP "Apple"']),
        ("pickup “apple  p", ['PICKUP "apple pie"']),
        ("item_info soß", ['ITEM_INFO "Soße"']),
        ('drop "apple"', ['DROP "Apple" ']),
        ('drop "apple" ', ['DROP "Apple" red', 'DROP "Apple" Rose']),
        ('drop "pear" ', []),
        ("jump ", []),
    ],
)
def test_offers(typed, offers):
    assert complete(typed, LEVEL) == offers


def test_edition_1_is_offered_only_its_own_commands():
    level = replace(LEVEL, edition=EDITION_1)
    assert complete("d", level) == ["DISPLAY", "DISPLAY_BACKWARD"]
    assert complete("drop ", level) == []


def test_offers_are_cut_at_the_most_asked_for():
    assert complete("move ", LEVEL, most=2) == ["MOVE N 1", "MOVE S 1"]


@pytest.mark.parametrize("verb", SYNTAX)
def test_taking_offers_leads_to_a_valid_command(verb):
    line = verb[:-1]
    while isinstance(parse(line, LEVEL.edition), Invalid):
        line = complete(line, LEVEL)[0]
    assert line.startswith(verb)
