"""Four friends around the world play for a fortnight, and none of them looks unless they are told to."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from heists.games.tasks import queue_due_moves
from heists.rules.registry import RULESETS
from tests.games.support import Party, ok
from tests.notifications.support import DAY, choose, friend

ZONES = {"Odile": "Europe/Paris", "Bruno": "America/Los_Angeles", "Asha": "Asia/Kolkata", "Wiremu": "Pacific/Auckland"}
HOURS_IN_A_STEP = 6
TIME_TO_ANSWER = timedelta(hours=12)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nobody_has_to_remember_to_look(later, smtp, ruleset):
    friends = {f"{name.lower()}@example.com": friend(name, time_zone=zone) for name, zone in ZONES.items()}
    for person in friends.values():
        choose(person, quiet_from="22:00", quiet_until="08:00")
    party = Party(friends.values(), ruleset, next(iter(RULESETS[ruleset].modes)), turn_seconds=3 * DAY)
    unanswered = []

    for step in range(14 * 24 // HOURS_IN_A_STEP):
        smtp.down = 20 <= step < 22
        read = len(smtp.messages)
        later(hours=HOURS_IN_A_STEP)
        queue_due_moves()
        for message in smtp.messages[read:]:
            assert friends[message["To"]] in party.awaited() or party.game.over
            unanswered.append(message)
        while unanswered and unanswered[0].arrived_at + TIME_TO_ANSWER <= timezone.now():
            if (person := friends[unanswered.pop(0)["To"]]) in party.awaited():
                ok(party.move(person))
        assert not party.game.seats.filter(missed__gt=0).exists()

    assert party.game.step >= 8
    for message in smtp.messages:
        assert 8 <= message.arrived_at.astimezone(ZoneInfo(friends[message["To"]].user.time_zone)).hour < 22

    if not party.game.over:
        ok(party.post(party.host, "end"))
    for _ in range(24 // HOURS_IN_A_STEP):
        later(hours=HOURS_IN_A_STEP)
    assert sorted(message["To"] for message in smtp.messages if "Game over" in message["Subject"]) == sorted(friends)
