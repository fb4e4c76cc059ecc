"""What becomes of a person's seats when their account changes."""

from collections import defaultdict
from uuid import UUID

from django.db.models import F, Q, QuerySet

from heists.accounts.models import User
from heists.ai.cast import STAND_IN
from heists.games.models import OPEN, OVER, ChatMessage, Game, Reaction, Seat, TableCard
from heists.games.policies.names import told_apart
from heists.games.services import seating
from heists.games.services.saving import Change, changing

FORGOTTEN = "A former player"


def copy_profile(*, user: User) -> None:
    """Not to a seat that they no longer have, or someone who was removed could go on writing to the table."""
    mine = Seat.objects.filter(user=user, until=None, removed=False)
    for game_id in _games_of(mine.filter(game__status__in=OPEN)):
        with changing(game_id) as table:
            if seat := table.owned_by(user.pk):
                table.set(seat, name=told_apart(user.name, table.names_but(seat.number)), avatar=user.avatar)
    _rename_quietly(mine.filter(game__status__in=OVER), name=user.name, avatar=user.avatar)


def move_solo_games(*, guest: User, user: User) -> None:
    """Only those at which nobody else has sat, so that no table finds one person in two seats."""
    theirs = Seat.objects.filter(user=guest)
    company = Seat.objects.filter(game__in=theirs.values("game"), character="").exclude(user=guest)
    if theirs.exclude(game__in=company.values("game")).update(user=user):
        copy_profile(user=user)


def forget(*, user: User) -> None:
    """Before an account is deleted: stand-ins take its seats, its talk goes, and every game stays whole.

    A sealed game goes altogether: it holds their words alone, and nobody else could ever open it.
    """
    mine = Seat.objects.filter(user=user)
    sealed = _games_of(mine.filter(game__sealed=True))
    felt = Q(user=user) & (Q(game__status__in=OPEN) | Q(number=F("game__host"))) | Q(claimant=user)
    ChatMessage.objects.filter(author__user=user).delete()
    Reaction.objects.filter(author__user=user).delete()
    TableCard.objects.filter(author__user=user, game__state="").delete()  # No game has dealt these.
    _rename_quietly(mine.filter(erased=False), name=FORGOTTEN, avatar=STAND_IN.icon)
    for game_id in _games_of(Seat.objects.filter(felt, until=None)):
        with changing(game_id) as table:
            _go_for_good(table, user)
    mine.update(user=None, left=True)
    Game.objects.filter(pk__in=sealed).only("pk").delete()


def _go_for_good(table: Change, user: User) -> None:
    game = table.game
    for claimed in table.seats:
        if claimed.claimant_id == user.pk:
            table.set(claimed, claimant_id=None, claimant_name="")
    seat = table.owned_by(user.pk)
    if seat is None:
        return
    if seat.present:
        table.departed.append((user.pk, "left"))
        seating.vacate(table, seat)
    table.set(seat, user_id=None)
    if not game.over and not table.people:
        seating.stop_empty_table(table)
    if game.over and game.host == seat.number:
        if table.viewers:
            table.make_host(table.viewers[0])
        elif game.replay_code:
            # Nobody is left who could ever unshare it.
            table.set(game, replay_code=None)
            table.change_codes()


def _games_of(seats: QuerySet[Seat]) -> list[UUID]:
    # In one order, so that two people who share tables cannot each hold a lock that the other needs.
    return list(seats.order_by("game_id").values_list("game_id", flat=True).distinct())


def _rename_quietly(seats: QuerySet[Seat], *, name: str, avatar: str) -> None:
    """With no new version, since a person may have thousands of games behind them."""
    others = defaultdict(list)
    beside = Seat.objects.filter(game__in=seats.values("game"), until=None).exclude(pk__in=seats.values("pk"))
    for game_id, other in beside.values_list("game", "name"):
        others[game_id].append(other)
    rows = list(seats)
    for row in rows:
        row.name, row.avatar = told_apart(name, others[row.game_id]), avatar
    Seat.objects.bulk_update(rows, ["name", "avatar"], batch_size=200)
