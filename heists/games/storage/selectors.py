"""Finding games and seats."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from django.db.models import Case, F, Q, QuerySet, When
from django.utils import timezone

from heists.accounts.models import User
from heists.decks.models import Deck
from heists.decks.selectors import still_usable
from heists.games.models import OPEN, OVER, Game, Seat, Status
from heists.games.storage.loading import Table

_ACTIVE = Q(game__status__in=OPEN, game__put_away=False)


def _owned_by(user_id: int | None) -> QuerySet[Seat]:
    return Seat.objects.filter(user_id=user_id or 0, until=None, removed=False)


def readable_by(user_id: int | None) -> QuerySet[Seat]:
    """The seats from which someone may look at a game: `Table.viewers`, as a query."""
    return _owned_by(user_id).filter(Q(kind="human") | Q(game__status__in=OVER))


def my_seats(
    user_id: int,
    *,
    status: Status | Literal["open", "put_away"] | None = None,
    waiting: bool = False,
    left: bool = False,
) -> QuerySet[Seat]:
    """Most urgent first: by deadline, then by how long the game has waited, then open games, then the latest."""
    shown = Q(kind="bot", game__status__in=OPEN) if left else Q(kind="human") | Q(game__status="finished")
    seats = _owned_by(user_id).filter(shown)
    if status == "open":
        seats = seats.filter(_ACTIVE)
    elif status == "put_away":
        seats = seats.filter(game__put_away=True)
    elif status:
        seats = seats.filter(game__status=status)
    if waiting:
        seats = seats.filter(waiting=True, kind="human")
    return seats.order_by(
        Case(When(waiting=True, then="due_at")).asc(nulls_last=True),
        Case(When(waiting=True, then="waiting_since")).asc(nulls_last=True),
        Case(When(_ACTIVE, then=0), default=1),
        F("game__updated_at").desc(),
        "pk",
    )


def has_seat(game: Game, user_id: int | None) -> bool:
    return _owned_by(user_id).filter(game=game).exists()


def was_removed(game: Game, user_id: int | None) -> bool:
    return user_id is not None and game.seats.filter(user_id=user_id, removed=True).exists()


def decks_left(game: Game, host: User | None) -> list[Deck]:
    """The decks that a table chose, without any that was withdrawn since or that was an earlier host's own."""
    usable = still_usable(ruleset=game.ruleset, deck_ids=game.decks or [], user=host)
    decks = Deck.objects.in_bulk(usable)
    return [decks[pk] for pk in usable if pk in decks and (game.trial or decks[pk].status != Deck.Status.DRAFT)]


def standing_rematch(game: Game) -> Game | None:
    """The table that follows this one, unless it came to nothing."""
    if game.rematch_id is None:
        return None
    return Game.objects.defer("state").exclude(status="abandoned", rematch=None).filter(pk=game.rematch_id).first()


def rematch_of(game: Game, user_id: int | None) -> Game | None:
    """The rematch, if this person may be led to it. Once its codes have changed, only its own people may."""
    following = standing_rematch(game)
    if following and following.codes_changed and not has_seat(following, user_id):
        return None
    return following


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
