"""Who decides what only taste can decide: the `Judge` protocol, its questions and its answers."""

from heists.ai.judges.protocol import Judge
from heists.ai.judges.questions import (
    UNREAD_NOTICE,
    Ambush,
    Attempt,
    Brief,
    Contest,
    Earlier,
    Level,
    Objection,
    Play,
    Remark,
    Ruling,
    Speaker,
    Sprung,
    Style,
    Twist,
    TwistOption,
    Verdict,
)

__all__ = [
    "UNREAD_NOTICE",
    "Ambush",
    "Attempt",
    "Brief",
    "Contest",
    "Earlier",
    "Judge",
    "Level",
    "Objection",
    "Play",
    "Remark",
    "Ruling",
    "Speaker",
    "Sprung",
    "Style",
    "Twist",
    "TwistOption",
    "Verdict",
]
