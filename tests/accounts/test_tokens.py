from datetime import timedelta

import pytest
from django.utils import timezone

from heists.accounts.credentials import caller_for_token
from heists.accounts.models import Token
from heists.accounts.services import tokens
from tests.accounts.support import PASSWORD, bearer, register

pytestmark = pytest.mark.django_db


def test_a_token_is_shown_once_and_stored_only_as_a_digest():
    client = register("magpie")

    made = client.post("/api/v1/me/tokens", {"name": "Kitchen display"}).json()

    assert bearer(made["token"]).get("/api/v1/me").json()["username"] == "magpie"
    listed = client.get("/api/v1/me/tokens")
    assert {token["name"] for token in listed.json()["results"]} == {"Kitchen display", ""}
    assert made["token"] not in listed.text + str(list(Token.objects.values()))


def test_a_bearer_token_costs_one_query(django_assert_num_queries):
    client = register("magpie")

    with django_assert_num_queries(1):
        assert client.get("/api/v1/me").json()["is_guest"] is False


def test_use_is_written_down_once_a_day(time_machine, django_assert_num_queries):
    secret = register("magpie").token
    time_machine.move_to(timezone.now() + timedelta(hours=25), tick=False)

    caller_for_token(secret)

    assert Token.objects.get().used_at == timezone.now()
    with django_assert_num_queries(1):
        caller_for_token(secret)


@pytest.mark.parametrize("header", ["Bearer", "Bearer nonsense", "Bearer é é", "Basic bWFncGll"])
def test_a_bad_header_is_a_401(api, header):
    response = api.get("/api/v1/me", HTTP_AUTHORIZATION=header)

    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("method", "path"), [("patch", "me"), ("post", "me/tokens"), ("post", "me/delete"), ("post", "auth/register")]
)
def test_a_read_only_token_reads_and_changes_nothing(method, path):
    made = register("magpie").post("/api/v1/me/tokens", {"name": "Display", "read_only": True}).json()
    reader = bearer(made["token"])

    refused = getattr(reader, method)(f"/api/v1/{path}", {"name": "Jay", "password": PASSWORD})

    assert (refused.status_code, refused.json()["code"]) == (403, "read_only_token")
    assert reader.get("/api/v1/me").json()["name"] == "magpie"


def test_only_its_owner_can_revoke_a_token():
    owner, other = register("magpie"), register("jay")
    made = owner.post("/api/v1/me/tokens", {"name": "Script"}).json()

    assert other.delete(f"/api/v1/me/tokens/{made['id']}").status_code == 404
    assert bearer(made["token"]).get("/api/v1/me").status_code == 200
    assert owner.delete(f"/api/v1/me/tokens/{made['id']}").status_code == 204
    assert bearer(made["token"]).get("/api/v1/me").json()["code"] == "invalid_token"


def test_named_tokens_are_limited(monkeypatch):
    monkeypatch.setattr(tokens, "MAX_API_TOKENS", 1)
    client = register("magpie")

    assert [client.post("/api/v1/me/tokens", {"name": "Script"}).status_code for _ in range(2)] == [201, 409]


def test_the_idlest_sign_in_makes_room_for_a_new_one(api, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_SIGN_INS", 2)
    first = register("magpie")
    Token.objects.update(used_at=timezone.now() - timedelta(hours=1))

    later = [api.post("/api/v1/auth/login", {"username": "magpie", "password": PASSWORD}).json() for _ in range(2)]

    assert first.get("/api/v1/me").status_code == 401
    assert [bearer(answer["token"]).get("/api/v1/me").status_code for answer in later] == [200, 200]
