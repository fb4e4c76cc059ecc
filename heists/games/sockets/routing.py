from typing import Any

from django.urls import path, re_path

from heists.games.sockets import consumers

# Django's types expect an HTTP view in a route.
_player: Any = consumers.PlayerConsumer.as_asgi()
_spectator: Any = consumers.SpectatorConsumer.as_asgi()
_my_games: Any = consumers.MyGamesConsumer.as_asgi()

websocket_urlpatterns = [
    path("ws/v1/games/<uuid:id>", _player),
    re_path(r"^ws/v1/watch/(?P<code>[A-Za-z0-9]{1,64})$", _spectator),
    path("ws/v1/me", _my_games),
]
