"""What games report to the curators."""

from uuid import UUID

import pytest

from heists.accounts.models import User
from heists.accounts.signals import exporting
from heists.decks.models import Blank, Card, Flag, UseBatch
from heists.decks.selectors import combined_faces
from heists.decks.services import drop_blank, flag_card, play, queue_blank, record_uses, release_uses
from heists.rules.engine import CardUse, Face
from tests.decks.support import CROWBAR, make_deck
from tests.games.support import Party, ok

pytestmark = pytest.mark.django_db

GAME, OTHER_GAME = UUID(int=1), UUID(int=2)


def test_uses_add_up_once_and_only_for_games_that_are_over(monkeypatch):
    monkeypatch.setattr(play, "_BATCHES_AT_ONCE", 2)
    card = make_deck(CROWBAR).cards.get()
    for uses in (["dealt", "dealt"], ["dealt", "played"], ["won"]):
        record_uses(game_id=GAME, uses=[CardUse(card.pk, use) for use in uses])
    record_uses(game_id=GAME, uses=[CardUse(card.pk + 1, "dealt")])  # A card that has been deleted since.
    record_uses(game_id=OTHER_GAME, uses=[CardUse(card.pk, "dealt")])
    release_uses(game_id=GAME)
    play.add_up_uses()
    play.add_up_uses()
    card.refresh_from_db()
    assert (card.dealt, card.played, card.won) == (3, 1, 1)
    assert UseBatch.objects.get().held_for == OTHER_GAME


def test_the_counts_say_nothing_of_a_hand_until_its_game_is_over():
    party = Party()
    hands = {card["title"] for person in party.people for card in party.view(person)["table"]["hand"]}
    play.add_up_uses()
    assert not Card.objects.filter(dealt__gt=0).exists()
    ok(party.post(party.host, "end"))
    play.add_up_uses()
    assert set(Card.objects.filter(kind="fix", dealt=1).values_list("title", flat=True)) >= hands != set()


def test_a_player_has_one_flag_on_a_card_and_finds_it_in_their_export():
    deck, user = make_deck(CROWBAR), User.objects.create_guest("Ada")
    [face] = combined_faces([deck])
    flag_card(face=face, user=user, reason="Dull")
    flag_card(face=face, user=user, reason="Rude")
    sections = {name: rows for _, found in exporting.send(User, user=user) for name, rows in found.items()}
    assert [(flag["card"], flag["reason"]) for flag in sections["flags"]] == [("Crowbar", "Rude")]


def test_a_card_that_is_in_no_deck_is_flagged_by_its_words():
    deck, user = make_deck(CROWBAR), User.objects.create_guest("Ada")
    [face] = combined_faces([deck])
    deck.delete()
    for unstored in (face, Face("fix", "A written blank"), face):
        flag_card(face=unstored, user=user)
    assert [(flag.card, flag.title) for flag in Flag.objects.order_by("id")] == [
        (None, "Crowbar"),
        (None, "A written blank"),
    ]


def test_an_erased_blank_leaves_the_queue_and_the_flags():
    rude, user = Face("gear", "Rude", "Very."), User.objects.create_guest("Ada")
    for face in (rude, Face("gear", "Polite")):
        queue_blank(ruleset="gentlemen_thieves", face=face)
        flag_card(face=face, user=user)
    drop_blank(ruleset="gentlemen_thieves", face=rude)
    assert Blank.objects.get().title == Flag.objects.get().title == "Polite"


def test_a_card_that_came_with_a_seat_counts_as_dealt():
    card = make_deck(CROWBAR).cards.get()
    record_uses(game_id=GAME, uses=[CardUse(card.pk, "played"), CardUse(card.pk, "won")])
    release_uses(game_id=GAME)
    play.add_up_uses()
    assert Card.objects.values_list("dealt", "played", "won").get() == (1, 1, 1)


def test_the_queue_of_blanks_holds_no_twins_and_no_more_than_its_limit(monkeypatch):
    monkeypatch.setattr(play, "MAX_BLANKS", 2)
    for title in ["Scarf", "SCARF", " ", "x" * 150, "One too many"]:
        queue_blank(ruleset="larceny", face=Face("fix", title))
    assert [blank.title for blank in Blank.objects.order_by("id")] == ["Scarf", "x" * 140]
