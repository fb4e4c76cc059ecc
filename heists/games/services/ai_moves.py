"""The AI's moves. It thinks outside the lock, from a seat's view, and its move is checked like anyone's."""

import logging
from dataclasses import dataclass

from heists.ai.llm import panel, prompts
from heists.ai.llm.questions import Answer, Question
from heists.core.errors import Problem, as_problem
from heists.games.models import Seat
from heists.games.services import ai_jobs
from heists.games.services.ai_jobs import Job
from heists.games.services.ai_seats import AiSeat, table_talk
from heists.games.services.moves import ByAI, play_move
from heists.games.storage.loading import Table
from heists.judging.services import asker_for
from heists.rules.engine import Move

logger = logging.getLogger(__name__)

MOVES_IN_ONE_TASK = 20
"""After this many, a table goes to the back of the queue."""
STAND_ASIDE_SECONDS = 1


@dataclass(frozen=True)
class _PanelJob(Job):
    """Asking the LLM for all the seats that face one step's question. The first of their jobs to get here does it."""

    step: int = 0

    @property
    def _key(self) -> str:
        return f"panel:{self.game_id.hex}:{self.step}"


def run_job(job: Job) -> None:
    try:
        table = Table.read(job.game_id)
        for _ in range(MOVES_IN_ONE_TASK):
            seat = next((s for s in ai_jobs.owed_seats(table) if ai_jobs.job_for(table.game, s) == job), None)
            if seat is None:
                break
            job.hold()
            after = _play(table, seat, _choose(table, seat)) if job.seat is None else _play_with_the_llm(table, seat)
            if after is None:
                job.hold(STAND_ASIDE_SECONDS)
                return
            table = after
    except Exception as error:
        # Storage that is away is soon back. A table that is broken waits longer, so that it cannot crowd out the rest.
        if as_problem(error) is None:
            job.hold(ai_jobs.BROKEN_TABLE_SECONDS)
        raise
    job.release()


def _choose(table: Table, seat: Seat) -> Move:
    return AiSeat(table, seat).move()


def _play_with_the_llm(table: Table, seat: Seat) -> Table | None:
    """None if another seat's job is asking for this one."""
    ai = AiSeat(table, seat)
    question = ai.question()
    if question and question.face_up:
        return _play_as_a_panel(ai, question)
    answer = _ask(table, seat, [question])[0] if question else None
    return _play(table, seat, ai.move(question, answer))


def _play_as_a_panel(leader: AiSeat, question: Question) -> Table | None:
    """Move for every seat that faces this question."""
    game = leader.table.game
    lease = _PanelJob(game.id, leader.seat.number, game.step)
    if not lease.claim():
        return None
    try:
        table = Table.read(game.id)
        if table.game.step != game.step or table.seats[leader.seat.number].wake_at != leader.seat.wake_at:
            return table
        owed = (seat for seat in ai_jobs.owed_seats(table) if seat.number != leader.seat.number and not seat.present)
        asking = [(ai, ai.question()) for ai in (AiSeat(table, seat) for seat in owed)]
        others = [(ai, theirs) for ai, theirs in asking if theirs and panel.can_share(question, theirs)]
        own, *answers = _ask(table, leader.seat, [question, *(theirs for _, theirs in others)])
        for (ai, theirs), answer in zip(others, answers, strict=True):
            _play(table, ai.seat, ai.move(theirs, answer))
        # Before the last move, which may give them something new to do.
        for ai, _ in others:
            ai_jobs.job_for(game, ai.seat).release()
        return _play(table, leader.seat, leader.move(question, own))
    finally:
        lease.release()


def _ask(table: Table, seat: Seat, questions: list[Question]) -> list[Answer | None]:
    game = table.game
    ask = asker_for(game_id=game.id, user_id=table.seats[game.host].user_id, owed_since=seat.wake_at)
    try:
        return panel.ask_together(questions, lambda asked: ask(prompts.with_table_talk(asked, table_talk(table))))
    except Exception:
        logger.exception("The LLM could not be asked for game %s, so the built-in judge rules.", game.id)
        return [None] * len(questions)


def _play(table: Table, seat: Seat, move: Move) -> Table:
    game = table.game
    try:
        return play_move(game_id=game.id, step=game.step, by=ByAI(move, seat.wake_at))
    except Problem:
        # The move was legal when it was chosen, so the table changed meanwhile. Look again.
        return Table.read(game.id)
