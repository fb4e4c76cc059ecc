"""Every route and socket, tried by everyone. A route that is not listed here fails the first test."""

import re

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from harness.sinks import http_sink
from heists.accounts.models import Token
from heists.decks.services.cards import store_faces
from heists.games import tasks
from heists.games.sockets.routing import websocket_urlpatterns
from heists.rules.engine import Face
from tests.games.support import Party, Person, curator, ok, required_move

IN = "let in"

# A spectator has the watch code and no account. A curator is staff, and has no seat.
ROLES = ("spectator", "stranger", "curator", "removed", "player", "host")
ANYONE = (IN, IN, IN, IN, IN, IN)
SIGNED_IN = (401, IN, IN, IN, IN, IN)
NOT_REMOVED = (401, IN, IN, 403, IN, IN)
NO_SEAT = (401, IN, IN, 403, 403, 403)
EVER_SEATED = (401, 404, 404, IN, IN, IN)
SEATED = (401, 404, 404, 404, IN, IN)
HOST = (401, 404, 404, 404, 403, IN)
OWNER = (401, 404, 404, 404, 404, IN)
MEMBERS_TO_READ = (404, 404, 404, 404, IN, IN)
NO_GUEST = (401, *(403,) * 5)  # Everyone in this cast is a guest.
NOBODY_WITHOUT_THE_SECRET = (404,) * 6

