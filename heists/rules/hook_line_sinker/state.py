"""The snapshot of a game of Hook, Line & Sinker."""

from heists.rules.engine import CardId, State
from heists.rules.hook_line_sinker.notebook import Notebook

ACTIONS_A_TURN = 2


class ConState(State, kw_only=True):
    row: list[CardId] = []
    """All the cards, by slot."""
    face_up: list[CardId] = []
    notebooks: list[Notebook] = []
    peeked: list[dict[CardId, int]] = []
    """For each seat, the cards that its last move showed it, with the slots where they then were."""
    active: int = 0
    turns_taken: int = 0
    actions_left: int = ACTIONS_A_TURN
    starter: int | None = None
    """Who started the Heist."""
