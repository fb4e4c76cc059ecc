"""The options that Larceny's modes share."""

from msgspec.structs import replace

from heists.rules.engine import FIRST_SEAT, Option

USUAL_ROUNDS = 6
MOST_ROUNDS = 100

CHIEF = Option(
    key="chief",
    type="choice",
    default="rotate",
    choices=("rotate", "ai"),
    labels=("Take turns", "AI Chief"),
    when_spoken=("rotate",),
    label="Chief",
    help="The players take turns, or an AI judges every round and everyone is Crew.",
)
CHIEF_OR_VOTE = replace(
    CHIEF,
    choices=("rotate", "ai", "crew"),
    labels=("Take turns", "AI Chief", "Everyone votes"),
    when_spoken=("rotate", "crew"),
    help="The players take turns, or an AI judges every round, or there is no Chief and everyone votes.",
)
FIRST_CHIEF = replace(FIRST_SEAT, label="First Chief")
PITCHES = Option(
    key="pitches",
    type="choice",
    default="optional",
    choices=("optional", "off", "spoken"),
    labels=("Optional", "Poker face", "Aloud"),
    label="Pitches",
    help="With poker face the cards speak for themselves. In one room you can pitch aloud, and nobody has to type.",
)
ROUNDS = Option(
    key="rounds",
    type="integer",
    default=None,
    min=1,
    max=MOST_ROUNDS,
    label="Rounds",
    help="Six when it is not set, rounded up so that everyone is Chief equally often.",
)
TARGET_POINTS = Option(
    key="target_points",
    type="integer",
    default=None,
    min=1,
    max=100,
    label="Points to win",
    help="Play until someone has this many, or until the rounds run out if you set them.",
)
AI_WAITS = Option(
    key="ai_waits",
    type="boolean",
    default=False,
    label="The AI waits for you",
    help="An AI Crew lets its Chief add details first, and in Troubleshooters an AI Chief hears each case.",
)
