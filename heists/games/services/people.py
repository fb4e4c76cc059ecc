"""What becomes of a person's seats when their account changes."""

from uuid import UUID

import msgspec

from accounts.models import User
from heists.ai.cast import STAND_IN
from heists.games.changes import changing
from heists.games.history import History, message_view
from heists.games.models import OPEN, ChatMessage, Reaction, Seat
from heists.games.presenting import summary_for
from heists.games.selectors import with_tables
from heists.games.services import seating

FORGOTTEN = "A former player"


def copy_profile(*, user: User) -> None:
    _rename(user, name=user.name, avatar=user.avatar)


def forget(*, user: User) -> None:
    """Before an account is deleted: stand-ins take its seats, its talk goes, and every game stays whole."""
    for game_id in _open_games(user):
        seating.leave_game(game_id=game_id, user_id=user.pk)
    ChatMessage.objects.filter(author__user=user).delete()
    Reaction.objects.filter(author__user=user).delete()
    _rename(user, name=FORGOTTEN, avatar=STAND_IN.icon, user_id=None)


def export(*, user: User) -> dict[str, object]:
    """Each game that someone has sat in, with their own moves and messages."""
    games = []
    for table, seat in with_tables(Seat.objects.filter(user=user).order_by("pk")):
        history = History(table.game, seat.number)
        # Once a seat is given up, the entries under its number are someone else's.
        mine = history.entries().filter(seat=seat.number, audience=None)
        if seat.until is not None:
            mine = mine.filter(number__lte=seat.until)
        chat = [message_view(message) for message in seat.messages.order_by("pk")]
        games.append({"game": summary_for(table, seat), "moves": history.tell(mine), "chat": chat})
    return {"games": msgspec.to_builtins(games)}


def _open_games(user: User) -> list[UUID]:
    # In one order, so that two people who share tables cannot each hold a lock that the other needs.
    seats = Seat.objects.filter(user=user, until=None, game__status__in=OPEN)
    return list(seats.order_by("game_id").values_list("game_id", flat=True))


def _rename(user: User, /, **values: object) -> None:
    for game_id in _open_games(user):
        with changing(game_id) as table:
            for seat in table.seats:
                if seat.user_id == user.pk:
                    table.set(seat, **values)
    Seat.objects.filter(user=user).update(**values)
