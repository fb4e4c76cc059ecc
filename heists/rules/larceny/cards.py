"""The three kinds of card, and their columns in a deck."""

from heists.rules.engine import Column
from heists.rules.engine.columns import CALLED, OBSTACLE_COLUMNS, TOOL_COLUMNS
from heists.rules.larceny.specialists import SPECIALISTS

ACTION = Column(
    "action",
    "choice",
    "Makes the card a Specialist, which may be discarded to do this.",
    tuple(specialist.key for specialist in SPECIALISTS.values()),
)

KINDS = {"score": (CALLED,), "catch": OBSTACLE_COLUMNS, "fix": (ACTION, *TOOL_COLUMNS)}
