"""An AI seat at a Larceny table: what it sees, in the terms that a judge uses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from heists.ai import cast
from heists.ai.judges import Brief, Judge, Play, Speaker
from heists.ai.judges.builtin.catches import detailed
from heists.ai.judges.builtin.words import is_repeat
from heists.ai.turn import Turn
from heists.rules.engine import Action, Card, ChoiceField, Event, Face, JudgeName, Move
from heists.rules.larceny import events
from heists.rules.larceny.table import LarcenyTable, ShownPlay

_TOLD_AT_ONCE = ("play_fixes", "play_fix", "play_plan", "improvise")


class LarcenySeat:
    def __init__(self, turn: Turn[LarcenyTable], judge: Judge, form: Action) -> None:
        self.turn = turn
        self.table = turn.table
        self.judge = judge
        self.form = form
        self.seed = turn.rng.getrandbits(64)

    @cached_property
    def speaker(self) -> Speaker:
        heard = tuple(text for entry in self.turn.log for text in _said(entry.event) if text)
        # Pitches are written at once and unseen. Shares go round, or a turn of phrase would give its author away.
        writers, share = [seat for seat in self.table.crew if self.turn.seats[seat].kind != "human"], (0, 1)
        if self.form.name in _TOLD_AT_ONCE and self.turn.seat in writers:
            share = ((writers.index(self.turn.seat) + self.table.round) % len(writers), len(writers))
        return Speaker(cast.character(self.turn.persona), self.seed, heard, share)

    @property
    def aims_worst(self) -> bool:
        return self.table.shape.aim == "worst"

    @property
    def catches(self) -> tuple[Face, ...]:
        return self.faces(self.table.catches)

    @property
    def score(self) -> Face | None:
        return self.face(self.table.score) if self.table.score else None

    @property
    def details(self) -> tuple[str, ...]:
        """What the Chief has added to the cards."""
        return tuple(f"{self.turn.faces[card].title}: {text}" for card, text in self.table.details.items())

    def face(self, card: Card) -> Face:
        """A Catch is known by its card and by whatever the Chief has added."""
        face, detail = self.turn.face(card), self.table.details.get(card.id)
        return detailed(face, detail) if detail and face.kind == "catch" else face

    def faces(self, cards: Iterable[Card]) -> tuple[Face, ...]:
        return tuple(map(self.face, cards))

    def play(self, shown: ShownPlay) -> Play:
        """A Black Bag plan and its answer to the surprise are one story."""
        cards = self.faces([*shown.cards, *(shown.surprise.answer if shown.surprise else ())])
        story = "" if self.turn.spoken else _story(shown)
        return Play(cards, story, repeated=is_repeat(story, self._stories_before(shown)))

    def offers(self, name: str) -> bool:
        return any(field.name == name for field in self.form.fields)

    def field(self, name: str, form: Action | None = None) -> ChoiceField:
        fields = (form or self.form).fields
        return next(field for field in fields if field.name == name and isinstance(field, ChoiceField))

    def options(self, name: str, form: Action | None = None) -> list[str]:
        return [option.value for option in self.field(name, form).options]

    def write(self, briefs: Sequence[Brief]) -> list[str]:
        return [remark.text for remark in self.judge.write(briefs, self.speaker)]

    def answer(self, ruled_by: JudgeName | None = None, /, **fields: str | list[str]) -> Move:
        """Fill in the form, leaving out what this table does not ask for."""
        filling = {name: value for name, value in fields.items() if self.offers(name)}
        return Move(self.turn.seat, self.form.name, filling, ruled_by)

    def _stories_before(self, shown: ShownPlay) -> Iterator[str]:
        """An objection or a Heist brings back a play that is in the log already, and it is no repeat of itself."""
        for entry in self.turn.log:
            plays = [play for play, _ in answered(entry.event)]
            if any((play.id, play.pitch) == (shown.id, shown.pitch) for play in plays):
                return
            yield from map(_story, plays)


def answered(event: Event) -> list[tuple[ShownPlay, str]]:
    """The plays that an event rules on, each with what was said of it."""
    match event:
        case events.Verdict():
            return [(play, play.reply or pile.reason) for pile in event.rulings for play in pile.plays]
        case events.HeistRuled():
            return [(event.plays[-1], event.reason)]
    return []


def _story(shown: ShownPlay) -> str:
    return f"{shown.pitch}\n{shown.surprise.story}".strip() if shown.surprise else shown.pitch


def _said(event: Event) -> Iterator[str]:
    match event:
        case events.Verdict(rulings=rulings):
            for ruling in rulings:
                yield ruling.reason
                yield from (vote.reason for vote in ruling.votes)
                for play in ruling.plays:
                    yield play.pitch
                    yield play.reply
                    yield play.surprise.story if play.surprise else ""
        case events.SurprisesSprung(plays=plays):
            yield from (play.surprise.remark for play in plays if play.surprise)
        case events.HeistRuled(reason=text) | events.HeistPlayed(pitch=text) | events.CatchTwisted(text=text):
            yield text
        case events.ObjectionRuled(reason=text):
            yield text