# Each row: who gets in, and a body that is good enough to reach the question of who is asking.
ROUTES = {
    "GET server": (ANYONE, None),
    "GET openapi.json": (ANYONE, None),
    "GET docs": (ANYONE, None),
    "GET auth/options": (ANYONE, None),
    "POST auth/guest": (ANYONE, None),
    "POST auth/register": (ANYONE, None),
    "POST auth/login": (ANYONE, None),
    "POST auth/restore": (ANYONE, None),
    "POST auth/forgot-password": (ANYONE, None),
    "POST auth/reset-password": (ANYONE, None),
    "POST auth/confirm-email": (ANYONE, None),
    "POST auth/logout": (SIGNED_IN, None),
    "GET me": (SIGNED_IN, None),
    "PATCH me": (SIGNED_IN, None),
    "GET me/export": (SIGNED_IN, None),
    "POST me/delete": (SIGNED_IN, None),
    "GET me/tokens": (SIGNED_IN, None),
    "POST me/tokens": (SIGNED_IN, None),
    "DELETE me/tokens/{token_id}": (OWNER, None),
    "POST me/password": (SIGNED_IN, None),
    "PUT me/email": (SIGNED_IN, None),
    "POST me/email/resend": (SIGNED_IN, None),
    "POST me/seat-link": (SIGNED_IN, None),
    "GET me/notices": (SIGNED_IN, None),
    "PATCH me/notices": (SIGNED_IN, None),
    "GET me/push-subscriptions": (SIGNED_IN, None),
    "POST me/push-subscriptions": (SIGNED_IN, None),
    "DELETE me/push-subscriptions/{subscription_id}": (OWNER, None),
    "GET notices/push-key": (SIGNED_IN, None),
    "GET notices/unsubscribe/{code}": (ANYONE, None),
    "POST notices/unsubscribe/{code}": (ANYONE, None),
    "GET decks": (ANYONE, None),
    "GET me/decks": (SIGNED_IN, None),
    "POST me/decks": (NO_GUEST, {"ruleset": "larceny", "name": "New"}),
    "GET me/decks/{deck_id}": (OWNER, None),
    "PATCH me/decks/{deck_id}": (OWNER, None),
    "DELETE me/decks/{deck_id}": (OWNER, None),
    "POST me/decks/{deck_id}/cards": (OWNER, {"kind": "fix", "title": "Ladder"}),
    "PUT me/decks/{deck_id}/cards/{card_id}": (OWNER, {"kind": "fix", "title": "Ladder"}),
    "DELETE me/decks/{deck_id}/cards/{card_id}": (OWNER, None),
    "POST me/decks/{deck_id}/import": (OWNER, None),
    "GET me/decks/{deck_id}/export/{file_type}": (OWNER, None),
    "POST me/decks/{deck_id}/offer": (OWNER, None),
    "GET shared-decks/{code}": (ANYONE, None),
    "POST shared-decks/{code}/copy": (NO_GUEST, None),
    "GET rulesets": (ANYONE, None),
    "POST rulesets/{ruleset}/modes/{mode}/describe": (ANYONE, None),
    "GET me/variants": (SIGNED_IN, None),
    "POST me/variants": (SIGNED_IN, None),
    "DELETE me/variants/{code}": (OWNER, None),
    "GET variants/{code}": (ANYONE, None),
    "GET daily": (SIGNED_IN, None),
    "POST daily": (SIGNED_IN, None),
    "PATCH daily": (SIGNED_IN, {"shown": True}),
    "GET daily/pitches": (SIGNED_IN, None),
    "GET career": (SIGNED_IN, None),
    "POST career/{key}": (SIGNED_IN, None),
    "GET me/scrapbook": (SIGNED_IN, None),
    "POST me/scrapbook": (SIGNED_IN, None),
    "DELETE me/scrapbook/{page}": (OWNER, None),
    "GET me/record": (SIGNED_IN, None),
    "GET games/{pk}/briefing": (SEATED, None),
    "POST games/{pk}/hint": (SEATED, None),
    "GET games/{pk}/pitches": (SEATED, None),
    "GET games": (SIGNED_IN, None),
    "POST games": (SIGNED_IN, None),
    "GET invites/{code}": (ANYONE, None),
    "POST invites/{code}/join": (NOT_REMOVED, None),
    "POST invites/{code}/claim": (NOT_REMOVED, {"seat": 1}),
    "GET watch/{code}": (ANYONE, None),
    "GET watch/{code}/log": (ANYONE, None),
    "GET watch/{code}/chat": (ANYONE, None),
    "POST watch/{code}/votes": (NO_SEAT, {"step": 1, "entry": "yes"}),
    "POST watch/{code}/audience": (NO_SEAT, None),
    "GET watch/{code}/awards": (ANYONE, None),
    "GET games/{pk}/awards": (SEATED, None),
    "PUT games/{pk}/next": (SEATED, {"ruleset": "larceny", "mode": "classic"}),
    "GET games/{pk}/crews": (SEATED, None),
    "POST games/{pk}/crews": (SEATED, {"name": "Ours"}),
    "GET me/crews": (SIGNED_IN, None),
    "GET crews/{code}": (MEMBERS_TO_READ, None),  # Someone has been removed from its table.
    "DELETE crews/{code}": (HOST, None),
    "POST crews/{code}/gather": (SEATED, None),
    "POST crews/{code}/leave": (SEATED, None),
    "GET watch/{code}/highlights": (ANYONE, None),
    "POST watch/{code}/tv": ((403,) * 6, {"key": "", "screen": "tv", "entry": 1, "scenes_left": 0, "beats": 0}),
    "GET games/{pk}/tv": (SEATED, None),
    "GET replays/{code}": (NOBODY_WITHOUT_THE_SECRET, None),
    "GET games/{pk}": (SEATED, None),
    "PATCH games/{pk}": (HOST, {"name": "Mine now"}),
    "POST games/{pk}/moves": (SEATED, {"action": "play_fixes", "step": 1}),
    "GET games/{pk}/log": (SEATED, None),
    "POST games/{pk}/seen": (SEATED, {"number": 1}),
    "PATCH games/{pk}/seat": (SEATED, {"delegates": True}),
    "POST games/{pk}/leave": (EVER_SEATED, None),
    "POST games/{pk}/rejoin": (SEATED, None),
    "GET games/{pk}/chat": (SEATED, None),
    "POST games/{pk}/chat": (SEATED, {"text": "Hello."}),
    "GET games/{pk}/reactions": (SEATED, None),
    "POST games/{pk}/reactions": (SEATED, {"entry": 1, "reaction": "laugh"}),
    "POST games/{pk}/flags": (SEATED, {"card": "00000000"}),
    "GET games/{pk}/cards": (SEATED, None),
    "POST games/{pk}/cards": (SEATED, {"kind": "fix", "title": "Ladder"}),
    "DELETE games/{pk}/cards/{card}": (HOST, None),
    "PUT games/{pk}/cards/{card}/drawing": (HOST, {"strokes": []}),  # The host wrote it.
    "POST games/{pk}/cards/keep": (HOST, None),
    "GET games/{pk}/replay": (SEATED, None),
    "POST games/{pk}/start": (HOST, None),
    "POST games/{pk}/bots": (HOST, None),
    "POST games/{pk}/kick": (HOST, {"seat": 1}),
    "GET games/{pk}/presence": (SEATED, None),
    "GET games/{pk}/former": (HOST, None),
    "POST games/{pk}/former/{person}/erase": (HOST, None),
    "POST games/{pk}/claims/{claim}": (HOST, None),
    "DELETE games/{pk}/claims/{claim}": (HOST, None),
    "POST games/{pk}/host": (HOST, {"seat": 1}),
    "POST games/{pk}/pause": (HOST, None),
    "POST games/{pk}/resume": (HOST, None),
    "POST games/{pk}/extend": (HOST, None),
    "POST games/{pk}/skip": (HOST, {"step": 1}),
    "POST games/{pk}/end": (HOST, None),
    "POST games/{pk}/rematch": (HOST, None),
    "POST games/{pk}/share": (HOST, None),
    "DELETE games/{pk}/share": (HOST, None),
}

