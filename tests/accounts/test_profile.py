import pytest

from heists.accounts.models import Token, User
from tests.accounts.support import PASSWORD, bearer, register, signed_in_browser

pytestmark = pytest.mark.django_db


def test_a_person_sets_their_name_avatar_and_time_zone_and_nothing_else():
    client = register("magpie")
    changes = {"name": "Сорока", "avatar": "owl", "time_zone": "Asia/Kathmandu"}

    client.patch("/api/v1/me", {**changes, "is_staff": True, "email_confirmed": True})

    assert client.get("/api/v1/me").json().items() >= {**changes, "is_staff": False, "email_confirmed": False}.items()


@pytest.mark.parametrize("change", [{"name": "\u3164"}, {"name": None}, {"avatar": "../x"}, {"time_zone": "Mars/Base"}])
def test_a_bad_profile_is_refused_by_field(change):
    response = register("magpie").patch("/api/v1/me", change)

    assert (response.status_code, response.json()["errors"].keys()) == (400, change.keys())


def test_a_new_password_ends_other_sign_ins_but_not_this_one_or_named_tokens():
    phone = register("magpie")
    script = bearer(phone.post("/api/v1/me/tokens", {"name": "Script"}).json()["token"])
    here, elsewhere = signed_in_browser("magpie"), signed_in_browser("magpie")

    refused = here.post("/api/v1/me/password", {"password": "a guess", "new_password": "eight golden forks"})
    here.post("/api/v1/me/password", {"password": PASSWORD, "new_password": "eight golden forks"})

    assert refused.json()["code"] == "wrong_password"
    assert [client.get("/api/v1/me").status_code for client in (here, script, phone, elsewhere)] == [200, 200, 401, 401]


def test_the_download_holds_the_account_and_no_secret():
    client = register("magpie", email="magpie@example.com")

    response = client.get("/api/v1/me/export")

    assert response["Content-Disposition"].startswith("attachment")
    assert response.json()["account"]["email"] == "magpie@example.com"
    assert User.objects.get().password not in response.text
    assert Token.objects.get().digest not in response.text


def test_deleting_an_account_takes_its_password_and_frees_its_name():
    client = register("magpie")

    assert client.post("/api/v1/me/delete", {}).json()["code"] == "wrong_password"
    assert client.post("/api/v1/me/delete", {"password": PASSWORD}).status_code == 204
    assert client.get("/api/v1/me").status_code == 401
    assert register("magpie").get("/api/v1/me").status_code == 200


def test_a_guest_can_delete_themselves(api):
    guest = bearer(api.post("/api/v1/auth/guest", {"name": "Jay"}).json()["token"])

    assert guest.post("/api/v1/me/delete").status_code == 204
    assert not User.objects.exists()
