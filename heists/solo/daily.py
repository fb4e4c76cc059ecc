"""The daily heist: one deal for the whole server, each UTC day.

Every seat plays exactly two Fixes a round and the deck has no Specialists, so no choice moves the draw pile. The AI's
dice follow from the seed and the step, which neither a take-back nor an objection advances.
"""

from datetime import UTC, date, timedelta
from random import Random
from typing import cast
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from heists.accounts.models import User
from heists.ai.cast import CHIEFS, RIVALS
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.decks.selectors import faces_for
from heists.games import refusals
from heists.games.models import Game, Seat, Status
from heists.games.reading.history import History
from heists.games.services import lobby
from heists.games.storage.loading import Table
from heists.rules.engine import END, Face, Options
from heists.rules.larceny.events import ObjectionRuled, Verdict
from heists.solo.models import DailyDeck, DailyTry
from heists.solo.pitches import pitches_by
from heists.solo.responses import CharacterView, DailyView, JudgedPitch, ShownPitch

ROUNDS = 3
MOST_POINTS = 3 * ROUNDS
RIVAL_SEATS = 2
OPTIONS: Options = {"chief": "ai", "rounds": ROUNDS}
PLAYERS_SHOWN = 10
PITCHES_EACH = 2


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def chief_of(day: date) -> str:
    """They take turns, so that a week meets them all."""
    return CHIEFS[day.toordinal() % len(CHIEFS)].key


def start_daily(*, user: User) -> tuple[Table, bool]:
    """Today's game, and whether it was dealt just now."""
    day = today()
    with write_transaction():
        # The two halves of a double tap queue up here, so the second finds what the first has made.
        User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()
        if earlier := user.dailies.filter(date=day).first():
            return Table.read(earlier.game_id), False
        seed = salted_hmac("heists.solo.daily", day.isoformat(), algorithm="sha256").hexdigest()
        table = lobby.deal_sealed_game(
            user=user,
            game=Game(ruleset="larceny", mode="classic", options=OPTIONS, name=f"The daily heist, {day}"),
            deck=_deck_of(day),
            rivals=[rival.key for rival in Random(f"{seed}/rivals").sample(RIVALS, RIVAL_SEATS)],
            judges=[chief_of(day)],
            seed=seed,
        )
        DailyTry.objects.create(user=user, date=day, game=table.game)
    return table, True


def _deck_of(day: date) -> list[Face]:
    kept = DailyDeck.objects.filter(date=day).first()
    if kept is None:
        deck = faces_for(ruleset="larceny", deck_ids=None, user=None)
        for face in deck:
            face.traits.pop("action", None)
        kept, _ = DailyDeck.objects.get_or_create(date=day, defaults={"faces": msgspec.json.encode(deck).decode()})
        DailyDeck.objects.filter(date__lt=day - timedelta(days=1)).delete()
    return msgspec.json.decode(kept.faces, type=list[Face])


def note_result(*, game_id: UUID) -> None:
    if attempt := DailyTry.objects.filter(game_id=game_id).first():
        attempt.points = _seat_in(attempt).points
        attempt.played_out = not attempt.game.log.filter(action=END).exists()
        attempt.save(update_fields=["points", "played_out"])


def show_pitches(*, user: User, shown: bool) -> None:
    with write_transaction():
        attempt = user.dailies.select_for_update().filter(date=today()).first()
        if attempt is None:
            raise refusals.not_now("You have not played today’s heist.")
        if shown and attempt.taken_down:
            raise Problem(409, "taken_down", "This server’s staff have taken today’s pitches of yours down.")
        attempt.shown = shown
        attempt.save(update_fields=["shown"])


def take_down(*, attempts: QuerySet[DailyTry]) -> int:
    """Their writers keep them, and their points and streaks."""
    with write_transaction():
        return attempts.update(shown=False, taken_down=True)


def daily_view(user: User, day: date) -> DailyView:
    attempt = user.dailies.filter(date=day).select_related("game").defer("game__state").first()
    finished = attempt is not None and attempt.points is not None
    return DailyView(
        date=day,
        chief=CharacterView.of(chief_of(day)),
        game=attempt.game_id if attempt else None,
        status=cast(Status, attempt.game.status) if attempt else None,
        streak=_streak(user, today()),
        points=attempt.points if attempt else None,
        share=_share(attempt) if attempt and finished else None,
        shown=attempt.shown if attempt else False,
    )


def _streak(user: User, day: date) -> int:
    """Days in a row that were played out, up to `day`. That day itself breaks nothing while it can still be played."""
    played = set(user.dailies.filter(played_out=True).values_list("date", flat=True))
    last = day if day in played else day - timedelta(days=1)
    return next(back for back in range(len(played) + 1) if last - timedelta(days=back) not in played)


def _share(attempt: DailyTry) -> str:
    """A row for each round. It names no card and no pitch, so it spoils nothing."""
    history, rows = History(attempt.game, None), []
    for event in (history.as_entry(row).event for row in history.entries()):
        if isinstance(event, Verdict):
            won = [any(play.seat == 0 for play in ruling.winning_plays) for ruling in event.rulings]
            rows.append("".join("🟨" if mine else "⬛" for mine in won) + "💎" * all(won))
        elif isinstance(event, ObjectionRuled) and event.points:
            rows[-1] += "⚖️"
    streak = _streak(attempt.user, attempt.date) if attempt.played_out else 0
    return "\n".join(
        [f"Heists {attempt.date} · {attempt.points}/{MOST_POINTS}", *rows, *[f"🔥 {streak} days"] * (streak > 1)]
    )


def best_pitches(user: User) -> list[ShownPitch]:
    """The winning pitches of the highest scorers who show theirs. They give the day's cards away."""
    if not user.dailies.filter(date=today(), points__isnull=False).exists():
        raise Problem(409, "not_finished", "Finish today’s heist first. Then you can read the others’ pitches.")
    shown: list[ShownPitch] = []
    players = 0
    for attempt in on_show()[: 3 * PLAYERS_SHOWN]:
        won = pitches_to_show(attempt)
        shown += (
            ShownPitch(
                name=one.name,
                points=attempt.points or 0,
                text=one.text,
                cards=one.cards,
                against=one.against,
                verdicts=one.verdicts,
            )
            for one in won
        )
        players += bool(won)
        if players == PLAYERS_SHOWN:
            break
    return shown


def on_show() -> QuerySet[DailyTry]:
    """The best first."""
    return DailyTry.objects.filter(date=today(), shown=True, points__gt=0, user__is_active=True).order_by(
        "-points", "pk"
    )


def pitches_to_show(attempt: DailyTry) -> list[JudgedPitch]:
    won = (one for one in pitches_by(_seat_in(attempt)) if one.won)
    return sorted(won, key=lambda one: -len(one.text))[:PITCHES_EACH]


def _seat_in(attempt: DailyTry) -> Seat:
    return Seat.objects.select_related("game").defer("game__state").get(game_id=attempt.game_id, number=0, until=None)
