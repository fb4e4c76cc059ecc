"""The log, the chat and the replay, as one viewer may read them. None of this decodes a snapshot."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import cast
from uuid import UUID

from django.db.models import F, QuerySet

from heists.core.errors import not_found
from heists.games import refusals
from heists.games.models import ChatMessage, Game, LogEntry, Reaction, Seat, Status, addressed_to
from heists.games.presenting import seat_views
from heists.games.selectors import held_by
from heists.games.shapes import (
    Audience,
    ChatMessageView,
    HighlightView,
    LogEntryView,
    ReactionName,
    ReactionView,
    Replay,
)
from heists.games.table import Table
from heists.rules.engine import Entry

HIGHLIGHTS = 10


class History:
    """One game's past, for the person in `seat` or for a spectator."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game = game
        self.seat = seat

    @classmethod
    def for_player(cls, game_id: UUID, user_id: int) -> "History":
        seat = held_by(user_id).filter(game_id=game_id).select_related("game").defer("game__state").first()
        if seat is None:
            raise refusals.outsider(game_id, user_id)
        return cls(seat.game, seat.number)

    @classmethod
    def for_spectator(cls, game_id: UUID) -> "History":
        game = Game.objects.defer("state").filter(pk=game_id).first()
        if game is None:
            raise not_found()
        return cls(game, None)

    def entries(self, *, after: int = 0) -> QuerySet[LogEntry]:
        return LogEntry.objects.filter(addressed_to(self.seat), game=self.game, number__gt=after).order_by("number")

    def messages(self, *, after: int = 0) -> QuerySet[ChatMessage]:
        visible = ChatMessage.objects.filter(addressed_to(self.seat), game=self.game, pk__gt=after)
        return visible.select_related("author").order_by("pk")

    def reactions(self, *, after: int = 0) -> QuerySet[Reaction]:
        return Reaction.objects.filter(game=self.game, entry__gt=after).select_related("author").order_by("entry", "pk")

    def as_entry(self, row: LogEntry) -> Entry:
        return Entry(row.seat, row.action, self.game.rules.load_event(row.data))

    def tell(self, rows: Iterable[LogEntry]) -> list[LogEntryView]:
        told = []
        for row in rows:
            entry = self.as_entry(row)
            text = entry.text(self._names_at(row.number))
            told.append(LogEntryView(row.number, row.seat, row.action, text, entry.event, row.timed_out, row.at))
        return told

    def replay(self) -> Replay:
        entries = self.tell(self.entries())
        table = Table(self.game, sorted((seat for seat in self._holders if seat.until is None), key=lambda s: s.number))
        best = sorted(self._highlights(entries), key=lambda one: (one.reactions, len(one.text)), reverse=True)
        return Replay(
            ruleset=self.game.ruleset,
            mode=self.game.mode,
            name=self.game.name,
            status=cast(Status, self.game.status),
            seats=seat_views(table),
            winners=table.winners,
            updated_at=self.game.updated_at,
            entries=entries,
            highlights=best[:HIGHLIGHTS],
        )

    @cached_property
    def _holders(self) -> list[Seat]:
        """Everyone who has had a seat here, the latest first."""
        return list(Seat.objects.filter(game=self.game).order_by(F("until").desc(nulls_first=True), "-pk"))

    def _names_at(self, number: int) -> list[str]:
        """Who had each seat when that entry was written."""
        names = {seat.number: seat.name for seat in self._holders if seat.until is None or seat.until >= number}
        return [names[seat] for seat in range(len(names))]

    def _highlights(self, entries: list[LogEntryView]) -> Iterator[HighlightView]:
        reactions = list(self.reactions().values_list("entry", "card"))
        counted: Counter[str] = Counter()
        for entry in entries:
            for won in entry.data.highlights():
                # People react when cards are revealed, before the entry that says which won. Cards come round again,
                # so a reaction counts for the first win that follows it.
                cards = {card.id for card in won.cards}
                so_far = Counter(card for number, card in reactions if number <= entry.number and card in cards)
                on_cards = (so_far - counted).total()
                counted |= so_far
                total = on_cards + reactions.count((entry.number, ""))
                name = self._names_at(entry.number)[won.seat]
                yield HighlightView(entry.number, won.seat, name, won.text, won.cards, won.against, total)


def message_view(message: ChatMessage) -> ChatMessageView:
    author = message.author
    seat = author.number if author.until is None else None
    audience: Audience = "table" if message.audience is None else "team"
    return ChatMessageView(message.pk, seat, author.name, message.text, audience, message.at)


def reaction_view(reaction: Reaction) -> ReactionView:
    name = cast(ReactionName, reaction.reaction)
    return ReactionView(reaction.author.number, reaction.entry, reaction.card or None, name)
