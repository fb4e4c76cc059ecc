"""What the games share: cards, piles, forms, phases, and the one reducer that applies a move."""

from heists.rules.engine.cards import Card, CardId, Column, Face, Faces, Imprint, Pile
from heists.rules.engine.drawings import Drawing, Stroke
from heists.rules.engine.erasing import Eraser
from heists.rules.engine.errors import (
    ActionNotAvailableError,
    BadFillingError,
    BadOptionsError,
    DeckTooSmallError,
    RefusalError,
    TableFullError,
    TooFewSeatsError,
)
from heists.rules.engine.events import Entry, Event, Highlight, Names, counted, listing, quoted, titles
from heists.rules.engine.floor import FLOOR_EVENTS, Exhibit, ShownFloor, TakingTheFloor
from heists.rules.engine.forms import Action, Choice, ChoiceField, Filling, JudgeName, Move, TextField, fill_at_random
from heists.rules.engine.game import CardUse, Game
from heists.rules.engine.modes import Mode, Phase, Preset, Variant
from heists.rules.engine.options import BOT_LEVEL, FIRST_SEAT, TYPED_OR_SPOKEN, Option, Options, is_spoken
from heists.rules.engine.records import Record, Recorded
from heists.rules.engine.ruleset import END, JOIN, LEAVE, TAKE_SEAT, Outcome, Ruleset
from heists.rules.engine.state import Seat, SeatKind, State
from heists.rules.engine.words import (
    NO_WORDS,
    STAND_IN,
    Contribution,
    LoggedCard,
    Words,
    Writing,
    WrittenCard,
    map_words,
    sketch_key,
    structs_in,
)

__all__ = [
    "BOT_LEVEL",
    "END",
    "FIRST_SEAT",
    "FLOOR_EVENTS",
    "JOIN",
    "LEAVE",
    "NO_WORDS",
    "STAND_IN",
    "TAKE_SEAT",
    "TYPED_OR_SPOKEN",
    "Action",
    "ActionNotAvailableError",
    "BadFillingError",
    "BadOptionsError",
    "Card",
    "CardId",
    "CardUse",
    "Choice",
    "ChoiceField",
    "Column",
    "Contribution",
    "DeckTooSmallError",
    "Drawing",
    "Entry",
    "Eraser",
    "Event",
    "Exhibit",
    "Face",
    "Faces",
    "Filling",
    "Game",
    "Highlight",
    "Imprint",
    "JudgeName",
    "LoggedCard",
    "Mode",
    "Move",
    "Names",
    "Option",
    "Options",
    "Outcome",
    "Phase",
    "Pile",
    "Preset",
    "Record",
    "Recorded",
    "RefusalError",
    "Ruleset",
    "Seat",
    "SeatKind",
    "ShownFloor",
    "State",
    "Stroke",
    "TableFullError",
    "TakingTheFloor",
    "TextField",
    "TooFewSeatsError",
    "Variant",
    "Words",
    "Writing",
    "WrittenCard",
    "counted",
    "fill_at_random",
    "is_spoken",
    "listing",
    "map_words",
    "quoted",
    "sketch_key",
    "structs_in",
    "titles",
]
