"""Chat, reactions and flags. They are rows of their own, and change neither the snapshot nor the version."""

from uuid import UUID

from django.db import transaction

from accounts.models import User
from heists.core.db import write_transaction
from heists.decks import services as decks
from heists.games import announce, refusals
from heists.games.history import History, message_view, reaction_view
from heists.games.models import ChatMessage, Reaction, audience_mask
from heists.games.presenting import encoded_view
from heists.games.shapes import Audience, ChatMessageView, ChatPosted, ReactionName, ReactionPosted, ReactionView
from heists.games.table import Table


def post_message(*, game_id: UUID, user: User, text: str, audience: Audience) -> ChatMessageView:
    if not text.strip():
        raise refusals.invalid("text", "Write something first.")
    # Under the lock, so that ids follow the order of commits and a reader who asks for `after` misses none.
    with write_transaction():
        table = Table.lock(game_id)
        seat = table.seat_of(user.pk)
        team = None
        if audience == "team":
            team = table.game.rules.team(table.play, seat.number) if table.started else []
            if not team:
                raise refusals.invalid("audience", "You have no team to talk to right now.")
        row = ChatMessage.objects.create(game=table.game, author=seat, text=text, audience=audience_mask(team))
        message = message_view(row)
        transaction.on_commit(lambda: announce.talk(table, ChatPosted(message), team=team), robust=True)
    return message


def react(*, game_id: UUID, user: User, entry: int, card: str | None, reaction: ReactionName) -> ReactionView:
    with write_transaction():
        table = Table.lock(game_id)
        seat = table.seat_of(user.pk)
        # Everyone sees a reaction, so it may name only what everyone has seen.
        public = History(table.game, None).entries().filter(number=entry).first()
        if public is None:
            raise refusals.invalid("entry", "The table has seen no such entry.")
        if card is not None and _as_shown(card) not in public.data:
            raise refusals.invalid("card", "That entry shows no such card.")
        row, _ = Reaction.objects.update_or_create(
            game=table.game, author=seat, entry=entry, card=card or "", defaults={"reaction": reaction}
        )
        view = reaction_view(row)
        transaction.on_commit(lambda: announce.talk(table, ReactionPosted(view)), robust=True)
    return view


def flag_card(*, game_id: UUID, user: User, card: str, reason: str) -> None:
    """Tell the curators about a card. One that this seat has not seen is refused like one that does not exist."""
    table = Table.read(game_id)
    seat = table.seat_of(user.pk)
    shown = _as_shown(card)
    seen = (
        table.started
        and card in table.play.faces
        and (
            shown in encoded_view(table, seat).decode()
            or History(table.game, seat.number).entries().filter(data__contains=shown).exists()
        )
    )
    if not seen:
        raise refusals.invalid("card", "You have seen no such card in this game.")
    decks.flag_card(face=table.play.faces[card], user=user, reason=reason)


def _as_shown(card: str) -> str:
    """How a shown card appears in encoded JSON. A player's text cannot pass for it, since its quotes are escaped."""
    return f'"{card}"'