SOCKETS = {
    "ws/v1/games/{id}": SEATED,
    "ws/v1/watch/{code}": ANYONE,
    "ws/v1/me": SIGNED_IN,
}


def _template(pattern):
    return re.sub(r"\(\?P<(\w+)>.*?\)|<(?:\w+:)?(\w+)>", lambda found: f"{{{found[1] or found[2]}}}", pattern).strip(
        "^$"
    )


def _routes(patterns, prefix=""):
    for entry in patterns:
        path = prefix + str(entry.pattern)
        if hasattr(entry, "url_patterns"):
            yield from _routes(entry.url_patterns, path)
        elif path.startswith("api/v1/"):
            for method in ("get", "post", "put", "patch", "delete"):
                if hasattr(entry.callback.view_class, method):
                    yield f"{method.upper()} {_template(path.removeprefix('api/v1/'))}"


class Cast:
    def __init__(self):
        self.party = party = Party(3)
        ok(party.post(party.host, "kick", seat=2))
        host, player, removed = party.people
        self.people = dict(zip(ROLES, (None, Person("Stranger"), curator(), removed, player, host), strict=True))
        self.invite_code, self.watch_code = party.game.invite_code, party.watch_code
        ok(party.post(host, "crews", name="Ours"), 201)
        host.user.crews.update(code=self.watch_code)
        host.user.variants.create(code=self.watch_code, name="Mine", ruleset="larceny", mode="house")
        deck = host.user.decks.create(ruleset="larceny", name="Mine", status="private", share_code=self.watch_code)
        store_faces(deck=deck, faces=[Face("fix", "Rope")])
        self.ids = {
            "deck_id": deck.pk,
            "card_id": deck.cards.get().pk,
            "card": ok(party.post(host, "cards", kind="fix", title="Spoon"), 201)["id"],
            "file_type": "csv",
            "pk": party.id,
            "id": party.id,
            "person": removed.user.seats.get().pk,
            "claim": 1,
            "key": "tea-money",
            "page": host.user.clippings.create(seat=host.user.seats.get(), entry=1, place=0).pk,
            "ruleset": "larceny",
            "mode": "house",
            "token_id": Token.objects.create(user=host.user, kind="api", digest="0", name="Mine").pk,
            "subscription_id": host.user.push_subscriptions.create(endpoint=f"{http_sink().url}/push").pk,
        }

    def address(self, template):
        code = self.invite_code if template.startswith("invites") else self.watch_code
        return template.format(code=code, **self.ids)


@pytest.fixture
def cast(monkeypatch):
    monkeypatch.setattr(tasks, "enqueue", lambda *args, **kwargs: None)
    return Cast()


def test_every_route_and_socket_is_listed():
    assert set(_routes(get_resolver().url_patterns)) == set(ROUTES)
    assert {_template(str(route.pattern)) for route in websocket_urlpatterns} == set(SOCKETS)


def test_each_route_lets_in_only_those_who_belong(db, cast):
    def attempt(route, body, person):
        method, template = route.split()
        client = person.client if person else Client()
        with transaction.atomic():
            send = getattr(client, method.lower())
            arguments = () if method == "GET" else (body or {}, "application/json")
            status = send(f"/api/v1/{cast.address(template)}", *arguments).status_code
            transaction.set_rollback(True)
        return status if status in (401, 403, 404) or status >= 500 else IN

    found = {route: tuple(attempt(route, row[1], cast.people[role]) for role in ROLES) for route, row in ROUTES.items()}

    assert found == {route: row[0] for route, row in ROUTES.items()}


def test_someone_outside_the_table_gets_a_404_for_a_bad_body_too(db, cast):
    routes = [route.split() for route in ROUTES if "games/{pk}" in route]
    stranger = cast.people["stranger"]

    found = {stranger.request(method, cast.address(path), {"unknown": 1}).status_code for method, path in routes}

    assert found == {404}


def test_each_socket_lets_in_only_those_who_belong(transactional_db, cast):
    @async_to_sync
    async def attempt(template, person):
        headers = [(b"authorization", f"Bearer {person.token}".encode())] if person else []
        socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), cast.address(template), headers=headers)
        accepted, code = await socket.connect(timeout=60)
        await socket.disconnect(timeout=60)
        return IN if accepted else code - 4000

    assert {path: tuple(attempt(path, cast.people[role]) for role in ROLES) for path in SOCKETS} == SOCKETS


def test_a_read_only_token_sees_a_game_and_cannot_move(commits):
    party = Party(3, options={"first_seat": 0})
    bruno = party.people[1]
    Token.objects.filter(user=bruno.user).update(read_only=True)

    assert ok(party.move(bruno, required_move(party.view(bruno))), 403)["code"] == "read_only_token"


def test_the_admin_shows_no_table_to_anyone():
    assert [model for model in admin.site._registry if model._meta.app_label == "games"] == []
