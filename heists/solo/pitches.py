"""One person's pitches and Plans in a game's log, each with its verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from heists.games.models import Seat
from heists.games.reading.history import History
from heists.games.responses import LogEntryView
from heists.rules.engine import Card
from heists.rules.gentlemen_thieves.events import VotesCounted
from heists.rules.larceny.events import HeistRuled, ObjectionRuled, Verdict
from heists.solo.responses import JudgedPitch, Remarked


class _Ruled(NamedTuple):
    author: int | None
    text: str
    cards: list[Card]
    against: list[Card]
    won: bool
    said: list[tuple[int | None, str]]
    """By seat."""


def pitches_by(seat: Seat, *, entries: list[int] | None = None) -> list[JudgedPitch]:
    """Read as a spectator would, so it holds no secret. `entries` narrows it to some log numbers."""
    history = History(seat.game, None)
    rows = history.entries() if entries is None else history.entries().filter(number__in=entries)
    return [
        JudgedPitch(
            game=seat.game_id,
            entry=entry.number,
            place=place,
            ruleset=seat.game.ruleset,
            at=entry.at,
            name=seat.name,
            text=play.text,
            cards=play.cards,
            against=play.against,
            won=play.won,
            verdicts=[Remarked(entry.names[who], text) for who, text in play.said if text and who is not None],
        )
        for entry in history.tell(rows)
        for place, play in enumerate(_ruled_on(entry))
        if play.author == seat.pk and play.text.strip()
    ]


def _ruled_on(entry: LogEntryView) -> Iterator[_Ruled]:
    match event := entry.data:
        case Verdict():
            for ruling in event.rulings:
                for place, play in enumerate(ruling.plays):
                    won = place in ruling.winners
                    said = [(entry.seat, ruling.reason if won and ruling.reason else play.reply or ruling.reason)]
                    said += [(vote.seat, vote.reason) for vote in ruling.votes if vote.play == place]
                    text, cards, against = play.pitch, play.cards, ruling.catches
                    if sprung := play.surprise:
                        text = f"{text} {sprung.story}".strip()
                        cards, against = cards + sprung.answer, [*against, sprung.catch]
                    yield _Ruled(play.author, text, cards, against, won, said)
        case HeistRuled(plays=[*_, play]):
            yield _Ruled(
                play.author, play.pitch, play.cards, [event.catch], event.approved, [(entry.seat, event.reason)]
            )
        case ObjectionRuled():
            said = [(entry.seat, event.reason)]
            yield _Ruled(event.author, event.argument, event.play.cards, event.catches, bool(event.points), said)
        case VotesCounted(plan=plan):
            said = [
                (ballot.seat, ballot.reason) for ballot in event.ballots if (ballot.choice == "yes") == event.passed
            ]
            yield _Ruled(plan.author, plan.story, plan.cards, [plan.room or event.building], event.passed, said)
