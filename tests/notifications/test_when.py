"""Who is told, and when."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from heists.accounts.models import User
from heists.games.tasks import queue_due_moves
from heists.notifications import delivery, finding, timing
from heists.notifications.models import Notice, Preferences
from tests.games.support import Party, ok
from tests.notifications.support import DAY, choose, friend, subscribe, table_waiting_on, text_of


@pytest.fixture
def odile(later):
    return friend("Odile")


@pytest.fixture
def at_table(monkeypatch):
    """The ids of the users who have their table open."""
    present = set()
    for module in (finding, delivery):
        monkeypatch.setattr(module, "is_at_table", lambda game_id, user_id: user_id in present)
    return present


def test_a_wait_is_told_once_after_a_minute(odile, later, smtp):
    table_waiting_on(odile, name="Book Club")

    later(seconds=59)
    assert smtp.subjects() == []
    later(seconds=1)
    assert smtp.subjects() == ["Your move: Book Club"]
    finding.forget_ended_waits()
    later(days=90)
    assert len(smtp.messages) == 1


def test_an_old_wait_is_left_to_the_rare_sweep(odile, later, smtp, at_table):
    table_waiting_on(odile)
    at_table.add(odile.user.pk)
    later(days=2)
    at_table.clear()

    later(minutes=1)
    assert smtp.messages == []
    later(minutes=5)
    assert len(smtp.messages) == 1


def test_a_warning_comes_at_four_fifths_of_the_time(odile, later, smtp):
    table_waiting_on(odile, name="Book Club", turn_seconds=10 * 3600)

    later(hours=7, minutes=59)
    assert smtp.subjects() == ["Your move: Book Club"]
    later(minutes=1)
    later(hours=1)
    assert smtp.subjects() == ["Your move: Book Club", "Time is running out: Book Club"]


def test_more_time_puts_the_warning_off(odile, later, smtp):
    party = table_waiting_on(odile, turn_seconds=10 * 3600)
    later(hours=1)
    ok(party.post(odile, "extend", seconds=10 * 3600))

    later(hours=14)
    assert len(smtp.messages) == 1
    later(hours=1)
    assert smtp.subjects()[1].startswith("Time is running out")


def test_several_tables_make_one_message(odile, later, smtp):
    table_waiting_on(odile, name="Book Club")
    later(seconds=45)
    table_waiting_on(odile, name="Sunday Irregulars")

    later(seconds=15)
    later(minutes=5)

    assert smtp.subjects() == ["Your move at 2 tables"]
    assert all(name in text_of(smtp.messages[0]) for name in ("Book Club", "Sunday Irregulars"))


def test_someone_who_has_moved_is_told_nothing(odile, later, smtp):
    party = table_waiting_on(odile, turn_seconds=DAY)
    later(seconds=30)
    ok(party.move(odile))

    later(hours=23)

    assert smtp.messages == []
    assert not Notice.objects.exists()


@pytest.mark.parametrize(("is_resumed", "told"), [(False, 1), (True, 0)])
def test_a_table_that_pauses_itself_says_so_once_unless_it_is_resumed(odile, later, smtp, is_resumed, told):
    party = table_waiting_on(odile, turn_seconds=DAY)
    while party.view(odile)["status"] == "playing":
        later(days=1, seconds=1)
        with TestCase.captureOnCommitCallbacks(execute=True):
            queue_due_moves()
    if is_resumed:
        ok(party.post(odile, "resume"))

    later(minutes=1)
    later(days=9)

    assert [subject.startswith("Paused: ") for subject in smtp.subjects()].count(True) == told


def test_a_table_that_the_host_paused_tells_nobody(odile, later, smtp):
    party = table_waiting_on(odile, turn_seconds=DAY)
    later(seconds=30)
    ok(party.post(odile, "pause"))

    later(hours=23)

    assert smtp.messages == []


@pytest.mark.parametrize("seconds_before_arriving", [0, 30])
def test_someone_at_the_table_is_told_only_if_they_leave(odile, later, smtp, at_table, seconds_before_arriving):
    table_waiting_on(odile)
    later(seconds=seconds_before_arriving)
    at_table.add(odile.user.pk)

    later(hours=1)
    assert smtp.messages == []
    at_table.clear()
    later(minutes=1)
    assert len(smtp.messages) == 1


def test_quiet_hours_hold_a_notice_until_morning_in_that_time_zone(later, smtp):
    kenji = friend("Kenji", time_zone="Asia/Tokyo")  # Noon in UTC is 21:00 there.
    choose(kenji, quiet_from="21:00", quiet_until="07:10")
    table_waiting_on(kenji, turn_seconds=DAY)

    later(hours=10, minutes=9)
    assert smtp.messages == []
    later(minutes=1)
    assert "until Tuesday 5 March, 21:00 JST" in text_of(smtp.messages[0])


@pytest.mark.parametrize(
    ("start", "end", "utc_hour", "quiet"),
    [
        (22, 8, 5, True),
        (22, 8, 6, False),
        (22, 8, 19, False),
        (22, 8, 20, True),
        (13, 15, 12, True),
        (13, 15, 0, False),
    ],
)
def test_quiet_hours_follow_the_wall_clock_into_summer_time(start, end, utc_hour, quiet):
    preferences = Preferences(user=User(time_zone="Europe/Paris"), quiet_from=time(start), quiet_until=time(end))

    assert bool(timing.quiet_hold(preferences, now=datetime(2030, 3, 31, utc_hour, tzinfo=UTC))) == quiet


def test_an_unconfirmed_address_gets_nothing(later, smtp):
    table_waiting_on(friend("Odile", email_confirmed=False))

    later(hours=1)

    assert smtp.messages == []


def test_each_kind_has_its_own_switch(odile, later, smtp):
    choose(odile, your_move=False)
    table_waiting_on(odile, name="Book Club", turn_seconds=DAY)

    later(hours=1)
    later(hours=19)

    assert smtp.subjects() == ["Time is running out: Book Club"]


def test_game_over_is_told_to_those_who_missed_it(odile, later, smtp, at_table):
    party = Party([odile, friend("Bruno"), friend("Carys")], name="Book Club")
    at_table.add(odile.user.pk)
    party.play_to_the_end()
    at_table.clear()

    later(minutes=1)

    assert smtp.subjects() == ["Game over: Book Club"] * 2
    assert {message["To"] for message in smtp.messages} == {"bruno@example.com", "carys@example.com"}
    finding.forget_ended_waits()
    assert not Notice.objects.exists()


def test_a_move_reads_and_writes_no_notices(odile, later, push_service):
    subscribe(odile, push_service.new_browser())
    party = table_waiting_on(odile, turn_seconds=DAY)
    later(minutes=1)

    with CaptureQueriesContext(connection) as queries:
        party.play_step()

    assert queries
    assert not [query for query in queries if "notifications_" in query["sql"]]


def test_a_lost_task_only_delays_a_notice_and_a_late_one_adds_nothing(odile, later, smtp, time_machine):
    table_waiting_on(odile)
    time_machine.shift(timedelta(minutes=1))
    finding.note_waits()
    lost = delivery.claim_due("mail")

    later(minutes=1)
    assert smtp.messages == []
    later(minutes=2)
    delivery.deliver(channel="mail", claim=lost)
    assert len(smtp.messages) == 1


def test_a_deleted_account_is_told_nothing_and_its_table_goes_on(odile, later, smtp, push_service):
    phone = subscribe(odile, push_service.new_browser())
    party = table_waiting_on(odile, turn_seconds=DAY)
    later(seconds=10)

    ok(odile.post("me/delete"), 204)
    later(hours=20)

    assert (smtp.messages, len(phone.messages)) == ([], 1)
    assert party.view(party.people[1])["status"] == "playing"
