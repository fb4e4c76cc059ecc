"""Spectators' votes. They are rows of their own: they change no version, and nobody is told of them."""

from uuid import UUID

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.games import refusals
from heists.games.models import OPEN, AudienceVote
from heists.games.policies.audience import check_spectator
from heists.games.services.saving import changing
from heists.games.storage import prepared_sql
from heists.games.storage.audience import open_contests
from heists.games.storage.loading import Table

MAX_VOTERS = 1000


def join_audience(*, game_id: UUID, code: str, user: User) -> None:
    with changing(game_id) as table:
        check_spectator(table, code=code, user_id=user.pk)
        table.require(*OPEN)
        table.set(table.game, crowd_waiting=True)


def vote(*, game_id: UUID, code: str, user: User, step: int, entry: str) -> None:
    """It replaces this person's earlier vote in the same contest."""
    # Checked before the lock is taken, so that a move waits for as little of a vote as can be.
    contest = _contest_of(Table.read(game_id), code=code, user=user, step=step, entry=entry)
    row = AudienceVote(game_id=game_id, step=step, contest=contest, voter_id=user.pk, entry=entry)
    if prepared_sql.count_other_voters(row) >= MAX_VOTERS:
        raise Problem(409, "audience_full", f"{MAX_VOTERS:,} people have voted on this, which is the limit.")
    with write_transaction():
        # Under the lock, so that a vote which is accepted is also counted.
        game = prepared_sql.lock_game(game_id)
        if game is None or game.step != step or game.over:
            raise refusals.stale_step()
        prepared_sql.cast_votes([row])


def _contest_of(table: Table, *, code: str, user: User, step: int, entry: str) -> int:
    check_spectator(table, code=code, user_id=user.pk)
    if step != table.game.step:
        raise refusals.stale_step()
    table.require("playing")
    contests = open_contests(table)
    if not contests:
        raise refusals.not_now("There is nothing to vote on right now.")
    for number, contest in enumerate(contests):
        if any(contender.value == entry for contender in contest.contenders):
            return number
    raise refusals.invalid("entry", "Choose one of the values in the view's audience.options.")
