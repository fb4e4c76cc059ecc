"""The AI player of each ruleset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from heists.ai.cast import Role
from heists.ai.gentlemen_thieves import player as gentlemen_thieves
from heists.ai.hook_line_sinker import player as hook_line_sinker
from heists.ai.judges import Judge
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.larceny import player as larceny
from heists.ai.turn import Turn
from heists.rules.engine import Move


@dataclass(frozen=True)
class Player:
    """`choose` returns None for a form that it does not know.

    A `heavy` player searches, and so runs outside the web process; it never asks the judge.
    `log_entries` is how far back in the log the player reads.
    `judge_role` is the part of the cast that sits in the seats that only judge.
    """

    choose: Callable[[Turn[Any], Judge], Move | None]
    heavy: bool = False
    log_entries: int = 0
    judge_role: Role = "chief"


PLAYERS: dict[str, Player] = {
    "larceny": Player(larceny.choose, log_entries=larceny.LOG_ENTRIES),
    "gentlemen_thieves": Player(
        gentlemen_thieves.choose, log_entries=gentlemen_thieves.LOG_ENTRIES, judge_role="juror"
    ),
    "hook_line_sinker": Player(hook_line_sinker.choose, heavy=True, log_entries=hook_line_sinker.LOG_ENTRIES),
}


def choose_move(turn: Turn[Any], judge: Judge) -> Move:
    """The seat's move. It may be an optional one, after which the seat still owes a move and is asked again."""
    player = PLAYERS.get(turn.ruleset)
    return (player and player.choose(turn, judge)) or turn.random_move()


def search_move(turn: Turn[Any]) -> Move:
    """`choose_move` for a heavy player, in another process. Only the turn is sent there: a judge cannot be pickled."""
    return choose_move(turn, BuiltinJudge())
