import re
from unittest import mock
from urllib.parse import urlsplit

import pytest
from django.db import OperationalError
from django.test import Client

from heists.games.models import Game
from heists.notifications import delivery
from tests.games.support import ok
from tests.notifications.support import friend, table_waiting_on, text_of


def test_a_notice_links_to_the_table_in_text_and_html_and_holds_no_secret(later, smtp, settings):
    odile = friend("Odile")
    party = table_waiting_on(odile, name="<b>Tom & Jerry</b>")
    view = party.view(odile)

    later(minutes=1)

    (message,) = smtp.messages
    text, html = text_of(message), message.get_body("html").get_content()
    assert "<b>Tom & Jerry</b>" in text
    assert "<b>Tom" not in html
    secrets = [view["invite_code"], view["watch_code"], odile.token, *(card["title"] for card in view["table"]["hand"])]
    for part in (text, html):
        assert f"{settings.HEISTS_PUBLIC_URL}/t/{party.id}" in part
        assert not [secret for secret in secrets if secret in part]


def test_one_click_stops_mail_and_merely_opening_the_link_does_not(later, smtp):
    odile = friend("Odile")
    table_waiting_on(odile)
    later(minutes=1)
    (message,) = smtp.messages
    path = urlsplit(message["List-Unsubscribe"].strip().strip("<>")).path
    mail_client = Client(enforce_csrf_checks=True)

    assert mail_client.get(path).url in text_of(message)
    assert ok(odile.get("me/notices"))["mail"]
    assert mail_client.post(path + "x").status_code == 400
    ok(mail_client.post(path, message["List-Unsubscribe-Post"], "application/x-www-form-urlencoded"), 204)

    table_waiting_on(odile)
    later(hours=1)
    assert len(smtp.messages) == 1


def test_the_unsubscribe_header_reaches_the_wire_as_a_plain_address(later, smtp, settings):
    settings.HEISTS_PUBLIC_URL = "https://a-rather-long-name-for-a-server.game-night.example.org"
    table_waiting_on(friend("Odile"))

    later(minutes=1)

    assert re.fullmatch(r"\s*<https://\S+>", dict(smtp.messages[0].raw_items())["List-Unsubscribe"])


def test_an_outage_delays_mail_and_loses_none(later, smtp):
    for name in ("Odile", "Bruno"):
        table_waiting_on(friend(name))
    smtp.down = True

    for _ in range(12):
        later(hours=6)
    assert (smtp.messages, smtp.connections) == ([], 12)  # One try for the batch, not one for each person.
    smtp.down = False
    later(minutes=15)
    later(hours=1)

    assert [message["To"] for message in smtp.messages] == ["odile@example.com", "bruno@example.com"]


@pytest.mark.parametrize(
    ("answer", "tried_again"),
    [
        ("451 Try later", True),
        ("550 5.7.1 Relaying denied", True),
        ("550 relay not permitted", True),
        ("550 5.1.1 Sender address rejected: User unknown", True),
        ("550 5.1.1 Gone", False),
        ("550 No such mailbox", False),
    ],
)
def test_one_refused_address_holds_up_nobody_else(later, smtp, answer, tried_again):
    for name in ("Odile", "Bruno"):
        table_waiting_on(friend(name))
    smtp.refusals["odile@example.com"] = answer

    later(minutes=1)
    assert [message["To"] for message in smtp.messages] == ["bruno@example.com"]
    smtp.refusals.clear()
    later(minutes=1)
    assert len(smtp.messages) == 1 + tried_again


@pytest.mark.parametrize(
    "change",
    [{"quiet_from": "22:00"}, {"quiet_from": "08:00", "quiet_until": "08:00"}, {"quiet_from": 22}, {"mail": "no"}],
)
def test_bad_settings_change_nothing(later, change):
    odile = friend("Odile")
    before = ok(odile.get("me/notices"))

    assert odile.request("PATCH", "me/notices", {"warning": False, **change}).status_code == 400
    assert ok(odile.get("me/notices")) == before


def test_a_name_that_was_stored_with_escapes_reaches_mail_without_them(later, smtp):
    table_waiting_on(friend("Odile"))
    Game.objects.update(name="Den\x1b\u202e\nBcc: x")

    later(minutes=1)

    assert smtp.subjects() == ["Your move: Den Bcc: x"]
    assert text_of(smtp.messages[0]).startswith("Den Bcc: x")


def test_a_failure_to_record_a_notice_repeats_it_under_its_message_id(later, smtp):
    odile = friend("Odile")
    table_waiting_on(odile)
    with mock.patch.object(delivery, "_release", side_effect=OperationalError):
        later(minutes=1)
    later(minutes=4)
    table_waiting_on(odile)
    later(minutes=1)

    first, copy, another = (message["Message-ID"] for message in smtp.messages)
    assert first == copy != another
