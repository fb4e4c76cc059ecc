"""What the others may do while the host is away, so that a dead phone does not stop the table."""

from heists.games.live import presence
from heists.games.models import Seat
from heists.games.responses import Attendance
from heists.games.storage.loading import Table

SLOW_CLOCK_SECONDS = 3600
"""With a clock this long, being away is how the game is played."""


def may_resume(table: Table, seat: Seat) -> bool:
    game = table.game
    return seat.number == game.host or game.unattended or game.put_away or bool(_away_with_the_host(table, seat))


def may_skip(table: Table, seat: Seat) -> list[int]:
    """The seats that this person may skip, whenever the game waits on them."""
    if seat.number == table.game.host:
        return [person.number for person in table.people]
    return _away_with_the_host(table, seat)


def attendance(table: Table, seat: Seat) -> Attendance:
    game = table.game
    return Attendance(
        online=presence.online(game.id, table.people),
        away=_others_away(table, seat),
        may_resume=(game.status == "paused" or game.put_away) and may_resume(table, seat),
        may_skip=[number for number in may_skip(table, seat) if number != seat.number and table.seats[number].waiting],
    )


def _away_with_the_host(table: Table, seat: Seat) -> list[int]:
    if (table.game.turn_seconds or 0) >= SLOW_CLOCK_SECONDS:
        return []
    away = _others_away(table, seat)
    return away if table.game.host in away else []


def _others_away(table: Table, seat: Seat) -> list[int]:
    return presence.away(table.game.id, [person for person in table.people if person is not seat])
