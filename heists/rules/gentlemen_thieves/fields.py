"""The fields that the forms of Gentlemen Thieves are made of."""

from heists.rules.engine import CardId, ChoiceField, TextField
from heists.rules.gentlemen_thieves.game import ThievesGame

PLAN_LENGTH = 500
REMARK_LENGTH = 400
TITLE_LENGTH = 60
CARD_TEXT_LENGTH = 240


def tools(game: ThievesGame, *, least_gear: int, without: list[CardId]) -> list[ChoiceField]:
    """What the Thief holds or has played this turn. Gear has its own field, because Loot alone is not a Plan."""
    state, thief = game.state, game.thief
    held = [card for card in state.hands[thief] + state.stolen[thief] + game.break_in.played if card not in without]
    return [
        ChoiceField(kind, kind.title(), game.choices(cards), least, len(cards))
        for kind, least in (("gear", least_gear), ("loot", 0))
        if (cards := game.of_kind(kind, held))
    ]


def blank(game: ThievesGame, label: str, suffix: str = "") -> list[TextField]:
    """At a spoken table it may be named aloud."""
    return [
        TextField(f"title{suffix}", f"{label}: its name", int(not game.spoken), TITLE_LENGTH),
        TextField(f"text{suffix}", f"{label}: a line about it", 0, CARD_TEXT_LENGTH),
    ]


def remark(label: str) -> TextField:
    return TextField("text", label, 1, REMARK_LENGTH)
