"""The three sockets. They only listen: what they pass on was built by whoever changed the table."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from typing import Any, cast
from uuid import UUID

from channels.db import database_sync_to_async
from django.http import QueryDict

from heists.accounts.credentials import Caller
from heists.accounts.sockets import authenticate
from heists.core import throttles
from heists.core.errors import Problem
from heists.core.live.consumers import LiveConsumer
from heists.games.live import broadcast, presence, tv
from heists.games.reading.game_view import summary_for
from heists.games.responses import GamesMessage
from heists.games.storage import by_code, selectors
from heists.games.storage.loading import Table


class SignedInConsumer(LiveConsumer):
    _caller: Caller | None = None

    async def websocket_connect(self, message: Any) -> None:
        self._caller = await database_sync_to_async(authenticate)(self.scope)
        if self._caller is not None:
            self.scope["user"] = cast(Any, self._caller.user)
        await super().websocket_connect(message)

    @property
    def caller(self) -> Caller:
        if self._caller is None:
            raise Problem(401, "not_authenticated", "Sign in first.", headers={"WWW-Authenticate": "Bearer"})
        return self._caller


class TableConsumer(LiveConsumer):
    """What a player's and a spectator's socket share: they may ask who is online, and how far the TV has got."""

    game_id: UUID

    async def accept(self, *args: Any, **kwargs: Any) -> None:
        await super().accept(*args, **kwargs)
        self._accepted = True

    async def websocket_connect(self, message: Any) -> None:
        self._accepted = False
        await super().websocket_connect(message)
        if not self._accepted:
            return
        await self.arrive()
        if QueryDict(self.scope["query_string"]).get("presence") == "true":
            await self.listen_to([broadcast.presence_group(self.game_id)])
            await self.send(await database_sync_to_async(presence.online_message)(self.game_id))
            if place := await database_sync_to_async(tv.latest_message)(self.game_id):
                await self.send(place)

    async def arrive(self) -> None:
        """The socket is open and has its first view."""


class PlayerConsumer(TableConsumer, SignedInConsumer):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.game_id = scope["url_route"]["kwargs"]["id"]
        async with AsyncExitStack() as self._until_closed:
            await super().__call__(scope, receive, send)

    def subscriptions(self) -> Iterable[str]:
        # Only a seated person's group is ever sent anything, and the greeting refuses everyone else.
        return [broadcast.player_group(self.game_id, self.caller.user.pk), *self.caller.groups]

    def greeting(self) -> str:
        table = Table.read(self.game_id)
        return broadcast.view_message(table, table.seat_of(self.caller.user.pk))

    async def arrive(self) -> None:
        await self._until_closed.enter_async_context(presence.attending(self.game_id, self.caller.user.pk))


class SpectatorConsumer(TableConsumer):
    def subscriptions(self) -> Iterable[str]:
        return [broadcast.watch_group(self.scope["url_route"]["kwargs"]["code"])]

    def greeting(self) -> str:
        ip, _ = self.scope.get("client") or ("", 0)
        table = by_code.watched_table(self.scope["url_route"]["kwargs"]["code"], guesser=throttles.network_of(ip))
        self.game_id = table.game.id
        return broadcast.view_message(table, None)


class MyGamesConsumer(SignedInConsumer):
    def subscriptions(self) -> Iterable[str]:
        return [broadcast.games_group(self.caller.user.pk), *self.caller.groups]

    def greeting(self) -> str:
        seats = selectors.my_seats(self.caller.user.pk, status="open")
        games = [summary_for(table, seat) for table, seat in selectors.with_tables(seats)]
        return broadcast.as_text(GamesMessage(games=games, gone=[]))
