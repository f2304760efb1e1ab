"""Hypothesis strategies for levels and commands, and the settings that make their runs repeat."""

from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game import Session
from game.core.dice import Dice
from game.grading.generated import mixed_commands, random_level
from tests.support import runs

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=runs(60, 200),
    suppress_health_check=list(HealthCheck),
)

_DICE = st.randoms(use_true_random=True).map(lambda random: Dice(str(random.random())))


@st.composite
def levels(draw, editions=(1, 2, 2)):
    """Crowded boards, so that moves meet boxes and food."""
    edition = draw(st.sampled_from(editions))
    rows, cols = (10, 10) if edition == 1 else draw(st.tuples(st.integers(3, 7), st.integers(3, 7)))
    counts = st.integers(0, rows * cols // 3)
    return random_level(draw(_DICE), rows, cols, draw(counts), draw(counts), edition)


@st.composite
def games(draw):
    """A level, and commands for it."""
    level = draw(levels())
    return level, mixed_commands(draw(_DICE), level, 80)


@st.composite
def sessions(draw):
    """A game that was played with undos, redos and restarts among its commands."""
    level, commands = draw(games())
    actions = st.sampled_from(["undo", "redo", "restart", *["send"] * 6])
    session = Session(level)
    for action, command in zip(draw(st.lists(actions, min_size=30)), commands, strict=False):
        if action != "send":
            getattr(session, action)()
        elif not session.game.ending:
            session.send(command)
    return session


def classic_levels():
    """No food, and every weight and the strength are 1."""

    def classic(level):
        boxes = tuple(box._replace(weight=1) for box in level.boxes)
        return replace(level, boxes=boxes, food=(), strength=1)

    return levels(editions=(2,)).map(classic)


@st.composite
def damaged(draw, texts, scraps):
    """A text with a few stretches cut out, doubled, or replaced by scraps or by anything."""
    text = draw(texts)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 12))
        patch = draw(st.sampled_from(["", text[start:end] * 2, *scraps]) | st.text(max_size=3))
        text = text[:start] + patch + text[end:]
    return text
