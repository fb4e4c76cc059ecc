"""Coming and going: joining, leaving, coming back and being removed."""

from random import Random
from uuid import UUID

from django.conf import settings

from accounts.models import User
from heists.ai import cast as characters
from heists.core.errors import Problem, not_found
from heists.games import clock, refusals
from heists.games.changes import Change, changing
from heists.games.codes import as_invite_code, new_invite_code
from heists.games.models import OPEN, Seat
from heists.games.selectors import held_by
from heists.games.table import Table
from heists.rules.engine import JOIN, LEAVE, TAKE_SEAT


def join_game(*, game_id: UUID, user: User, code: str) -> Table:
    """Sit down, or come back. For someone who sits here already it changes nothing."""
    with changing(game_id) as table:
        if table.game.invite_code != as_invite_code(code):
            raise not_found()  # A removal changed it while this waited for the lock.
        if table.find(user.pk) is None:
            _sit(table, user)
    return table


def rejoin_game(*, game_id: UUID, user: User) -> Table:
    """Take back the seat that was kept. It needs no invite, since the code may have changed."""
    with changing(game_id) as table:
        if table.find(user.pk) is None:
            if _kept_for(table, user.pk) is None:
                raise refusals.outsider(game_id, user.pk)
            _sit(table, user)
    return table


def leave_game(*, game_id: UUID, user_id: int) -> None:
    with changing(game_id) as table:
        seat = table.find(user_id)
        if seat is None and not Seat.objects.filter(game_id=game_id, user_id=user_id).exists():
            raise not_found()
        if seat is not None and not table.game.over:
            _vacate(table, seat)


def kick(*, game_id: UUID, user: User, number: int, version: int | None = None) -> Table:
    """Remove a person for good, or an AI seat from the lobby.

    A lobby closes up after a removal, so `version` lets a second tap be told from a wish to remove the next person too.
    """
    with changing(game_id) as table:
        host = table.host_seat(user.pk)
        table.require(*OPEN)
        if not table.started and version not in (None, table.game.version):
            raise Problem(409, "stale_version", "The seats have changed. Look at the table again.")
        seat = table.numbered(number)
        if seat is host:
            raise refusals.invalid("seat", "You cannot remove yourself. Leave the table instead.")
        if seat.kind == "judge":
            raise refusals.invalid("seat", "A judge cannot be removed.")
        persons = seat.present or seat.kept
        if persons:
            table.set(seat, removed=True)
            # A spectator's link would give the new code away.
            table.set(table.game, invite_code=new_invite_code(), show_invite=False)
        if seat.present or not table.started:
            _vacate(table, seat)
        if persons and table.started:
            _recast(table, seat)
    return table


def seat_for_newcomer(table: Table, user_id: int | None) -> int:
    """The seat that this person would get by joining. Raises the refusal that they would meet."""
    game = table.game
    if user_id is not None and Seat.objects.filter(game=game, user_id=user_id, removed=True).exists():
        raise Problem(403, "removed", refusals.REMOVED)
    if game.over:
        raise Problem(409, "game_over", "This game is over.")
    if kept := _kept_for(table, user_id):
        return kept.number
    if game.closed or game.trial:
        raise Problem(409, "table_closed", "The host has closed this table to newcomers.")
    if not table.started:
        check_free_seat_in_lobby(table)
        return len(table.seats)
    if free := next((seat for seat in table.seats if seat.kind == "bot" and not seat.kept), None):
        return free.number
    if game.rules.has_room(table.play):
        return len(table.seats)
    raise Problem(409, "table_full", "This game is under way, and has no seat to take over.")


def check_free_seat_in_lobby(table: Table) -> None:
    most = table.game.max_seats
    if len(table.seats) >= most:
        raise Problem(409, "table_full", f"All {most} seats are taken. The host can make room by removing one.")


def check_room_for_another_table(user: User) -> None:
    limit = settings.HEISTS_MAX_OPEN_TABLES
    if settings.HEISTS_RATE_LIMITS and held_by(user.pk).filter(game__status__in=OPEN).count() >= limit:
        raise Problem(409, "too_many_tables", f"You sit at {limit} open tables already. Finish or leave one first.")


def seat_person(table: Change, user: User, number: int) -> Seat:
    # Whatever happened before they came is not theirs to catch up on.
    seat = Seat(number=number, kind="human", user=user, name=user.name, avatar=user.avatar, seen=table.game.log_number)
    return table.add_seat(seat)


def seat_character(table: Change, role: characters.Role, *, key: str = "", rng: Random | None = None) -> None:
    table.add_seat(_character_for(table, len(table.seats), role, key=key, rng=rng))


def _character_for(table: Table, number: int, role: characters.Role, *, key: str = "", rng: Random | None) -> Seat:
    taken = [seat.name for seat in table.seats]
    who = characters.character(key) if key else characters.recruit(role, taken=taken, rng=rng or Random())
    kind = "bot" if role == "rival" else "judge"
    return Seat(number=number, kind=kind, character=who.key, name=who.name, avatar=who.icon)


def _recast(table: Change, removed: Seat) -> None:
    """A character takes a removed person's place, since their name may be why they were removed."""
    rival = _character_for(table, removed.number, "rival", rng=None)
    rival.points, rival.won = removed.points, removed.won
    _retire(table, removed)
    table.add_seat(rival)
    clock.follow_the_rules(table, new_step=False, mover=None)


def _kept_for(table: Table, user_id: int | None) -> Seat | None:
    return next((seat for seat in table.seats if seat.kept and seat.user_id == user_id), None)


def _sit(table: Change, user: User) -> None:
    number = seat_for_newcomer(table, user.pk)
    check_room_for_another_table(user)
    if number == len(table.seats):
        seat = seat_person(table, user, number)
        if table.started:
            table.arrange(seat, JOIN)
        return
    seat = table.seats[number]
    if not seat.kept:
        _retire(table, seat)
        seat = seat_person(table, user, number)
    seat.missed = 0
    table.arrange(seat, TAKE_SEAT)


def _vacate(table: Change, seat: Seat) -> None:
    game = table.game
    if seat.present:
        table.departed.append(seat)
    others = [person for person in table.people if person is not seat]
    if not others:
        game.status, game.unattended = "abandoned", False
    elif seat.number == game.host:
        table.set(game, host=next((p for p in others if p.number > seat.number), others[0]).number)
    if table.started:
        table.arrange(seat, LEAVE)
    else:
        _close_up_lobby(table, seat)
    if not others:
        clock.restart_waits(table)


def _retire(table: Change, seat: Seat) -> None:
    clock.forget_wait(seat)
    seat.until = table.game.log_number
    seat.save()
    table.touch()


def _close_up_lobby(table: Change, gone: Seat) -> None:
    """Take a seat away. The ones after it move up, and so does everything that names one."""

    def renumbered(number: int) -> int:
        return number - (number > gone.number)

    _retire(table, gone)
    table.seats.remove(gone)
    for seat in table.seats:
        table.set(seat, number=renumbered(seat.number))
    game = table.game
    options = dict(game.options)
    for option in game.mode_rules.options:
        value = options.get(option.key)
        if option.type == "seat" and value is not None:
            options[option.key] = None if value == gone.number else renumbered(value)
        elif option.type == "seats" and value is not None:
            options[option.key] = [renumbered(number) for number in value if number != gone.number]
    table.set(game, host=renumbered(game.host), options=options)
