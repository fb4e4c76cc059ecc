import pytest
from rest_framework.test import APIClient

from heists.accounts import signals
from heists.accounts.models import Token, User
from tests.accounts.support import PASSWORD, Browser, bearer, register, signed_in_browser

pytestmark = pytest.mark.django_db


def login(username, password=PASSWORD):
    return APIClient().post("/api/v1/auth/login", {"username": username, "password": password})


def test_a_guest_needs_only_a_name(api):
    response = api.post("/api/v1/auth/guest", {"name": "Magpie"})

    assert response.status_code == 201
    me = bearer(response.json()["token"]).get("/api/v1/me").json()
    assert me == response.json()["user"]
    assert (me["name"], me["username"], me["is_guest"]) == ("Magpie", None, True)


@pytest.mark.parametrize(("sent", "kept"), [("Asia/Calcutta", "Asia/Calcutta"), ("Etc/Unknown", "UTC")])
def test_no_time_zone_that_a_browser_reports_keeps_a_guest_out(api, sent, kept):
    assert api.post("/api/v1/auth/guest", {"name": "Asha", "time_zone": sent}).json()["user"]["time_zone"] == kept


def test_a_client_that_asks_for_no_session_gets_no_cookie(api):
    assert not api.post("/api/v1/auth/guest", {"name": "Magpie"}).cookies
    assert api.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize("typed", ["Straße", "STRASSE", "magpie@example.com", "Magpie@EXAMPLE.com"])
def test_signing_in_takes_the_name_or_the_address_in_any_case(typed):
    register("Straße", email="MAGPIE@example.com")

    assert login(typed).json()["user"]["username"] == "Straße"


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer():
    register("magpie")

    wrong, unknown = login("magpie", "not the password"), login("nobody")

    assert (wrong.status_code, wrong.json()["code"]) == (401, "invalid_credentials")
    assert wrong.json() == unknown.json()


def test_someone_shut_out_can_neither_sign_in_nor_use_their_token():
    client = register("magpie")
    User.objects.update(is_active=False)

    assert login("magpie").status_code == 401
    assert client.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize("twin", ["magpie", "MAGPIE", "ｍａｇｐｉｅ", "m\u0430gpie", " magpie "])
def test_a_username_that_passes_for_another_is_taken(api, twin):
    register("Magpie")

    response = api.post("/api/v1/auth/register", {"username": twin, "password": PASSWORD})

    assert (response.status_code, response.json()["code"]) == (400, "username_taken")
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("password", "short"),
        ("password", "password123"),
        ("password", 123456789012),
        ("username", "a@b"),
        ("username", "mag\u200bpie"),
        ("username", "m" * 65),
        ("email", "nowhere"),
    ],
)
def test_a_bad_field_is_named_and_makes_no_account(api, field, value):
    response = api.post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD, field: value})

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
    assert not User.objects.exists()


def test_a_guest_who_registers_is_still_the_same_person(api):
    guest = api.post("/api/v1/auth/guest", {"name": "The Magpie"}).json()

    account = bearer(guest["token"]).post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD}).json()

    assert account["user"] == {**guest["user"], "username": "magpie", "is_guest": False}
    assert login("magpie").json()["user"]["id"] == guest["user"]["id"]


def test_a_guest_in_a_browser_stays_signed_in_after_registering():
    client = Browser()
    client.post("/api/v1/auth/guest", {"name": "Magpie", "session": True})

    client.post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD, "session": True})

    assert client.get("/api/v1/me").json()["username"] == "magpie"
    assert User.objects.count() == 1


def test_a_late_answer_to_the_old_session_does_not_clear_the_new_cookie():
    client, in_flight = Browser(), Browser()
    client.post("/api/v1/auth/guest", {"name": "Magpie", "session": True})
    in_flight.cookies["heists_session"] = client.cookies["heists_session"].value
    client.post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD, "session": True})

    late = in_flight.get("/api/v1/me")

    assert late.status_code == 401
    assert "heists_session" not in late.cookies


def test_a_session_leaves_no_token_behind(api):
    response = api.post("/api/v1/auth/guest", {"name": "Magpie", "session": True})

    assert response.json()["token"] is None
    assert response.cookies["heists_session"]["httponly"]
    assert not Token.objects.exists()


def test_a_session_writes_only_with_its_csrf_token():
    forgetful = APIClient(enforce_csrf_checks=True)
    forgetful.post("/api/v1/auth/guest", {"name": "Magpie", "session": True})

    refused = forgetful.patch("/api/v1/me", {"name": "Jay"})
    accepted = forgetful.patch("/api/v1/me", {"name": "Jay"}, HTTP_X_CSRFTOKEN=forgetful.cookies["csrftoken"].value)

    assert (refused.status_code, refused.json()["code"]) == (403, "csrf_failed")
    assert accepted.json()["name"] == "Jay"


