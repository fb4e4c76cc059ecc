from django.urls import path, re_path

from heists.games import consumers

websocket_urlpatterns = [
    path("ws/v1/games/<uuid:id>", consumers.PlayerConsumer.as_asgi(), name="game"),
    re_path(r"^ws/v1/watch/(?P<code>[A-Za-z0-9]+)$", consumers.SpectatorConsumer.as_asgi(), name="watch"),
    path("ws/v1/me", consumers.MyGamesConsumer.as_asgi(), name="me"),
]
