"""The cards that a table writes, and their drawings."""

from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.core.idempotency import once
from heists.games.api.answers import TableView, view_answer
from heists.games.api.bodies import Body, Key, Number, TableName
from heists.games.api.parsing import body_of, query_of
from heists.games.api.schema import operation
from heists.games.reading.table_cards import cards_for, own_card
from heists.games.responses import KeptDeck, Page, TableCardView
from heists.games.services import table_cards
from heists.games.storage.loading import Table
from heists.rules.engine import Card, Drawing


class NewTableCard(Body):
    """`kind` is one of the view's `card_kinds`. A title has up to 140 characters, and a text up to 240."""

    kind: Key
    title: str
    text: str = ""


class NewDrawing(Body):
    """At most 1,000 points in all. No strokes wipe the drawing."""

    strokes: Drawing


class DeckToKeep(Body):
    """A new deck called `name`, or else more cards for your deck with the id `into`."""

    name: TableName = ""
    into: Number | None = None


class CardsQuery(Struct):
    spoil: Annotated[bool, Meta(description="For the host: read the cards that have not been revealed too.")] = False


class Cards(TableView):
    @operation("games_cards", "List the table's cards", tag="cards", answer=TableCardView, many=True, query=CardsQuery)
    def get(self, request: Request, pk: UUID) -> Response:
        """Your own, and those that have been revealed. The host also gets the others, with a null `card`."""
        table = Table.read(pk)
        seat = table.seat_of(signed_in(request).pk)
        return Response(Page(cards_for(table, seat, spoil=query_of(request, CardsQuery).spoil), None))

    @operation("games_write_card", "Write a card", tag="cards", body=NewTableCard, answer=Card, status=201, keyed=True)
    def post(self, request: Request, pk: UUID) -> Response:
        """In the lobby or during the game. It is dealt before the deck's cards, and is a secret until then."""
        body, user = body_of(request, NewTableCard, at=pk), signed_in(request)
        card = once(
            request,
            lambda: table_cards.write_card(game_id=pk, user=user, **body.given()),
            again=lambda card: own_card(Table.read(pk), user.pk, card),
            body=body,
        )
        return Response(card, status=201)


class OneCard(TableView):
    @operation("games_remove_card", "Remove a card that the table wrote", tag="cards")
    def delete(self, request: Request, pk: UUID, card: str) -> HttpResponse:
        """By its `id` or its `key`. The host may remove any, and its author one that has not been revealed."""
        return view_answer(request, table_cards.remove_card(game_id=pk, user=signed_in(request), card=card))


class CardDrawing(TableView):
    @operation("games_draw_on_card", "Draw on a card that you wrote", tag="cards", body=NewDrawing, answer=Card)
    def put(self, request: Request, pk: UUID, card: str) -> Response:
        """One of the table's cards, or a blank once you have written on it."""
        strokes = body_of(request, NewDrawing, at=pk).strokes
        return Response(table_cards.draw_on_card(game_id=pk, user=signed_in(request), card=card, strokes=strokes))


class Keep(TableView):
    @operation(
        "games_keep_cards",
        "Keep the table's cards",
        tag="cards",
        body=DeckToKeep,
        answer=KeptDeck,
        status=201,
        keyed=True,
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """For a host with an account, once the game is over."""
        body, user = body_of(request, DeckToKeep, at=pk), signed_in(request)
        deck = once(
            request,
            lambda: table_cards.keep_as_deck(game_id=pk, user=user, **body.given()),
            again=lambda deck: get_object_or_404(user.decks, pk=deck),
            body=body,
        )
        return Response(KeptDeck(deck.pk, deck.name), status=201)
