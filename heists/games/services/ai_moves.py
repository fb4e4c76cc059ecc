"""The AI's moves. It thinks outside the lock, from a seat's view, and its move is checked like anyone's."""

import logging
from typing import Any

from heists.ai.players import PLAYERS, choose_move, search_move
from heists.ai.turn import Turn, turn_for
from heists.core import cpu
from heists.core.errors import Problem, as_problem
from heists.games.models import Seat
from heists.games.reading.history import History
from heists.games.services import ai_jobs
from heists.games.services.ai_jobs import Job
from heists.games.services.moves import ByAI, play_move
from heists.games.storage.loading import Table
from heists.judging.services import judge_for
from heists.rules.engine import Entry, Move

logger = logging.getLogger(__name__)

MOVES_IN_ONE_TASK = 20
"""After this many, a table goes to the back of the queue."""


def run_job(job: Job) -> None:
    try:
        table = Table.read(job.game_id)
        for _ in range(MOVES_IN_ONE_TASK):
            seat = next((s for s in ai_jobs.owed_seats(table) if ai_jobs.job_for(table.game, s) == job), None)
            if seat is None:
                break
            job.hold()
            table = _play(table, seat, use_llm=job.seat is not None)
    except Exception as error:
        # Storage that is away is soon back. A table that is broken waits longer, so that it cannot crowd out the rest.
        if as_problem(error) is None:
            job.hold(ai_jobs.BROKEN_TABLE_SECONDS)
        raise
    job.release()


def _play(table: Table, seat: Seat, *, use_llm: bool) -> Table:
    game = table.game
    move = _choose(table, seat, use_llm=use_llm)
    try:
        return play_move(game_id=game.id, step=game.step, by=ByAI(move, seat.wake_at))
    except Problem:
        # The move was legal when it was chosen, so the table changed meanwhile. Look again.
        return Table.read(game.id)


def _choose(table: Table, seat: Seat, *, use_llm: bool) -> Move:
    """The AI's move, or a random one if its player fails: a fault there must not stall a table."""
    game = table.game
    player = PLAYERS.get(game.ruleset)
    log = _latest_entries(table, seat, player.log_entries if player else 0)
    turn: Turn[Any] = turn_for(game.rules, table.play, seat.number, log=log, persona=seat.character)
    try:
        if player and player.heavy:
            move = cpu.run(search_move, turn)
        else:
            move = choose_move(
                turn,
                judge_for(
                    game_id=game.id, user_id=table.seats[game.host].user_id, use_llm=use_llm, owed_since=seat.wake_at
                ),
            )
        form = turn.action(move.action)
        if form is None:
            raise ValueError(f"{move.action} is not on offer.")
        form.check(move.fields)
    except Exception:
        logger.exception("The AI failed in %s of game %s, and plays at random.", turn.phase, game.id)
        return turn.random_move()
    return move


def _latest_entries(table: Table, seat: Seat, wanted: int) -> list[Entry]:
    """The log only informs a move, so the AI plays on without one that cannot be read."""
    history = History(table.game, seat.number)
    rows = list(history.entries().filter(number__lte=table.game.log_number).reverse()[:wanted])
    try:
        return [history.as_entry(row) for row in reversed(rows)]
    except Exception:
        logger.exception("The log of game %s cannot be read, so the AI plays without it.", table.game.id)
        return []
