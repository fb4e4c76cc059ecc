"""Chat, reactions and flags. They are rows of their own, and change neither the snapshot nor the version."""

from uuid import UUID

from django.db import transaction

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.core.text import printable
from heists.decks import services as decks
from heists.games import refusals
from heists.games.live import broadcast
from heists.games.models import ChatMessage, Game, Reaction, Seat, audience_mask
from heists.games.reading.game_view import view_for
from heists.games.reading.history import History, message_view, reaction_view
from heists.games.responses import Audience, ChatMessageView, ChatPosted, ReactionName, ReactionPosted, ReactionView
from heists.games.storage.loading import Table
from heists.rules.engine import Card, Face, structs_in

MAX_MESSAGES = 5000
MAX_MESSAGES_AFTER_THE_END = 100


def post_message(*, game_id: UUID, user: User, text: str, audience: Audience) -> ChatMessageView:
    text = printable(text, lines=True)
    if not text:
        raise refusals.invalid("text", "Write something first.")
    # Under the lock, so that ids follow the order of commits and a reader who asks for `after` misses none.
    with write_transaction():
        table = Table.lock(game_id)
        seat = table.seat_of(user.pk)
        _check_room_in_the_chat(table.game, seat)
        team = None
        if audience == "team":
            team = table.game.rules.team(table.play, seat.number) if table.started else []
            if not team:
                raise refusals.invalid("audience", "You have no team to talk to right now.")
        row = ChatMessage.objects.create(game=table.game, author=seat, text=text, audience=audience_mask(team))
        message = message_view(row)
        transaction.on_commit(lambda: broadcast.talk(table, ChatPosted(message), team=team), robust=True)
    return message


def _check_room_in_the_chat(game: Game, seat: Seat) -> None:
    """A game that is over counts against no limit on tables, so its chat would otherwise be storage without end."""
    said, limit = ChatMessage.objects.filter(game=game, author__user=seat.user_id), MAX_MESSAGES
    if game.ended_at is not None:
        said, limit = said.filter(at__gte=game.ended_at), MAX_MESSAGES_AFTER_THE_END
    if said.count() >= limit:
        when = "since this game ended" if game.over else "at this table"
        raise Problem(409, "chat_full", f"You have sent {limit:,} messages {when}, which is the limit.")


def react(*, game_id: UUID, user: User, entry: int, card: str | None, reaction: ReactionName) -> ReactionView:
    with write_transaction():
        table = Table.lock(game_id)
        seat = table.seat_of(user.pk)
        # Everyone sees a reaction, so it may name only what everyone has seen.
        history = History(table.game, None)
        public = history.entries().filter(number=entry).first()
        if public is None:
            raise refusals.invalid("entry", "The table has seen no such entry.")
        if card is not None and not _readings(history.as_entry(public).event, card):
            raise refusals.invalid("card", "That entry shows no such card.")
        row, _ = Reaction.objects.update_or_create(
            game=table.game, author=seat, entry=entry, card=card or "", defaults={"reaction": reaction}
        )
        view = reaction_view(row)
        transaction.on_commit(lambda: broadcast.talk(table, ReactionPosted(view)), robust=True)
    return view


def flag_card(*, game_id: UUID, user: User, card: str, reason: str) -> None:
    """Tell the curators about a card. One that this seat has not seen is refused like one that does not exist."""
    table = Table.read(game_id)
    seat = table.seat_of(user.pk)
    history = History(table.game, seat.number)
    face = table.play.faces.get(card) if table.started else None
    # A stored entry may hold cards that it does not show, so each one is looked at as it is shown.
    events = (history.as_entry(row).event for row in history.entries().filter(data__contains=card).reverse())
    readings = _readings([view_for(table, seat).table, *events], card) if face else []
    if face is None or not readings:
        raise refusals.invalid("card", "You have seen no such card in this game.")
    # A blank is wiped when it is discarded, and the curators need what was read on it.
    if written := next((one for one in readings if one.title != face.title), None):
        face = Face(face.kind, written.title, written.text)
    decks.flag_card(face=face, user=user, reason=reason)


def _readings(shown: object, card: str) -> list[Card]:
    return [part for part in structs_in(shown) if isinstance(part, Card) and part.id == card]
