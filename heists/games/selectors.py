"""Finding games and seats."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Literal
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, When
from django.utils import timezone

from heists.core import throttles
from heists.core.errors import Problem
from heists.games.codes import as_invite_code
from heists.games.models import OPEN, Game, Seat
from heists.games.table import Table


def game_by_code(kind: Literal["invite_code", "watch_code", "replay_code"], code: str, *, guesser: str) -> UUID:
    """Only wrong guesses count against `guesser`, so a room full of phones with the right code is never slowed."""
    throttles.check("invite_guess", guesser)
    code = as_invite_code(code) if kind == "invite_code" else code
    game_id = Game.objects.filter(**{kind: code}).values_list("id", flat=True).first()
    if game_id is None:
        throttles.count("invite_guess", guesser)
        raise Problem(404, "not_found", "No table has that code. Check it, or ask the host for a new link.")
    return game_id


def held_by(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user_id=user_id, kind="human", until=None)


def my_seats(
    user_id: int, *, statuses: Collection[str] = (), waiting: bool = False, left: bool = False
) -> QuerySet[Seat]:
    """Most urgent first: by deadline, then by how long the game has waited, then open games, then the latest."""
    seats = held_by(user_id)
    if left:
        seats = Seat.objects.filter(user_id=user_id, kind="bot", until=None, removed=False, game__status__in=OPEN)
    if statuses:
        seats = seats.filter(game__status__in=statuses)
    if waiting:
        seats = seats.filter(waiting=True, kind="human")
    return seats.order_by(
        Case(When(waiting=True, then="due_at")).asc(nulls_last=True),
        Case(When(waiting=True, then="waiting_since")).asc(nulls_last=True),
        Case(When(game__status__in=OPEN, then=0), default=1),
        F("game__updated_at").desc(),
        "pk",
    )


def with_tables(seats: Iterable[Seat]) -> list[tuple[Table, Seat]]:
    """Each seat with its table, which is without its snapshot."""
    mine = list(seats)
    games = Game.objects.defer("state").in_bulk([seat.game_id for seat in mine])
    seated = defaultdict(list)
    for seat in Seat.objects.filter(game_id__in=games, until=None).order_by("number"):
        seated[seat.game_id].append(seat)
    return [(Table(games[seat.game_id], seated[seat.game_id]), seat) for seat in mine]


def waits() -> QuerySet[Seat]:
    """Every person whom a game waits on, unless the AI is about to move for them."""
    return (
        Seat.objects.filter(Q(wake_at=None) | Q(wake_at__gt=timezone.now()), waiting=True, kind="human")
        .select_related("game", "user")
        .defer("game__state")
    )
