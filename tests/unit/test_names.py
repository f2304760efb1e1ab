"""Outside the transcript, things are called what they look like."""

from dataclasses import replace

import pytest

from game.core.rules import Game
from game.grading.pictures import draw
from game.levels.campaign import chapters
from game.play.names import box_name, target_name
from game.play.paints import paint_of


def names(level):
    game = Game(level)
    return [box_name(game, box) for box in range(len(level.boxes))]


def coloured(*boxes):
    level = draw("=... " + "@" * len(boxes) + "." * (4 - len(boxes)) + " ++++", strength=100)
    pairs = zip(level.boxes, boxes, strict=True)
    return replace(level, boxes=tuple(box._replace(colour=c, weight=w) for box, (c, w) in pairs))


def test_a_box_is_called_by_its_plain_colour_and_its_weight():
    level = coloured(("tomato", 70), ("Gold", 70), ("#03f", 5), ("orchid", 101))
    assert names(level) == ["the red 70", "the yellow 70", "the blue 5", "the grey 101"]


def test_boxes_that_look_alike_are_told_apart_by_where_they_are():
    level = coloured(("tomato", 70), ("crimson", 70), ("red", 70), ("red2", 9))
    assert names(level)[:3] == [
        "the leftmost red 70",
        "the red 70 at row 1, column 1",
        "the rightmost red 70",
    ]
    assert names(draw("=@. ... .@+")) == ["the top box", "the bottom box"]
    assert names(draw("=@+ ... ...")) == ["the box"]


def test_no_two_things_in_the_campaign_share_a_name():
    for level in (stage.level for chapter in chapters() for stage in chapter.stages):
        game = Game(level)
        every = [*names(level), *(target_name(game, square) for square in game.targets)]
        assert len(set(every)) == len(every)


@pytest.mark.parametrize(
    ("colour", "css", "word"),
    [
        ("YellowGreen", "yellowgreen", "green"),
        ("box2", "#c57edd", "purple"),
        ("#777777", "#777777", "grey"),
        ("#8b4513", "#8b4513", "brown"),
        ("rgb(1,2,3)", "rgb(1,2,3)", ""),
    ],
)
def test_the_word_for_a_colour_is_that_of_its_paint(colour, css, word):
    assert paint_of(colour) == (css, word)
