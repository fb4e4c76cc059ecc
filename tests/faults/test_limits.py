"""What holds for every route, so that one which is added without a limit fails here."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection
from uuid import uuid4

import pytest
from django.urls import get_resolver, resolve
from rest_framework.parsers import MultiPartParser

from harness.server import ROOT
from heists.core.lanes import route_for
from heists.core.live.consumers import LiveConsumer
from heists.core.pagination import Pagination
from heists.core.parsers import StrictJSONParser
from heists.games.sockets.routing import websocket_urlpatterns
from tests.games.compatibility import members_of
from tests.games.support import Person

SCHEMA = json.loads((ROOT / "docs" / "openapi.json").read_text())

UNPAGED = {
    "career_list": "the shipped jobs",
    "crews_list": "MAX_CREWS",
    "daily_pitches": "PLAYERS_SHOWN",
    "games_awards": "the prizes",
    "games_cards": "MAX_CARDS, and the blanks that a game plays",
    "games_crews": "one crew",
    "games_former": "MAX_SITTINGS",
    "games_pitches": "one player's moves in a game",
    "record_list": "a line for each game and Chief",
    "rulesets_list": "the rulesets",
    "variants_list": "MAX_VARIANTS",
    "watch_awards": "the prizes",
    "watch_highlights": "HIGHLIGHTS",
}
"""The lists that come whole, and what keeps each short."""

CELLS = ["kind", "title", "text", "tags", "icon", "traits"]
CHECKED_BY_A_SERVICE = {
    **{name: ["time_zone"] for name in ("auth_guest", "auth_register")},
    **{
        name: ["ruleset", "mode", "options"]
        for name in ("crews_gather", "games_create", "games_rematch", "games_update")
    },
    **{name: ["options"] for name in ("rulesets_describe", "variants_keep")},
    **dict.fromkeys(("me_decks_cards_create", "me_decks_cards_replace"), CELLS),
    "games_move": ["action", "step", "fields"],
    "games_write_card": ["title", "text"],
    "me_decks_import": ["kind"],
    "me_notices_update": ["quiet_from", "quiet_until"],
    "me_update": ["avatar", "time_zone"],
}
"""Fields with no bound in the schema. Each is one of a list, a time, a form's filling or a card's cell."""


def address_of(path, operation):
    """With parts that match the route, and name nothing."""
    schemas = {one["name"]: one["schema"] for one in operation.get("parameters", [])}
    return re.sub(r"{(\w+)}", lambda part: str(uuid4() if schemas[part[1]].get("format") == "uuid" else 1), path)


OPERATIONS = {
    operation["operationId"]: (method.upper(), address_of(path, operation), operation)
    for path, methods in SCHEMA["paths"].items()
    for method, operation in methods.items()
}
REQUESTS = [
    *((method, path) for method, path, _ in OPERATIONS.values()),
    ("GET", "/api/v1/openapi.json"),
    ("GET", "/api/v1/docs"),
]


def routes(patterns, prefix=""):
    for one in patterns:
        route = prefix + str(one.pattern)
        yield from routes(one.url_patterns, route) if hasattr(one, "url_patterns") else [route]


def test_every_route_of_the_api_is_tried_here():
    served = {route for route in routes(get_resolver().url_patterns) if route.startswith("api/")}
    assert {resolve(path).route for _, path in REQUESTS} == served


@pytest.mark.django_db
def test_every_route_has_a_rate_and_refuses_past_it_before_any_work(rate_limits, django_assert_max_num_queries):
    client = Person("Magpie").client
    rate_limits.update(dict.fromkeys(rate_limits, (0, 60)))
    for method, path in REQUESTS:
        with django_assert_max_num_queries(1, info=path):  # For the token.
            answer = client.generic(method, path, "not read", "application/json")
        assert (answer.status_code, answer.get("Retry-After")) == (429, "60"), (method, path)


def test_only_a_write_that_adds_nothing_has_the_loose_rate_of_reads():
    loose = {
        name
        for name, (method, path, _) in OPERATIONS.items()
        if method != "GET" and getattr(resolve(path).func.view_class, "throttle_scope", "request") == "request"
    }
    assert loose == {"auth_logout", "notices_unsubscribe", "rulesets_describe"}


@pytest.mark.live
def test_every_route_refuses_a_large_body_before_reading_it(server):
    for method, path in REQUESTS:
        limit = route_for(path).max_body_bytes
        assert limit <= (1040 if path.endswith("/import") else 128) * 1024, path
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
            connection.request(method, path, headers={"Content-Length": str(limit + 1)})
            assert connection.getresponse().status == 413, (method, path)


def test_every_json_body_goes_through_the_parser_that_limits_nesting():
    for name, (_, path, operation) in OPERATIONS.items():
        if "requestBody" in operation:
            expected = MultiPartParser if name == "me_decks_import" else StrictJSONParser
            assert list(resolve(path).func.view_class.parser_classes) == [expected], name


def is_bounded(schema):
    for member in members_of(SCHEMA, schema):
        bounds = {
            "string": {"maxLength", "enum", "format"},
            "integer": {"maximum", "exclusiveMaximum", "enum"},
            "array": {"maxItems"},
            "object": {"maxProperties", "properties"},
        }.get(member.get("type"))
        parts = [*member.get("properties", {}).values(), *filter(None, [member.get("items")])]
        if (bounds and not bounds & member.keys()) or not all(map(is_bounded, parts)):
            return False
    return True


def test_every_field_that_is_sent_has_a_bound():
    loose = {}
    for name, (_, _, operation) in OPERATIONS.items():
        for content in operation.get("requestBody", {}).get("content", {}).values():
            [body] = members_of(SCHEMA, content["schema"])
            if fields := [field for field, schema in body["properties"].items() if not is_bounded(schema)]:
                loose[name] = fields
    assert loose == CHECKED_BY_A_SERVICE


def test_every_list_comes_in_pages_of_a_bounded_size_or_cannot_grow():
    unpaged = set()
    for name, (_, path, operation) in OPERATIONS.items():
        content = operation["responses"].get("200", {}).get("content", {}).get("application/json")
        if content and "results" in members_of(SCHEMA, content["schema"])[0].get("properties", {}):
            limit = next((one["schema"] for one in operation.get("parameters", []) if one["name"] == "limit"), None)
            if limit is None:
                unpaged.add(name)
            else:
                assert is_bounded(limit) or resolve(path).func.view_class.pagination_class is Pagination, name
    assert unpaged == UNPAGED.keys()


def test_every_socket_is_built_on_the_one_that_counts_them():
    assert all(issubclass(route.callback.consumer_class, LiveConsumer) for route in websocket_urlpatterns)
