"""The table's vote on what to play next. It advises: the host still opens the rematch."""

from uuid import UUID

from heists.accounts.models import User
from heists.games import refusals
from heists.games.policies.next_game import modes_that_fit
from heists.games.services.saving import changing
from heists.games.storage import selectors
from heists.games.storage.loading import Table


def vote_for_next(*, game_id: UUID, user: User, ruleset: str, mode: str) -> Table:
    with changing(game_id) as table:
        seat = table.seat_of(user.pk)
        table.require_unsealed()
        table.require("finished")
        if not seat.present:
            raise refusals.not_now("You have left this table.")
        if selectors.standing_rematch(table.game):
            raise refusals.not_now("The next game has been chosen.")
        if not any((key, fitting.key) == (ruleset, mode) for key, fitting, _ in modes_that_fit(table)):
            raise refusals.invalid("mode", "Choose one of the view's next_games, which fit this table.")
        table.set(seat, next_vote=f"{ruleset}/{mode}")
    return table
