"""Who may be in the audience, and how long the AI waits for it."""

from datetime import timedelta

from heists.core.errors import Problem
from heists.games import refusals
from heists.games.storage import selectors
from heists.games.storage.audience import open_contests
from heists.games.storage.loading import Table

TIME_TO_VOTE = timedelta(seconds=15)


def check_spectator(table: Table, *, code: str, user_id: int) -> None:
    if table.game.watch_code != code:
        raise refusals.no_such_code()  # A removal changed it while this waited for the lock.
    if table.owned_by(user_id):
        raise Problem(403, "seated", "You have a seat at this table, so you are not in its audience.")
    if table.game.codes_changed and selectors.was_removed(table.game, user_id):
        raise Problem(403, "removed", refusals.REMOVED)
    if not table.game.audience_votes:
        raise refusals.not_now("The host has turned the audience's votes off.")


def leave_time_to_vote(table: Table) -> None:
    """At the start of a step. The AI rules in a moment, which would close a contest before anyone had read it."""
    if table.game.crowd_waiting and open_contests(table):
        for seat in table.seats:
            if seat.waiting and not seat.present:
                seat.wake_at = table.now + TIME_TO_VOTE
