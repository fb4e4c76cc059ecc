"""`me/decks/*` and `shared-decks/*`: players' own decks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import body, signed_in
from heists.accounts.api.schema import refusals, sent
from heists.core.errors import Problem, too_large
from heists.core.idempotency import IDEMPOTENCY_KEY, once
from heists.core.lanes import Lane
from heists.decks import selectors
from heists.decks.api import serializers
from heists.decks.api.published import DeckFilterSerializer, ruleset_asked
from heists.decks.downloads import export_of
from heists.decks.errors import CurationError
from heists.decks.files.writer import CONTENT_TYPES
from heists.decks.models import Card, Deck
from heists.decks.services import cards, imports, own

NO_ROOM = {403: "`account_required`: the caller is a guest.", 409: "`too_many_decks`."}


class DeckView(APIView):
    lane = Lane.SLOW
    throttle_scope = "deck_edit"
    read_scope = "long_read"


def _own(request: Request, deck_id: int) -> Deck:
    return get_object_or_404(signed_in(request).decks, pk=deck_id)


def _shared(code: str) -> Deck:
    return get_object_or_404(Deck, share_code=code, owner__is_active=True)


@contextmanager
def _refusing(field: str) -> Iterator[None]:
    try:
        yield
    except CurationError as refusal:
        raise Problem(400, refusal.code, str(refusal), {field: [str(refusal)]}) from None


@extend_schema_view(
    get=extend_schema(operation_id="me_decks_list", summary="List my own decks", parameters=[DeckFilterSerializer])
)
class OwnDecksView(ListAPIView[Deck]):
    serializer_class = serializers.OwnDeckSummarySerializer
    throttle_scope = "deck_edit"

    def get_queryset(self) -> QuerySet[Deck]:
        return selectors.own_decks(signed_in(self.request), ruleset=ruleset_asked(self.request))

    @extend_schema(
        operation_id="me_decks_create",
        summary="Make a deck of my own",
        request=serializers.NewDeckSerializer,
        responses={201: serializers.OwnDeckSerializer, **refusals(NO_ROOM)},
        examples=[sent("An empty deck", ruleset="larceny", name="Office party")],
    )
    def post(self, request: Request) -> Response:
        with _refusing("name"):
            deck = own.make_deck(user=signed_in(request), **body(request, serializers.NewDeckSerializer))
        return Response(serializers.own_deck(deck), 201)


class OwnDeckView(DeckView):
    @extend_schema(
        operation_id="me_decks_retrieve",
        summary="A deck of mine and its cards",
        responses=serializers.OwnDeckSerializer,
    )
    def get(self, request: Request, deck_id: int) -> Response:
        return Response(serializers.own_deck(_own(request, deck_id)))

    @extend_schema(
        operation_id="me_decks_update",
        summary="Rename a deck of mine, or share it by a link",
        request=serializers.DeckEditSerializer,
        responses=serializers.OwnDeckSerializer,
        examples=[sent("Share it", shared=True)],
    )
    def patch(self, request: Request, deck_id: int) -> Response:
        with _refusing("name"):
            deck = own.edit_deck(deck=_own(request, deck_id), **body(request, serializers.DeckEditSerializer))
        return Response(serializers.own_deck(deck))

    @extend_schema(operation_id="me_decks_delete", summary="Delete a deck of mine", responses={204: None})
    def delete(self, request: Request, deck_id: int) -> Response:
        own.delete_deck(deck=_own(request, deck_id))
        return Response(status=204)


class OwnCardsView(DeckView):
    @extend_schema(
        operation_id="me_decks_cards_create",
        summary="Add a card",
        request=serializers.CardCellsSerializer,
        responses={201: serializers.StoredCardSerializer, **refusals({409: "`deck_full`."})},
        examples=[sent("A Fix", kind="fix", title="Rubber Duck", text="Floats, and listens.")],
    )
    def post(self, request: Request, deck_id: int) -> Response:
        return Response(_write(request, Card(deck=_own(request, deck_id))), 201)


class OwnCardView(DeckView):
    @extend_schema(
        operation_id="me_decks_cards_replace",
        summary="Rewrite a card",
        description="It keeps its drawing. Any other field that is left out is cleared.",
        request=serializers.CardCellsSerializer,
        responses=serializers.StoredCardSerializer,
        examples=[sent("A better title", kind="fix", title="A Rubber Duck")],
    )
    def put(self, request: Request, deck_id: int, card_id: int) -> Response:
        return Response(_write(request, get_object_or_404(_own(request, deck_id).cards, pk=card_id)))

    @extend_schema(operation_id="me_decks_cards_delete", summary="Delete a card", responses={204: None})
    def delete(self, request: Request, deck_id: int, card_id: int) -> Response:
        deck = _own(request, deck_id)
        cards.delete_cards(deck=deck, cards=[get_object_or_404(deck.cards, pk=card_id)], user=deck.owner)
        return Response(status=204)


def _write(request: Request, card: Card) -> dict[str, object]:
    fields: dict[str, Any] = body(request, serializers.CardCellsSerializer)
    traits, tags = fields.pop("traits", {}), fields.pop("tags", [])
    own.write_card(card=card, cells=traits | fields | {"tags": ",".join(tags)})
    return serializers.stored(card.deck.rules, card)


class ImportView(DeckView):
    parser_classes = (MultiPartParser,)
    max_body_bytes = serializers.MAX_FILE_BYTES + 16 * 1024
    throttle_scope = "deck_file"

    @extend_schema(
        operation_id="me_decks_import",
        summary="Add a file's cards, or see what that would do",
        description="All of the file is stored, or none of it. A card with a stored `id` or title updates that card.",
        request=serializers.ImportSerializer,
        responses={
            200: serializers.ImportReportSerializer,
            **refusals({400: "`kind_needed`, `unreadable_file`, or without `dry_run` the file's faults."}),
        },
    )
    def post(self, request: Request, deck_id: int) -> Response:
        deck, fields = _own(request, deck_id), body(request, serializers.ImportSerializer)
        if fields["file"].size > serializers.MAX_FILE_BYTES:
            raise too_large(serializers.MAX_FILE_BYTES)
        dry_run = fields.pop("dry_run")
        with _refusing("file"):
            plan = imports.plan_import(deck=deck, **fields)
            if plan.faults and not dry_run:
                raise Problem(400, "invalid", str(plan.faults[0]), {"file": [str(fault) for fault in plan.faults]})
            if not dry_run:
                imports.apply_import(plan=plan, file_name=fields["file"].name, user=deck.owner)
        return Response(serializers.import_report(plan, is_stored=not dry_run))


class ExportView(DeckView):
    read_scope = "deck_file"

    @extend_schema(
        operation_id="me_decks_export",
        summary="Download a deck of mine",
        parameters=[OpenApiParameter("file_type", enum=list(CONTENT_TYPES), location="path")],
        responses={(200, media.partition(";")[0]): OpenApiTypes.BINARY for media in CONTENT_TYPES.values()},
    )
    def get(self, request: Request, deck_id: int, file_type: str) -> HttpResponse:
        return export_of(_own(request, deck_id), file_type)


class OfferView(DeckView):
    @extend_schema(
        operation_id="me_decks_offer",
        summary="Give the curators a copy, which they may publish",
        request=None,
        responses={
            200: serializers.OwnDeckSerializer,
            **refusals({409: "`deck_too_small`, `already_offered` or `too_many_offers`."}),
        },
    )
    def post(self, request: Request, deck_id: int) -> Response:
        own.offer_deck(deck=(deck := _own(request, deck_id)), user=signed_in(request))
        return Response(serializers.own_deck(deck))


class SharedDeckView(DeckView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="shared_decks_retrieve",
        summary="A deck that someone shared",
        responses=serializers.SharedDeckSerializer,
    )
    def get(self, request: Request, code: str) -> Response:
        return Response(serializers.shared_deck(_shared(code)))


class CopyView(DeckView):
    @extend_schema(
        operation_id="shared_decks_copy",
        summary="Keep a copy of a shared deck as my own",
        parameters=[IDEMPOTENCY_KEY],
        request=None,
        responses={201: serializers.OwnDeckSerializer, **refusals(NO_ROOM)},
    )
    def post(self, request: Request, code: str) -> Response:
        copy = once(
            request,
            lambda: own.copy_shared(deck=_shared(code), user=signed_in(request)),
            again=lambda deck_id: _own(request, int(deck_id)),
        )
        return Response(serializers.own_deck(copy), 201)
