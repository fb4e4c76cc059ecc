"""The log, the chat and the reactions, as one viewer may read them. None of this decodes a snapshot."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast
from uuid import UUID

from django.db.models import F, QuerySet

from heists.games import refusals
from heists.games.models import ChatMessage, Game, LogEntry, Reaction, Seat, addressed_to
from heists.games.responses import Audience, ChatMessageView, LogEntryView, ReactionName, ReactionView
from heists.games.storage.selectors import readable_by
from heists.games.storage.table_cards import faces_in_play
from heists.rules.engine import STAND_IN, Entry, Faces, Record

STAND_IN_NAME = "Stand-in"


class History:
    """One game's past, for the person in `seat` or for a spectator."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game = game
        self.seat = seat

    @classmethod
    def for_player(cls, game_id: UUID, user_id: int) -> "History":
        seat = readable_by(user_id).filter(game_id=game_id).select_related("game").defer("game__state").first()
        if seat is None:
            raise refusals.outsider(game_id, user_id)
        return cls(seat.game, seat.number)

    def entries(self, *, after: int = 0) -> QuerySet[LogEntry]:
        return LogEntry.objects.filter(addressed_to(self.seat), game=self.game, number__gt=after).order_by("number")

    def messages(self, *, after: int = 0) -> QuerySet[ChatMessage]:
        visible = ChatMessage.objects.filter(addressed_to(self.seat), game=self.game, pk__gt=after)
        return visible.select_related("author").order_by("pk")

    def reactions(self, *, after: int = 0) -> QuerySet[Reaction]:
        return Reaction.objects.filter(game=self.game, entry__gt=after).select_related("author").order_by("entry", "pk")

    def record(self, row: LogEntry) -> Record:
        return self.game.rules.load_record(row.data, row.seat)

    @cached_property
    def faces(self) -> Faces:
        return faces_in_play(self.game)

    def as_entry(self, row: LogEntry) -> Entry:
        return Entry(row.seat, row.action, self.game.rules.show(self.record(row), self.faces))

    def tell(self, rows: Iterable[LogEntry]) -> list[LogEntryView]:
        told = []
        for row in rows:
            entry = self.as_entry(row)
            names = self._names_at(row.number)
            for seat, author in entry.event.credits().items():
                names[seat] = self._stand_in(seat, names) if author == STAND_IN else self.name_of(author)
            told.append(
                LogEntryView(
                    number=row.number,
                    seat=row.seat,
                    action=row.action,
                    text=entry.text(names),
                    data=entry.event,
                    timed_out=row.timed_out,
                    skipped=row.skipped,
                    names=names,
                    at=row.at,
                )
            )
        return told

    def name_of(self, author: int) -> str:
        return next(seat.name for seat in self._holders if seat.pk == author)

    def _stand_in(self, number: int, names: list[str]) -> str:
        """Where a seat has had several people, the log does not say whom the AI stood in for."""
        people = {seat.name for seat in self._holders if seat.number == number and seat.until != 0}
        return f"{names[number]}'s stand-in" if len(people) == 1 else STAND_IN_NAME

    def _names_at(self, number: int) -> list[str]:
        """Who had each seat when that entry was written."""
        names = {seat.number: seat.name for seat in self._holders if seat.until is None or seat.until >= number}
        return [names[seat] for seat in range(len(names))]

    @cached_property
    def _holders(self) -> list[Seat]:
        """Everyone who has had a seat here, the latest first."""
        return list(Seat.objects.filter(game=self.game).order_by(F("until").desc(nulls_first=True), "-pk"))


def message_view(message: ChatMessage) -> ChatMessageView:
    author = message.author
    seat = author.number if author.until is None else None
    audience: Audience = "table" if message.audience is None else "team"
    return ChatMessageView(message.pk, seat, author.name, message.text, audience, message.at)


def reaction_view(reaction: Reaction) -> ReactionView:
    name = cast(ReactionName, reaction.reaction)
    return ReactionView(reaction.author.number, reaction.entry, reaction.card or None, name)
