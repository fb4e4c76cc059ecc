"""Keeping a crew, calling it together, and leaving it."""

from collections.abc import Iterable
from typing import Unpack
from uuid import UUID

from django.db.models import Count, Q

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.core.text import printable
from heists.crews.models import NAMELESS, Crew, CrewNight, Member
from heists.crews.reading import crew_at, no_such_crew
from heists.games import refusals
from heists.games.models import Game
from heists.games.policies import choices
from heists.games.services import lobby, seating
from heists.games.storage.loading import Table

MAX_CREWS = 20
MAX_MEMBERS = 50
MAX_NIGHTS = 1000
"""Its standings are read from all of them."""


def keep_crew(*, game_id: UUID, user: User, name: str) -> Crew:
    """Make a crew of the people at this table, with the night's results so far."""
    with write_transaction():
        table = Table.read(game_id)
        table.seat_of(user.pk)
        table.require_unsealed()
        name = " ".join(printable(name).split())
        if not name:
            raise refusals.invalid("name", "Give it a name.")
        # Two who keep it at once queue up here, even from different games of the night.
        Game.objects.select_for_update(no_key=True).filter(pk=table.game.first_of_night).exists()
        if crew_at(table.game):
            raise Problem(409, "crew_exists", "This table already plays as a crew.")
        if user.crews.count() >= MAX_CREWS:
            raise Problem(409, "too_many_crews", f"You are in {MAX_CREWS} crews already. Leave one first.")
        crew = Crew.objects.create(name=name, founder=user)
        CrewNight.objects.create(crew=crew, first_game_id=table.game.first_of_night)
        _enrol(crew, [user.pk, *(seat.user_id for seat in table.people)])
    return crew


def gather(*, crew: Crew, user: User, **settings: Unpack[lobby.Settings]) -> Table:
    """Sit at the crew's open table. With none, a member opens one: like the last, but for `settings`."""
    with write_transaction():
        _lock(crew)
        if game := crew.open_table():
            return seating.join_game(game_id=game.id, user=user, code=game.invite_code)
        if not crew.members().filter(pk=user.pk).exists():
            raise Problem(403, "members_only", "This crew has no table open. One of its members can call it together.")
        if crew.nights.count() >= MAX_NIGHTS:
            detail = f"This crew has met {MAX_NIGHTS:,} times, which is the limit. Open a table, and keep a new crew."
            raise Problem(409, "too_many_nights", detail)
        last = crew.latest_game()
        chosen = lobby.settings_after(last, {"closed": False, **settings}, user)
        if "options" not in settings and chosen["options"]:
            chosen["options"] = choices.without_seats(last.ruleset, last.mode, chosen["options"])
        table = lobby.create_game(user=user, **chosen)
        CrewNight.objects.create(crew=crew, first_game=table.game)
    return table


def leave_crew(*, crew: Crew, user: User) -> None:
    with write_transaction():
        _lock(crew)
        Member.objects.filter(crew=crew, user=user).delete()
        if not crew.members().exists():
            crew.delete()


def disband(*, crew: Crew, user: User) -> None:
    """Its games stay."""
    with write_transaction():
        _lock(crew)
        if crew.members().first() != user:
            raise Problem(403, "leader_only", "Only the crew's longest-standing member can disband it.")
        crew.delete()


def enrol_players(*, game_id: UUID, user_ids: Iterable[int], **_: object) -> None:
    """Whoever finishes one of a crew's games is a member."""
    first = Game.objects.filter(pk=game_id).values("night")
    if crew := Crew.objects.filter(Q(nights=game_id) | Q(nights__in=first)).first():
        _enrol(crew, user_ids)


def admits_a_newcomer(*, code: str, **_: object) -> bool:
    """On a server that is by invitation, the link is as good as its open table's invite."""
    crew = Crew.objects.filter(code=code).first()
    game = crew.open_table() if crew and crew.lets_in(None) else None
    return game is not None and not (game.closed or game.trial)


def forget(*, user: User, **_: object) -> None:
    Crew.objects.filter(founder=user).update(name=NAMELESS)
    for crew in user.crews.order_by("pk"):
        leave_crew(crew=crew, user=user)


def _lock(crew: Crew) -> None:
    if not Crew.objects.select_for_update(no_key=True).filter(pk=crew.pk).exists():
        raise no_such_crew()


def _enrol(crew: Crew, user_ids: Iterable[int | None]) -> None:
    """Past either limit a person still plays, and is only left out of the standings."""
    wanted = list(dict.fromkeys(pk for pk in user_ids if pk is not None))
    members = set(crew.people.values_list("pk", flat=True))
    crews = dict(Member.objects.filter(user__in=wanted).values_list("user").annotate(Count("pk")))
    new = [pk for pk in wanted if pk not in members and crews.get(pk, 0) < MAX_CREWS]
    rows = [Member(crew=crew, user_id=pk) for pk in new[: max(MAX_MEMBERS - len(members), 0)]]
    Member.objects.bulk_create(rows, ignore_conflicts=True)