def test_a_form_on_another_site_cannot_sign_anyone_in(api):
    register("magpie")
    body = f'{{"username": "magpie", "password": "{PASSWORD}", "session": true}}'

    assert api.post("/api/v1/auth/login", body, content_type="text/plain").status_code == 415


def test_guesses_at_a_password_are_slowed(rate_limits):
    rate_limits["sign_in"] = (2, 60)

    assert [login("magpie", "a guess").status_code for _ in range(3)] == [401, 401, 429]


def test_a_private_link_restores_a_guest_until_it_is_replaced(api):
    guest = api.post("/api/v1/auth/guest", {"name": "Magpie"}).json()
    old, new = (bearer(guest["token"]).post("/api/v1/me/seat-link").json()["url"].split("#")[1] for _ in range(2))

    assert api.post("/api/v1/auth/restore", {"code": new}).json()["user"] == guest["user"]
    assert api.post("/api/v1/auth/restore", {"code": old}).json()["code"] == "invalid_link"
    assert api.post("/api/v1/auth/restore", {"code": guest["token"]}).json()["code"] == "invalid_link"
    assert bearer(new).get("/api/v1/me").status_code == 401


def test_a_private_link_never_opens_an_account(api):
    client = bearer(api.post("/api/v1/auth/guest", {"name": "Magpie"}).json()["token"])
    code = client.post("/api/v1/me/seat-link").json()["url"].split("#")[1]

    client.post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD})

    assert api.post("/api/v1/auth/restore", {"code": code}).status_code == 400
    assert client.post("/api/v1/me/seat-link").json()["code"] == "not_a_guest"


class TestByInvitation:
    @pytest.fixture(autouse=True)
    def _one_open_table(self, settings):
        def admits(code, **_):
            return code == "K7M2QXRT"

        settings.HEISTS_SIGNUP = "invite"
        signals.checking_invite.connect(admits)
        yield
        signals.checking_invite.disconnect(admits)

    @pytest.mark.parametrize(("invite", "status"), [("", 403), ("WRONG", 403), ("K7M2QXRT", 201)])
    def test_only_a_real_invite_lets_a_newcomer_in(self, api, invite, status):
        guest = api.post("/api/v1/auth/guest", {"name": "Jay", "invite": invite})
        account = api.post("/api/v1/auth/register", {"username": "magpie", "password": PASSWORD, "invite": invite})

        assert (guest.status_code, account.status_code) == (status, status)

    def test_a_guest_who_is_in_needs_no_second_invite(self, api):
        token = api.post("/api/v1/auth/guest", {"name": "Jay", "invite": "K7M2QXRT"}).json()["token"]

        assert bearer(token).post("/api/v1/auth/register", {"username": "jay", "password": PASSWORD}).status_code == 201

    def test_guesses_at_an_invite_are_slowed(self, api, rate_limits):
        rate_limits["invite_guess"] = (1, 60)

        answers = [api.post("/api/v1/auth/guest", {"name": "Jay", "invite": "WRONG"}).status_code for _ in range(2)]

        assert answers == [403, 429]

    def test_wrong_guesses_keep_the_right_invite_out_only_in_a_flood(self, api, rate_limits):
        rate_limits.update(invite_guess=(1, 60), invite_flood=(3, 60))
        codes = ["WRONG", "WRONG", "K7M2QXRT", "WRONG", "K7M2QXRT"]

        answers = [api.post("/api/v1/auth/guest", {"name": "Jay", "invite": code}).status_code for code in codes]

        assert answers == [403, 429, 201, 429, 429]


class TestTheSessionCookie:
    @pytest.fixture
    def key(self, api):
        return api.post("/api/v1/auth/guest", {"name": "Jay", "session": True}).cookies["heists_session"].value

    def test_a_guest_with_the_earlier_cookie_gets_the_new_one_and_outlasts_another_app(self, key):
        browser = Browser()
        browser.cookies["sessionid"] = key

        renewed = browser.get("/api/v1/me").cookies["heists_session"]
        browser.cookies["sessionid"] = "belongstoanotherapp"

        assert (renewed.value, renewed["httponly"]) == (key, True)
        assert browser.get("/api/v1/me").json()["name"] == "Jay"

    def test_another_apps_cookie_is_neither_taken_nor_cleared(self):
        browser = Browser()
        browser.cookies["sessionid"] = "belongstoanotherapp"

        assert not browser.get("/api/v1/me").cookies
        assert "sessionid" not in browser.post("/api/v1/auth/guest", {"name": "Jay", "session": True}).cookies


def test_behind_a_tunnel_the_csrf_refusal_names_the_settings():
    register("magpie")
    browser, tunnel = signed_in_browser("magpie"), {"Origin": "https://tunnel.example"}

    for refusal in (browser.patch("/api/v1/me", {}, headers=tunnel), browser.post("/admin/login/", headers=tunnel)):
        assert refusal.status_code == 403
        assert "HEISTS_OTHER_URLS" in refusal.text
        assert "Reload" not in refusal.text
