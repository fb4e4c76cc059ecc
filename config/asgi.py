"""HTTP goes to Django through pools of threads; sockets stay on the event loop."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
wsgi_application = get_wsgi_application()

# These import models, which can be done only now that Django is set up.
from heists.core.live.consumers import unknown_socket  # noqa: E402
from heists.core.serving.bridge import WSGIBridge  # noqa: E402
from heists.games.api.express import answer_moves  # noqa: E402
from heists.games.sockets.routing import websocket_urlpatterns  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": WSGIBridge(wsgi_application, express=answer_moves, threads=settings.HEISTS_LANE_THREADS),
        "websocket": URLRouter([*websocket_urlpatterns, unknown_socket]),
    }
)
