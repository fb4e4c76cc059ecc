"""The log, the talk and the replay, for players and for spectators."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.common import signed_in
from heists.core import throttles
from heists.games import selectors, shapes
from heists.games.api import bodies
from heists.games.api.answers import page_after, page_by_offset
from heists.games.api.bodies import AfterQuery, ReactionsQuery, body_of, query_of
from heists.games.api.schema import operation
from heists.games.history import History, message_view, reaction_view
from heists.games.presenting import encoded_view
from heists.games.services import talk
from heists.games.table import Table


def _log(request: Request, history: History) -> Response:
    query = query_of(request, AfterQuery)
    return page_after(request, history.entries(after=query.after), history.tell, by="number", limit=query.limit)


def _chat(request: Request, history: History) -> Response:
    query = query_of(request, AfterQuery)
    messages = history.messages(after=query.after)
    return page_after(request, messages, lambda page: map(message_view, page), by="pk", limit=query.limit)


def _reactions(request: Request, history: History) -> Response:
    reactions = history.reactions(after=query_of(request, ReactionsQuery).after)
    return page_by_offset(request, reactions, lambda page: map(reaction_view, page))


class Log(APIView):
    @operation("games_log", "Read the log", tag="history", answer=shapes.LogEntryView, many=True, query=AfterQuery)
    def get(self, request: Request, pk: UUID) -> Response:
        """Oldest first. Numbers are table-wide, so there are gaps where an entry is for someone else."""
        return _log(request, History.for_player(pk, signed_in(request).pk))


class Replay(APIView):
    @operation("games_replay", "Get the replay and the best pitches", tag="history", answer=shapes.Replay)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(History.for_player(pk, signed_in(request).pk).replay())


class Chat(APIView):
    throttle_scope = "chat"

    @operation(
        "games_chat_list", "Read the chat", tag="talk", answer=shapes.ChatMessageView, many=True, query=AfterQuery
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """Oldest first: the table's messages, and your team's."""
        return _chat(request, History.for_player(pk, signed_in(request).pk))

    @operation(
        "games_chat", "Say something", tag="talk", body=bodies.NewChatMessage, answer=shapes.ChatMessageView, status=201
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Spectators can read what is said to the table, and never what is said to a team."""
        body = body_of(request, bodies.NewChatMessage)
        return Response(talk.post_message(game_id=pk, user=signed_in(request), **body.given()), status=201)


class Reactions(APIView):
    throttle_scope = "chat"

    @operation(
        "games_reactions", "List the reactions", tag="talk", answer=shapes.ReactionView, many=True, query=ReactionsQuery
    )
    def get(self, request: Request, pk: UUID) -> Response:
        return _reactions(request, History.for_player(pk, signed_in(request).pk))

    @operation("games_react", "React", tag="talk", body=bodies.NewReaction, answer=shapes.ReactionView, status=201)
    def post(self, request: Request, pk: UUID) -> Response:
        """To a log entry, or to one card that it shows."""
        body = body_of(request, bodies.NewReaction)
        return Response(talk.react(game_id=pk, user=signed_in(request), **body.given()), status=201)


class Flags(APIView):
    throttle_scope = "chat"

    @operation("games_flag_card", "Flag a card for the curators", tag="talk", body=bodies.NewFlag, answer=None)
    def post(self, request: Request, pk: UUID) -> Response:
        talk.flag_card(game_id=pk, user=signed_in(request), **body_of(request, bodies.NewFlag).given())
        return Response(status=204)


class PublicView(APIView):
    """The code in the address is all the permission that there is."""

    authentication_classes = ()
    permission_classes = (AllowAny,)

    def watched(self, code: str) -> UUID:
        return selectors.game_by_code("watch_code", code, guesser=throttles.address(self.request))


class Watch(PublicView):
    @operation("watch_retrieve", "Watch a game", tag="watching")
    def get(self, request: Request, code: str) -> HttpResponse:
        """The public table. `code` is the view's `watch_code`."""
        return HttpResponse(encoded_view(Table.read(self.watched(code)), None), content_type="application/json")


class WatchLog(PublicView):
    @operation(
        "watch_log", "Read the public log", tag="watching", answer=shapes.LogEntryView, many=True, query=AfterQuery
    )
    def get(self, request: Request, code: str) -> Response:
        """The entries that every seat can read."""
        return _log(request, History.for_spectator(self.watched(code)))


class WatchChat(PublicView):
    @operation(
        "watch_chat", "Read the chat", tag="watching", answer=shapes.ChatMessageView, many=True, query=AfterQuery
    )
    def get(self, request: Request, code: str) -> Response:
        """What was said to the whole table."""
        return _chat(request, History.for_spectator(self.watched(code)))


class SharedReplay(PublicView):
    @operation("replays_retrieve", "Read a shared replay", tag="watching", answer=shapes.Replay)
    def get(self, request: Request, code: str) -> Response:
        """`code` is the view's `replay_code`."""
        game_id = selectors.game_by_code("replay_code", code, guesser=throttles.address(request))
        return Response(History.for_spectator(game_id).replay())
