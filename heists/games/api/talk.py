"""Chat, reactions and flags."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.core.idempotency import once
from heists.games import responses
from heists.games.api import bodies
from heists.games.api.answers import TableView, chat_page, page_by_offset
from heists.games.api.bodies import AfterQuery, ReactionsQuery
from heists.games.api.parsing import body_of, query_of
from heists.games.api.schema import operation
from heists.games.reading.history import History, message_view, reaction_view
from heists.games.services import talk


class Chat(TableView):
    throttle_scope = "chat"

    @operation(
        "games_chat_list", "Read the chat", tag="talk", answer=responses.ChatMessageView, many=True, query=AfterQuery
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """Oldest first: the table's messages, and your team's."""
        return chat_page(request, History.for_player(pk, signed_in(request).pk))

    @operation(
        "games_chat",
        "Say something",
        tag="talk",
        body=bodies.NewChatMessage,
        answer=responses.ChatMessageView,
        status=201,
        keyed=True,
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Spectators can read what is said to the table, and never what is said to a team."""
        body, user = body_of(request, bodies.NewChatMessage, at=pk), signed_in(request)
        message = once(
            request,
            lambda: talk.post_message(game_id=pk, user=user, **body.given()),
            again=lambda row: message_view(get_object_or_404(History.for_player(pk, user.pk).messages(), pk=row)),
            body=body,
        )
        return Response(message, status=201)


class Reactions(TableView):
    throttle_scope = "chat"

    @operation(
        "games_reactions",
        "List the reactions",
        tag="talk",
        answer=responses.ReactionView,
        many=True,
        query=ReactionsQuery,
    )
    def get(self, request: Request, pk: UUID) -> Response:
        history = History.for_player(pk, signed_in(request).pk)
        reactions = history.reactions(after=query_of(request, ReactionsQuery).after)
        return page_by_offset(request, reactions, lambda page: map(reaction_view, page))

    @operation("games_react", "React", tag="talk", body=bodies.NewReaction, answer=responses.ReactionView, status=201)
    def post(self, request: Request, pk: UUID) -> Response:
        """To a log entry, or to one card that it shows."""
        body = body_of(request, bodies.NewReaction, at=pk)
        return Response(talk.react(game_id=pk, user=signed_in(request), **body.given()), status=201)


class Flags(TableView):
    throttle_scope = "chat"

    @operation("games_flag_card", "Flag a card for the curators", tag="talk", body=bodies.NewFlag, answer=None)
    def post(self, request: Request, pk: UUID) -> Response:
        talk.flag_card(game_id=pk, user=signed_in(request), **body_of(request, bodies.NewFlag, at=pk).given())
        return Response(status=204)
