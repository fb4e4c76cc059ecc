"""The host's tools for a game that is under way, or over."""

from datetime import timedelta
from uuid import UUID

from heists.accounts.models import User
from heists.games import refusals
from heists.games.codes import new_link_code
from heists.games.live import absence
from heists.games.models import OPEN, OVER
from heists.games.policies import clock
from heists.games.services.saving import changing
from heists.games.storage.loading import Table
from heists.rules.engine import END


def pause_game(*, game_id: UUID, user: User) -> Table:
    with changing(game_id) as table:
        host = table.host_seat(user.pk)
        table.require("playing", "paused")
        if table.game.status == "playing":
            clock.pause(table, "host", by=host)
    return table


def resume_game(*, game_id: UUID, user: User) -> Table:
    """Everyone who is awaited gets their full time again. It also picks up a table that was put away."""
    with changing(game_id) as table:
        if not absence.may_resume(table, table.seat_of(user.pk)):
            raise refusals.host_only()
        if table.game.status == "paused":
            clock.resume(table)
        elif table.game.put_away:
            table.game.put_away = False
        else:
            table.require("playing")
    return table


def extend_deadlines(*, game_id: UUID, user: User, seconds: int | None = None) -> Table:
    """Move this step's deadlines back, by one more turn unless `seconds` says otherwise."""
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require("playing")
        if table.game.turn_seconds is None:
            raise refusals.not_now("This table has no clock.")
        more = timedelta(seconds=seconds or table.game.turn_seconds)
        latest = table.now + timedelta(seconds=2 * clock.MAX_TURN_SECONDS)
        for seat in table.people:
            if seat.due_at is not None:
                seat.due_at = min(max(seat.due_at, table.now) + more, latest)
            if seat.waiting:
                clock.set_alarm(table, seat)
    return table


def skip_wait(*, game_id: UUID, user: User, step: int, number: int | None = None) -> Table:
    """Have the AI make this one move for a person, or for everyone else who is awaited. It is no missed deadline."""
    with changing(game_id) as table:
        caller = table.seat_of(user.pk)
        table.require_unsealed()
        allowed = absence.may_skip(table, caller)
        if not allowed:
            raise refusals.host_only()
        table.require("playing")
        if step != table.game.step:
            raise refusals.stale_step()
        named = [seat for seat in table.seats if seat is not caller] if number is None else [table.numbered(number)]
        awaited = [seat for seat in named if seat.waiting and seat.present]
        if not awaited:
            raise refusals.not_now("The game is not waiting for them.")
        late = [seat for seat in awaited if seat.number in allowed]
        if not late:
            raise refusals.host_only("Only the host can skip someone who is here.")
        for seat in late:
            seat.wake_at = min(seat.wake_at or table.now, table.now)
    return table


def end_game(*, game_id: UUID, user: User) -> Table:
    """Call it a night: the rules name the winners so far. A lobby has none, and is abandoned."""
    with changing(game_id) as table:
        host = table.host_seat(user.pk)
        table.require(*OPEN)
        if table.started:
            table.arrange(host, END)
        else:
            table.game.status = "abandoned"
    return table


def hand_over(*, game_id: UUID, user: User, number: int) -> Table:
    with changing(game_id) as table:
        table.host_seat(user.pk)
        if not table.numbered(number).present:
            raise refusals.invalid("seat", "Only a person can be the host.")
        table.make_host(table.seats[number])
    return table


def share_replay(*, game_id: UUID, user: User, shared: bool) -> Table:
    """Make the read-only link, or end it. Sharing again after that makes a different one."""
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require_unsealed()
        table.require(*OVER)
        if table.game.replay_code and not shared:
            table.change_codes()  # The watch code reads the same log.
        table.set(table.game, replay_code=(table.game.replay_code or new_link_code()) if shared else None)
    return table
