"""A table as it looks from the door."""

from typing import cast

from heists.core.errors import Problem
from heists.games.models import Status
from heists.games.policies.admission import claimable, seat_for_newcomer
from heists.games.reading.game_view import seat_views, uses_llm
from heists.games.responses import Invitation
from heists.games.storage.loading import Table


def invitation_for(table: Table, user_id: int | None) -> Invitation:
    game = table.game
    seated = any(seat.user_id == user_id for seat in table.viewers)
    claimed = next((seat.number for seat in table.seats if user_id and seat.claimant_id == user_id), None)
    refusal = None
    if not seated:
        try:
            seat_for_newcomer(table, user_id)
        except Problem as problem:
            refusal = problem
    return Invitation(
        code=game.invite_code,
        game=game.id if seated else None,
        ruleset=game.ruleset,
        mode=game.mode,
        variant=game.variant,
        name=game.name,
        status=cast(Status, game.status),
        host=game.host,
        seats=seat_views(table),
        max_seats=game.max_seats,
        turn_seconds=game.turn_seconds,
        llm=uses_llm(game),
        refusal=refusal.code if refusal else None,
        refusal_detail=refusal.detail if refusal else None,
        claimable=claimable(table, user_id),
        claimed=claimed,
    )
