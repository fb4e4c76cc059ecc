"""A write that is sent again under its Idempotency-Key counts once. Moves and new tables have tests of their own."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from heists.core import idempotency
from heists.core.models import Receipt
from heists.decks.models import Deck
from heists.decks.services import load_shipped_decks
from heists.games.models import ChatMessage, Game, Seat, TableCard
from tests.games.support import Party, ok, refusal
from tests.games.test_races import at_once

pytestmark = pytest.mark.django_db

CARD = {"kind": "fix", "title": "Gran's Goose"}


@pytest.fixture
def lobby():
    party = Party(3, start=False, turn_seconds=600)
    party.host.user.is_guest = False
    party.host.user.save()
    return party


def send(person, path, body=None, key="once"):
    return person.request("POST", path, body, **{"Idempotency-Key": key})


def card(lobby):
    return f"games/{lobby.id}/cards", CARD, TableCard.objects.count


def chat(lobby):
    return f"games/{lobby.id}/chat", {"text": "Hello"}, ChatMessage.objects.count


def bot(lobby):
    return f"games/{lobby.id}/bots", None, Seat.objects.count


def more_time(lobby):
    ok(lobby.post(lobby.host, "start"))
    return f"games/{lobby.id}/extend", None, lambda: list(Seat.objects.order_by("pk").values_list("due_at"))


def kept_cards(lobby):
    ok(lobby.post(lobby.host, "cards", **CARD), 201)
    ok(lobby.post(lobby.host, "end"))
    return f"games/{lobby.id}/cards/keep", None, Deck.objects.count


def copied_deck(lobby):
    Deck.objects.create(ruleset="larceny", name="Ours", status="private", owner=lobby.people[1].user, share_code="abc")
    return "shared-decks/abc/copy", None, Deck.objects.count


def job(lobby):
    load_shipped_decks()
    return f"career/{ok(lobby.host.get('career'))['results'][0]['key']}", None, Game.objects.count


@pytest.mark.parametrize("write", [card, chat, bot, more_time, kept_cards, copied_deck, job])
def test_a_repeat_gets_the_same_answer_and_a_new_key_writes_again(lobby, write, time_machine):
    time_machine.move_to("2030-01-01T12:00:00Z", tick=False)
    path, body, stored = write(lobby)
    first, once = send(lobby.host, path, body), stored()

    assert first.status_code < 300, first.content
    assert ok(send(lobby.host, path, body), first.status_code) == first.json()
    assert stored() == once
    ok(send(lobby.host, path, body, key="twice"), first.status_code)
    assert stored() != once


def test_a_key_is_one_persons_and_for_one_body_and_a_refusal_does_not_use_it_up(lobby):
    path = f"games/{lobby.id}/cards"
    assert refusal(send(lobby.host, path, CARD | {"kind": "hat"})) == (400, "invalid")
    mine = ok(send(lobby.host, path, CARD), 201)

    assert refusal(send(lobby.host, path, CARD | {"title": "Swan"})) == (409, "key_reused")
    assert ok(send(lobby.people[1], path, CARD), 201)["id"] != mine["id"]


def test_a_repeat_shows_nothing_to_someone_who_has_been_removed(lobby):
    path, body, _ = chat(lobby)
    ok(send(lobby.people[1], path, body), 201)
    ok(lobby.post(lobby.host, "kick", seat=1))

    assert refusal(send(lobby.people[1], path, body)) == (404, "removed")


@pytest.mark.django_db(transaction=True)
def test_both_halves_of_a_double_tap_get_the_one_card(lobby):
    answers = at_once(*[partial(send, lobby.host, f"games/{lobby.id}/cards", CARD)] * 3)

    assert {ok(answer, 201)["id"] for answer in answers} == {TableCard.objects.get().card}


def test_a_receipt_is_kept_for_a_week(lobby, time_machine):
    send(lobby.host, f"games/{lobby.id}/cards", CARD)
    for days, kept in ((6, 1), (2, 0)):
        time_machine.move_to(timezone.now() + timedelta(days=days))
        idempotency.forget_old_receipts()
        assert Receipt.objects.count() == kept
