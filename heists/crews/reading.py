"""A crew as its link shows it."""

from collections import Counter
from typing import Annotated, cast
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from heists.accounts.models import User
from heists.core import throttles
from heists.core.errors import Problem
from heists.crews.models import NAMELESS, Crew
from heists.games.models import Game, Seat, Status
from heists.games.policies.names import told_apart
from heists.games.responses import NightStanding
from heists.games.storage.selectors import readable_by


class CrewTable(Struct):
    """`id` is null unless you sit there."""

    id: UUID | None
    ruleset: str
    mode: str
    status: Status
    turn_seconds: int | None


class CrewView(Struct, kw_only=True):
    code: str
    name: str
    games: Annotated[int, Meta(description="How many have finished.")]
    standings: list[NightStanding]
    member: Annotated[bool, Meta(description="You are one.")]
    leader: Annotated[bool, Meta(description="You may disband it.")]
    open: Annotated[bool, Meta(description="`table` is open. Otherwise it is the last that was.")]
    table: CrewTable


def no_such_crew() -> Problem:
    return Problem(404, "not_found", "No crew has this link, or it is now for members only.")


def linked_crew(code: str, *, user_id: int | None, guesser: str) -> Crew:
    crew = Crew.objects.filter(code=code).first()
    if crew is None or not crew.lets_in(user_id):
        throttles.spend("invite_guess", guesser)
        raise no_such_crew()
    return crew


def crews_of(user: User) -> list[CrewView]:
    return [crew_view(crew, user.pk) for crew in user.crews.order_by("-pk") if crew.lets_in(user.pk)]


def crew_at(game: Game) -> Crew | None:
    return Crew.objects.filter(nights=game.first_of_night).first()


def crew_view(crew: Crew, user_id: int | None) -> CrewView:
    members, finished = list(crew.members()), crew.games().filter(status="finished")
    results = list(Seat.objects.filter(game__in=finished, until=None, user__in=members).values_list("user", "won"))
    played, wins = Counter(user for user, _ in results), Counter(user for user, won in results if won)
    standings: list[NightStanding] = []
    for member in members:
        name = told_apart(member.name, (one.name for one in standings))
        standings.append(NightStanding(name, wins[member.pk], played[member.pk], member.avatar, False))
    open_table = crew.open_table()
    # The name is its founder's words.
    erased = crew.founder_id is not None and crew.removals().filter(user=crew.founder_id, erased=True).exists()
    return CrewView(
        code=crew.code,
        name=NAMELESS if erased else crew.name,
        games=finished.count(),
        standings=sorted(standings, key=lambda one: -one.wins),
        member=any(member.pk == user_id for member in members),
        leader=bool(members) and members[0].pk == user_id,
        open=open_table is not None,
        table=_table(open_table or crew.latest_game(), user_id),
    )


def _table(game: Game, user_id: int | None) -> CrewTable:
    seated = readable_by(user_id).filter(game=game).exists()
    return CrewTable(game.id if seated else None, game.ruleset, game.mode, cast(Status, game.status), game.turn_seconds)


def export(*, user: User, **_: object) -> dict[str, object]:
    return {"crews": msgspec.to_builtins(crews_of(user))}
