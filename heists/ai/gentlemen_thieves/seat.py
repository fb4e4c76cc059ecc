"""An AI seat at a Gentlemen Thieves table: what it sees, in the terms that a judge uses."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from heists.ai import cast
from heists.ai.gentlemen_thieves import inventions
from heists.ai.judges import UNREAD_NOTICE, Attempt, Earlier, Judge, Play, Speaker
from heists.ai.judges.builtin.words import is_repeat
from heists.ai.judges.questions import MAX_REMARK
from heists.ai.turn import Turn
from heists.rules.engine import Card, Event, Face, JudgeName, Move
from heists.rules.gentlemen_thieves import events
from heists.rules.gentlemen_thieves.cards import BLANKS, Stage
from heists.rules.gentlemen_thieves.table import GentlemenThievesTable, ShownBuilding, ShownPlan

_VOTES = ("raise_doubts", "vote", "storyteller_vote")
_SILENCE = "…"
"""Stands for a Plan of nothing but spaces, since a judge takes an empty one as well told."""


class ThievesSeat:
    def __init__(self, turn: Turn[GentlemenThievesTable], judge: Judge) -> None:
        self.turn = turn
        self.table = turn.table
        self.judge = judge
        self.character = cast.character(turn.persona)
        self.seed = turn.rng.getrandbits(64)

    @cached_property
    def speaker(self) -> Speaker:
        heard = tuple(text for entry in self.turn.log for text in _said(entry.event) if text)
        # Voters answer at once and unheard, so each is given its own share of the judge's lines.
        voters = [seat for seat in range(len(self.turn.seats)) if seat != self.table.thief or self.table.stories]
        share = (voters.index(self.turn.seat), len(voters)) if self.turn.phase in _VOTES else (0, 1)
        return Speaker(self.character, self.seed, heard, share)

    @property
    def building(self) -> ShownBuilding:
        """The one being robbed."""
        assert self.table.defender is not None, "No Building has been chosen yet."
        return self.table.street[self.table.defender]

    @property
    def plan(self) -> ShownPlan:
        assert self.table.plan is not None, "No Plan is before the table."
        return self.table.plan

    def face(self, card: Card) -> Face:
        """A written blank is known by its words alone."""
        face = self.turn.face(card)
        if face not in BLANKS or self.is_unwritten(card):
            return face
        return inventions.BY_TITLE.get((card.kind, card.title)) or Face(card.kind, card.title, card.text)

    def is_unwritten(self, card: Card) -> bool:
        face = self.turn.face(card)
        return face in BLANKS and card == face.shown(card.id)

    def play(self, plan: ShownPlan) -> Play:
        if self.turn.spoken:
            return Play(tuple(map(self.face, plan.cards)))
        return Play(tuple(map(self.face, plan.cards)), plan.text or _SILENCE, tuple(plan.amendments))

    def obstacle(self, plan: ShownPlan) -> Face:
        """What a Plan was mainly up against."""
        return self.face(plan.room or self.table.street[plan.defender].card)

    def attempt(self, building: ShownBuilding, stage: Stage, play: Play) -> Attempt:
        """The question as a person at the table sees it: the restriction, the history and any clarifications."""
        room = None if stage == "after_second_room" else building.room
        obstacles = [card for card in (room, building.card if building.rule == stage else None) if card]
        failed = building.failed_on_room if room else building.failed_on_obstacle
        clarified = [remark.text for remark in self.table.remarks if remark.kind == "clarification"]
        return Attempt(
            play=play,
            obstacles=tuple(map(self.face, obstacles)),
            building=self.face(building.card) if building.rule == "restriction" else None,
            history=(*self._earlier(failed, worked=False), *self._earlier(self.table.beaten, worked=True)),
            notes=(*(text for plan in failed for text in plan.clarifications), *clarified),
            doubts=tuple(remark.text for remark in self.table.remarks if remark.kind == "doubt"),
        )

    @property
    def open_attempt(self) -> Attempt:
        told = [entry.event.plan.text for entry in self.turn.log if isinstance(entry.event, events.PlanTold)]
        play = self.play(self.plan)
        return self.attempt(self.building, self.plan.stage, replace(play, repeated=is_repeat(play.pitch, told[:-1])))

    def with_notice(self, text: str, *, unread: bool) -> str:
        """The first AI voter tells a Thief that their language cannot be read, if nobody has told them before."""
        seats, thief = self.turn.seats, self.table.thief
        if not unread or any(seats[seat].kind != "human" for seat in range(self.turn.seat) if seat != thief):
            return text
        speaking = None
        for entry in self.turn.log:
            speaking = entry.event.plan.seat if isinstance(entry.event, events.PlanTold) else speaking
            if speaking == thief and any(UNREAD_NOTICE in said for said in _said(entry.event)):
                return text
        return f"{UNREAD_NOTICE} {text}"[:MAX_REMARK]

    def move(self, action: str, by: JudgeName | None = None, /, **fields: str | list[str]) -> Move:
        """An empty choice is left out, because the form may not have its field."""
        return Move(self.turn.seat, action, {name: value for name, value in fields.items() if value}, by)

    def _earlier(self, plans: Iterable[ShownPlan], *, worked: bool) -> Iterator[Earlier]:
        return (Earlier(self.obstacle(plan), self.play(plan), worked) for plan in plans)


def _said(event: Event) -> Iterator[str]:
    match event:
        case events.VotesCounted(ballots=ballots):
            yield from (ballot.reason for ballot in ballots)
        case events.PlanTold(plan=plan):
            yield plan.text
        case events.RemarkMade(text=text) | events.PlanAmended(text=text):
            yield text
