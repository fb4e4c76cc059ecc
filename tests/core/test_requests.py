"""What every API view gets from the core: strict bodies, problems, pages and rates."""

import json

import pytest
from django.db import OperationalError
from django.urls import path
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.response import Response

from config.urls import handler500  # noqa: F401 (this module stands in for the URLconf)
from heists.core import throttles
from heists.core.errors import Problem
from heists.core.serializers import StrictSerializer


class Body(StrictSerializer):
    name = serializers.CharField(required=False, max_length=5)
    seats = serializers.IntegerField(required=False)
    quiet = serializers.BooleanField(required=False)
    decks = serializers.ListField(child=serializers.IntegerField(min_value=1), required=False)


class Echo(GenericAPIView):
    authentication_classes = permission_classes = ()
    throttle_scope = "chat"

    def get(self, request):
        return self.get_paginated_response(self.paginate_queryset(list(range(5))))

    def post(self, request):
        body = Body(data=request.data)
        body.is_valid(raise_exception=True)
        return Response(body.validated_data)

    def put(self, request):
        raise OperationalError("password=hunter2")

    def delete(self, request):
        raise KeyError("hunter2")


urlpatterns = [path("echo", Echo.as_view())]
pytestmark = pytest.mark.urls(__name__)


def post(api, body, **extra):
    return api.post("/echo", body, content_type="application/json", **extra)


def test_a_good_body_comes_through(api):
    body = {"name": "Zoë🎩", "seats": 3, "quiet": False, "decks": [1]}
    assert post(api, json.dumps(body)).json() == body


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b'{"name": "\xff"}',
        rb'{"name": "\ud800"}',
        rb'{"name": "\udc00x"}',
        rb'{"other": [{"deep": "\u0000"}]}',
        rb'{"\u0000": 1}',
        rb'{"\ud800": 1}',
        b'{"seats": NaN}',
        b'{"seats": 1e999}',
        pytest.param(b'{"seats": ' + b"9" * 5000 + b"}", id="endless number"),
        pytest.param(b'{"a": ' + b"[" * 16 + b"]" * 16 + b"}", id="just too deep"),
        pytest.param(b'{"a": ' + b"[" * 60_000 + b"]" * 60_000 + b"}", id="far too deep"),
    ],
)
def test_a_body_that_is_not_storable_json_is_a_400(api, body):
    response = post(api, body)
    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")


@pytest.mark.parametrize("text", ["a\0", "\ud800", "\udc00x"], ids=ascii)
def test_text_that_cannot_be_stored_is_refused_by_its_field_however_deep(api, text):
    problem = post(api, json.dumps({"fields": {"pitch": [text]}})).json()
    assert (problem["code"], problem["errors"]) == ("invalid", {"pitch": [problem["detail"]]})
    assert "NUL or a lone surrogate" in problem["detail"]


def test_nesting_up_to_the_limit_is_accepted(api):
    assert post(api, b'{"a": ' + b"[" * 15 + b"]" * 15 + b"}").status_code == 200


def test_a_body_past_the_limit_is_a_413(api, settings):
    assert post(api, json.dumps({"a": "x" * settings.HEISTS_MAX_JSON_BYTES})).json()["code"] == "too_large"


@pytest.mark.parametrize(
    ("field", "value"), [("name", 7), ("seats", "3"), ("seats", True), ("seats", 2.5), ("quiet", 1), ("decks", ["1"])]
)
def test_a_value_of_the_wrong_type_is_refused_by_field(api, field, value):
    response = api.post("/echo", {field: value})
    assert (response.status_code, list(response.json()["errors"])) == (400, [field])


def test_nested_errors_are_flattened_and_the_first_is_the_detail(api):
    problem = api.post("/echo", {"name": "Too long", "decks": [1, 0]}).json()
    assert list(problem["errors"]) == ["name", "decks.1"]
    assert problem["detail"] == f"name: {problem['errors']['name'][0]}"


def test_drfs_own_refusals_are_problems_too(api):
    assert api.patch("/echo").json()["code"] == "method_not_allowed"
    not_json = api.post("/echo", "a=1", content_type="text/plain").json()
    assert not_json["code"] == "unsupported_media_type"
    assert "Content-Type: application/json" in not_json["detail"]


def test_a_failing_database_is_a_503_and_a_bug_a_500_and_neither_shows_its_cause(api):
    api.raise_request_exception = False
    outage, bug = api.put("/echo"), api.delete("/echo")
    assert (outage.status_code, outage.json()["code"], "Retry-After" in outage) == (503, "unavailable", True)
    assert (bug.status_code, bug.json()["code"]) == (500, "server_error")
    assert b"hunter2" not in outage.content + bug.content


def test_following_next_gives_every_row_once(api):
    pages, url = [], "/echo?limit=2"
    while url:
        page = api.get(url).json()
        pages.append(page["results"])
        url = page["next"]
    assert pages == [[0, 1], [2, 3], [4]]


def test_a_rate_counts_each_addresss_writes_until_the_window_ends(api, rate_limits, time_machine):
    rate_limits["chat"] = (2, 60)
    assert [post(api, "{}").status_code for _ in range(3)] == [200, 200, 429]
    assert post(api, "{}")["Retry-After"] == "60"
    assert api.get("/echo").status_code == 200
    assert post(api, "{}", REMOTE_ADDR="127.0.0.2").status_code == 200
    time_machine.shift(60)
    assert post(api, "{}").status_code == 200


def test_rates_can_be_turned_off(api, rate_limits, settings):
    rate_limits["chat"] = (1, 60)
    settings.HEISTS_RATE_LIMITS = False
    assert [post(api, "{}").status_code for _ in range(3)] == [200] * 3


def test_checking_a_rate_does_not_spend_it(rate_limits):
    rate_limits["invite_guess"] = (1, 60)
    throttles.check("invite_guess", "someone")
    throttles.check("invite_guess", "someone")
    throttles.count("invite_guess", "someone")
    with pytest.raises(Problem, match="too many"):
        throttles.check("invite_guess", "someone")


def test_an_ipv6_household_shares_one_rate():
    assert (
        throttles.network_of("2001:db8::1")
        == throttles.network_of("2001:db8::2")
        != throttles.network_of("2001:db8:1::1")
    )
    assert throttles.network_of("::ffff:127.0.0.2") == "127.0.0.2"
