"""The pitches that a player has kept, and their record. Nobody else can read either."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Count, Min, OuterRef, Q, QuerySet, Subquery

from heists.accounts.models import User
from heists.ai import cast
from heists.core.db import write_transaction
from heists.core.errors import Problem, not_found
from heists.games import refusals
from heists.games.models import Seat
from heists.games.storage.selectors import readable_by
from heists.solo.models import Clipping
from heists.solo.pitches import pitches_by
from heists.solo.responses import CharacterView, JudgedPitch, RecordLine

MAX_CLIPPINGS = 500


def pitches_in(*, user: User, game_id: UUID) -> list[JudgedPitch]:
    seat = _seat_at(user, game_id)
    kept = {(one.entry, one.place): one.pk for one in user.clippings.filter(seat=seat)}
    pitches = pitches_by(seat)
    for pitch in pitches:
        pitch.kept = kept.get((pitch.entry, pitch.place))
    return pitches


def keep_pitch(*, user: User, game_id: UUID, entry: int, place: int) -> JudgedPitch:
    """Kept twice, it is there once."""
    seat = _seat_at(user, game_id)
    pitch = next((one for one in pitches_by(seat, entries=[entry]) if one.place == place), None)
    if pitch is None:
        raise refusals.invalid("entry", "No pitch of yours was ruled on there.")
    with write_transaction():
        if user.clippings.exclude(seat=seat, entry=entry, place=place).count() >= MAX_CLIPPINGS:
            raise Problem(409, "scrapbook_full", f"Your scrapbook has {MAX_CLIPPINGS} pages. Take one out first.")
        # A guest who comes back by their private link may have taken this page to an account.
        pitch.kept = Clipping.objects.update_or_create(seat=seat, entry=entry, place=place, defaults={"user": user})[
            0
        ].pk
    return pitch


def take_out(*, user: User, page: int) -> None:
    with write_transaction():
        if not user.clippings.filter(pk=page).delete()[0]:
            raise not_found()


def clippings_of(user: User) -> QuerySet[Clipping]:
    return user.clippings.filter(seat__erased=False).select_related("seat__game").defer("seat__game__state")


def pages(clippings: Iterable[Clipping]) -> list[JudgedPitch]:
    """The latest first. Each game's log is read once."""
    by_seat: dict[Seat, dict[tuple[int, int], int]] = defaultdict(dict)
    for one in clippings:
        by_seat[one.seat][one.entry, one.place] = one.pk
    found = []
    for seat, kept in by_seat.items():
        for pitch in pitches_by(seat, entries=[entry for entry, _ in kept]):
            pitch.kept = kept.get((pitch.entry, pitch.place))
            found += [pitch] if pitch.kept else []
    return sorted(found, key=lambda pitch: pitch.kept or 0, reverse=True)


def record_of(user: User) -> list[RecordLine]:
    """Games that a stand-in finished are left out."""
    chiefs = Seat.objects.filter(game=OuterRef("game"), character__in=[chief.key for chief in cast.CHIEFS])
    seats = readable_by(user.pk).filter(game__status="finished", kind="human")
    lines = (
        seats.annotate(chief=Subquery(chiefs.values("character")[:1]))
        .values_list("game__ruleset", "chief")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(won=True)), first=Min("pk"))
        .order_by("-games", "first")
    )
    return [
        RecordLine(ruleset, CharacterView.of(chief) if chief else None, games, wins)
        for ruleset, chief, games, wins, _ in lines
    ]


def _seat_at(user: User, game_id: UUID) -> Seat:
    seat = readable_by(user.pk).filter(game_id=game_id).select_related("game").defer("game__state").first()
    if seat is None:
        raise refusals.outsider(game_id, user.pk)
    return seat
