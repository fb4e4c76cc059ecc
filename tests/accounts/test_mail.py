"""Confirming an address and resetting a password, through a real SMTP server."""

from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone

from harness.ports import reserve_port
from heists.accounts.models import PendingMail, User
from heists.accounts.services import outbox
from tests.accounts.support import PASSWORD, bearer, code_in, register, signed_in_browser

ADDRESS = "magpie@example.com"
NEW_PASSWORD = "eight golden forks"


def code_of(letter):
    return code_in(letter.get_body("plain").get_content())


def confirm(api, letter):
    return api.post("/api/v1/auth/confirm-email", {"code": code_of(letter)})


def forgot(api, who):
    assert api.post("/api/v1/auth/forgot-password", {"username": who}).status_code == 204


def reset(api, code, password=NEW_PASSWORD):
    return api.post("/api/v1/auth/reset-password", {"code": code, "new_password": password})


@pytest.fixture
def magpie(api, letters):
    client = register("magpie", email=ADDRESS)
    assert confirm(api, letters.pop()).status_code == 204
    return client


def test_an_address_is_confirmed_by_its_link_even_after_signing_in(api, letters):
    client = register("<i>magpie", email=ADDRESS)
    signed_in_browser("<i>magpie")
    (letter,) = letters

    assert letter["To"] == ADDRESS
    assert "&lt;i&gt;magpie" in letter.get_body("html").get_content()
    assert not client.get("/api/v1/me").json()["email_confirmed"]
    confirm(api, letter)
    assert client.get("/api/v1/me").json()["email_confirmed"]


def test_an_unconfirmed_address_never_blocks_its_owner(api, letters, rate_limits):
    rate_limits["account_mail"] = (1, 3600)
    for number in range(4):
        register(f"early{number}", email=ADDRESS)
    register("magpie", email=ADDRESS)

    confirm(api, letters[-1])
    for number in range(4):
        register(f"late{number}", email=ADDRESS)

    signed_in = api.post("/api/v1/auth/login", {"username": ADDRESS, "password": PASSWORD})
    assert signed_in.json()["user"]["username"] == "magpie"
    assert User.objects.get(username="early0").email == ""
    assert confirm(api, letters[0]).json()["code"] == "invalid_link"
    assert confirm(api, letters[-1]).json()["code"] == "email_taken"


def test_a_link_confirms_only_the_address_that_it_was_sent_to(api, letters):
    client = register("magpie", email=ADDRESS)
    client.put("/api/v1/me/email", {"email": "other@example.com", "password": PASSWORD})

    assert confirm(api, letters[0]).status_code == 400
    assert confirm(api, letters[1]).status_code == 204


def test_changing_the_address_takes_the_password_and_a_new_confirmation(magpie):
    refused = magpie.put("/api/v1/me/email", {"email": "other@example.com", "password": "a guess"})
    changed = magpie.put("/api/v1/me/email", {"email": "Other@example.com", "password": PASSWORD}).json()

    assert refused.json()["code"] == "wrong_password"
    assert (changed["email"], changed["email_confirmed"]) == ("other@example.com", False)


def test_an_account_may_send_few_letters_and_uses_up_nobody_elses(letters, rate_limits):
    rate_limits["account_mail"] = (2, 3600)
    client = register("magpie", email=ADDRESS)

    assert [client.post("/api/v1/me/email/resend").status_code for _ in range(2)] == [204, 429]
    assert client.put("/api/v1/me/email", {"email": "other@example.com", "password": PASSWORD}).status_code == 429
    assert client.get("/api/v1/me").json()["email"] == ADDRESS
    register("jay", email=ADDRESS)
    assert len(letters) == 3


@pytest.mark.parametrize("who", ["MAGPIE", ADDRESS.upper()])
def test_a_reset_link_works_once_and_ends_every_other_sign_in(api, magpie, letters, who):
    browser = signed_in_browser("magpie")
    script = bearer(magpie.post("/api/v1/me/tokens", {"name": "Script"}).json()["token"])
    forgot(api, who)
    code = code_of(letters.pop())

    assert reset(api, code, "short").json()["code"] == "weak_password"
    assert bearer(reset(api, code).json()["token"]).get("/api/v1/me").status_code == 200
    assert reset(api, code).json()["code"] == "invalid_link"
    assert [client.get("/api/v1/me").status_code for client in (magpie, browser, script)] == [401, 401, 401]
    assert User.objects.get().check_password(NEW_PASSWORD)


def test_a_reset_link_expires(api, magpie, letters, time_machine):
    forgot(api, "magpie")
    time_machine.move_to(timezone.now() + timedelta(days=4))

    assert reset(api, code_of(letters.pop())).json()["code"] == "invalid_link"


def test_no_reset_link_goes_to_an_unconfirmed_or_unknown_address(api, letters):
    register("magpie", email=ADDRESS)
    confirmation = letters.pop()

    for who in ("magpie", ADDRESS, "nobody@example.com"):
        forgot(api, who)

    assert letters == []
    assert reset(api, code_of(confirmation)).json()["code"] == "invalid_link"


@pytest.mark.parametrize("code", ["x", ".", "1.", "1.x-y", "-1.a-b", "zzzzzzzzzzzzz.a-b", "é.é-é"])
def test_a_mangled_link_is_refused_in_words(api, magpie, code):
    assert reset(api, code).json()["code"] == "invalid_link"


def test_mail_outlasts_a_lost_task_and_an_outage_and_goes_once(api, magpie, letters, settings, time_machine):
    def sweep_after(**span):
        time_machine.move_to(timezone.now() + timedelta(**span))
        outbox.queue_due()

    port, settings.EMAIL_PORT = settings.EMAIL_PORT, reserve_port()
    with mock.patch.object(outbox, "enqueue"):
        forgot(api, "magpie")
    for _ in range(5):
        sweep_after(days=1)
    assert letters == []

    settings.EMAIL_PORT = port
    sweep_after(minutes=15)
    sweep_after(days=1)
    (letter,) = letters
    assert reset(api, code_of(letter)).status_code == 200


def test_a_crash_after_sending_repeats_the_mail_under_its_message_id(api, magpie, letters, time_machine):
    with mock.patch.object(outbox, "enqueue"):
        forgot(api, "magpie")
    with mock.patch("django.db.models.QuerySet.delete", side_effect=SystemExit), pytest.raises(SystemExit):
        outbox.send(PendingMail.objects.get().pk)
    time_machine.move_to(timezone.now() + timedelta(minutes=4))
    outbox.queue_due()
    forgot(api, "magpie")

    first, copy, another = (letter["Message-ID"] for letter in letters)
    assert first == copy != another
