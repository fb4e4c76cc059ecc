"""When a notice may go."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from heists.notifications.models import Channel, Kind, Preferences

# Time for someone to come back by themselves, and for their other tables to join the same message.
GRACE: dict[str, timedelta] = {Channel.PUSH: timedelta(seconds=10), Channel.MAIL: timedelta(seconds=60)}
# Games that nobody returns to wait for ever. So the frequent sweep reads fresh waits alone, and a rare one reads all.
FRESH = timedelta(days=1)
ALL_WAITS_EVERY = timedelta(minutes=5)
WARN_AT = 0.8
LONGEST_HOLD = timedelta(minutes=15)


def earliest(kind: str, channel: str, *, since: datetime, due_at: datetime | None) -> datetime:
    moment = since + GRACE[channel]
    if kind == Kind.WARNING and due_at:
        return max(moment, since + (due_at - since) * WARN_AT)
    return moment


def quiet_hold(preferences: Preferences, *, now: datetime) -> timedelta | None:
    """How long to keep quiet before asking again, or None outside quiet hours.

    It is never long, so a change of settings, time zone or summer time needs no rescheduling.
    """
    start, end = preferences.quiet_from, preferences.quiet_until
    if start is None or end is None:
        return None
    left = _between(now.astimezone(ZoneInfo(preferences.user.time_zone)).time(), end)
    return min(left, LONGEST_HOLD) if timedelta(0) < left <= _between(start, end) else None


def _between(earlier: time, later: time) -> timedelta:
    """Forward round the clock's face."""
    return (datetime.combine(date.min, later) - datetime.combine(date.min, earlier)) % timedelta(days=1)
