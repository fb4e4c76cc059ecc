import base64
import json
import re

import pytest
from py_vapid import Vapid

from heists.notifications import push, services
from heists.notifications.models import PushSubscription
from tests.games.support import Person, ok, refusal
from tests.notifications.services import PushService
from tests.notifications.support import subscribe, table_waiting_on


@pytest.fixture
def odile(later):
    return Person("Odile")


def test_each_of_a_guests_browsers_can_decrypt_the_notice(odile, later, push_service):
    phone, laptop = (subscribe(odile, push_service.new_browser()) for _ in range(2))
    party = table_waiting_on(odile, name="Сорока")

    later(seconds=10)
    later(hours=1)

    expected = {"title": "Your move: Сорока", "body": "It is your move.", "path": f"/t/{party.id}"}
    assert phone.messages == laptop.messages == [expected]


def test_a_push_is_signed_with_the_published_key(odile, later, push_service):
    key = ok(odile.get("notices/push-key"))["key"]
    phone = subscribe(odile, push_service.new_browser())
    table_waiting_on(odile)

    later(seconds=10)

    token, signed_with = re.fullmatch(r"vapid t=(.+),k=(.+)", phone.headers["Authorization"]).groups()
    assert signed_with == key
    assert Vapid.verify(phone.headers["Authorization"])
    assert json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))["aud"] == push_service.origin


def test_many_tables_with_long_names_fit_one_push(odile, later, push_service):
    phone = subscribe(odile, push_service.new_browser())
    for _ in range(6):
        table_waiting_on(odile, name="🦝" * 60)

    later(seconds=10)

    assert [(message["title"], message["path"]) for message in phone.messages] == [("Your move at 6 tables", "/")]
    assert int(phone.headers["Content-Length"]) <= 4096


@pytest.mark.parametrize(("status", "arrives", "kept"), [(503, 1, 1), (429, 1, 1), (403, 0, 1), (410, 0, 0)])
def test_a_busy_service_is_tried_again_and_a_dead_subscription_is_dropped(
    odile, later, push_service, status, arrives, kept
):
    phone = subscribe(odile, push_service.new_browser())
    table_waiting_on(odile)

    phone.status = status
    later(seconds=10)
    phone.status = 201
    later(minutes=1)

    assert (len(phone.messages), PushSubscription.objects.count()) == (arrives, kept)


def test_push_never_goes_outside_the_allowed_origins(odile, later, push_service, settings):
    with PushService() as unlisted:
        outsider = unlisted.new_browser()
        assert refusal(odile.post("me/push-subscriptions", **outsider.subscription)) == (400, "unknown_push_service")

        redirecting = subscribe(odile, push_service.new_browser())
        redirecting.status, redirecting.answer_headers = 307, {"Location": outsider.subscription["endpoint"]}
        table_waiting_on(odile)
        later(seconds=10)
        assert redirecting.headers is not None
        assert outsider.headers is None


def test_an_origin_struck_from_the_setting_gets_no_more(odile, later, push_service, settings):
    phone = subscribe(odile, push_service.new_browser())
    table_waiting_on(odile)
    settings.HEISTS_PUSH_ORIGINS = []

    later(seconds=10)

    assert phone.headers is None


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://eu1.push.test/w/?token=a%2Fb", True),
        ("http://eu1.push.test/w", False),
        ("https://eu1.push.test:8443/w", False),
        ("https://eu1.push.test.other.test/w", False),
        ("https://eu1.push.test@other.test/w", False),
        ("https://other.test/.push.test/w", False),
        ("https://other.test\\.push.test/w", False),
        ("https://eu1.push.test/w\n", False),
    ],
)
def test_a_wildcard_stands_only_for_subdomains(settings, endpoint, allowed):
    settings.HEISTS_PUSH_ORIGINS = ["https://*.push.test"]

    assert push.is_allowed(endpoint) == allowed


@pytest.mark.parametrize("keys", [{"p256dh": "B" + "A" * 86}, {"p256dh": "é"}, {"auth": "c2hvcnQ"}, {"auth": 7}])
def test_keys_that_could_not_encrypt_are_refused(odile, push_service, keys):
    good = push_service.new_browser().subscription

    response = odile.post("me/push-subscriptions", endpoint=good["endpoint"], keys=good["keys"] | keys)

    assert list(ok(response, 400)["errors"]) == [f"keys.{name}" for name in keys]


def test_a_shared_browser_belongs_to_whoever_subscribed_last(odile, push_service):
    bruno = Person("Bruno")
    subscribe(bruno, subscribe(odile, push_service.new_browser()))
    (theirs,) = ok(bruno.get("me/push-subscriptions"))["results"]

    assert ok(odile.get("me/push-subscriptions"))["results"] == []
    assert odile.request("DELETE", f"me/push-subscriptions/{theirs['id']}").status_code == 404
    assert bruno.request("DELETE", f"me/push-subscriptions/{theirs['id']}").status_code == 204


def test_the_oldest_browser_makes_room_for_a_new_one(odile, later, push_service, monkeypatch):
    monkeypatch.setattr(services, "MAX_BROWSERS", 2)
    endpoints = []
    for _ in range(3):
        endpoints.append(subscribe(odile, push_service.new_browser()).subscription["endpoint"])
        later(seconds=1)

    assert set(PushSubscription.objects.values_list("endpoint", flat=True)) == set(endpoints[1:])


def test_the_download_lists_browsers_without_their_keys(odile, push_service):
    phone = subscribe(odile, push_service.new_browser())

    download = odile.get("me/export")

    assert len(download.json()["notices"]["push_subscriptions"]) == 1
    assert phone.subscription["endpoint"] not in download.text


@pytest.mark.parametrize(
    ("sender", "url", "contact"),
    [
        ("Den <odile@example.org>", "http://localhost:8000", "odile@example.org"),
        ("heists@localhost", "https://heists.example.org", "heists@heists.example.org"),
        ("heists@localhost", "http://localhost:8000", "heists@example.com"),
        ("heists@192.168.1.20", "https://den.local", "heists@example.com"),
    ],
)
def test_push_services_are_given_a_contact_at_a_public_name(settings, sender, url, contact):
    settings.DEFAULT_FROM_EMAIL, settings.HEISTS_PUBLIC_URL = sender, url
    assert push.contact() == f"mailto:{contact}"
