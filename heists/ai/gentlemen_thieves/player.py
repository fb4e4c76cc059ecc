"""Which part of the AI acts in each phase of Gentlemen Thieves."""

from collections.abc import Callable

from heists.ai.gentlemen_thieves import defender, thief, voter
from heists.ai.gentlemen_thieves.seat import ThievesSeat
from heists.ai.judges import Judge
from heists.ai.turn import Turn
from heists.rules.engine import Move
from heists.rules.gentlemen_thieves.table import GentlemenThievesTable

LOG_ENTRIES = 200
"""Most of a solo game, which is how long an AI seat remembers what has been said."""

_VOTES: dict[str, Callable[[ThievesSeat], Move]] = {
    "raise_doubts": voter.doubt,
    "vote": voter.vote_on_plan,
    "storyteller_vote": voter.vote_for_storyteller,
}
_PLAYS: dict[str, Callable[[ThievesSeat], Move]] = {
    "break_in": thief.break_in,
    "write_gear": thief.write_gear,
    "answer_doubts": thief.answer_doubts,
    "pick_room": defender.pick_room,
    "write_room": defender.write_room,
    "stop_or_go_on": thief.stop_or_go_on,
    "last_obstacle": thief.face_obstacle,
}


def choose(turn: Turn[GentlemenThievesTable], judge: Judge) -> Move | None:
    if vote := _VOTES.get(turn.phase):
        return vote(ThievesSeat(turn, judge))
    act = _PLAYS.get(turn.phase)
    return act(ThievesSeat(turn.as_printed(), judge)) if act else None
