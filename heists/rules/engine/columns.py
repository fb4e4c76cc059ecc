"""The tags and columns by which the built-in judge knows tools and obstacles, in any game that has them."""

from heists.rules.engine.cards import Column

APPROACHES = (
    "force",
    "stealth",
    "charm",
    "disguise",
    "bribe",
    "distraction",
    "tech",
    "tinkering",
    "agility",
    "speed",
    "wits",
    "protection",
)
SIDE_EFFECTS = ("loud", "fire", "wet", "mess", "light", "smell", "electric", "animal")
NATURES = (
    "guard",
    "creature",
    "lock",
    "sensor",
    "trap",
    "terrain",
    "crowd",
    "paperwork",
    "pursuit",
    "cargo",
    "uncanny",
)

CALLED = Column("called", "text", "How a sentence refers to it, such as “the goose”.")

TOOL_COLUMNS = (
    Column("silly", "integer", "How absurd it is to bring this, from 0 to 2.", max=2),
    Column("line_1", "text", "A pitch for its first approach. {obstacle} stands for what it is used on."),
    Column("line_2", "text", "A pitch for its second approach."),
    Column("flop", "text", "A sentence from the judge on how it goes wrong."),
)

OBSTACLE_COLUMNS = (
    CALLED,
    Column("weak", "choices", "The approaches that work on it, best first.", APPROACHES),
    Column("proof", "choices", "The approaches that do not work on it.", APPROACHES),
    Column("beaten", "text", "A sentence for when it is beaten."),
    Column("unbeaten", "text", "A sentence for when it is not."),
)
