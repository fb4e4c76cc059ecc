"""The fields that Larceny's forms are made of."""

from heists.rules.engine import TextField
from heists.rules.larceny.game import LarcenyGame

PITCH_LENGTH = 500
REASON_LENGTH = 600
DETAIL_LENGTH = 300


def optional_pitch(game: LarcenyGame, seat: int, name: str = "pitch", label: str = "Your pitch") -> list[TextField]:
    """No field at all at a poker-face table."""
    return game.to_type(seat, TextField(name, label, 0, PITCH_LENGTH)) if game.takes_pitches else []


def required_pitch(game: LarcenyGame, seat: int, label: str) -> list[TextField]:
    return game.to_type(seat, TextField("pitch", label, 1, PITCH_LENGTH))


def reason(name: str = "reason") -> TextField:
    return TextField(name, "Your reason", 0, REASON_LENGTH)
