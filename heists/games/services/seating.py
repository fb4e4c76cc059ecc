"""Coming and going: joining, leaving and coming back."""

from random import Random
from uuid import UUID

from heists.accounts.models import User
from heists.ai import cast as characters
from heists.core.errors import not_found
from heists.games import refusals
from heists.games.models import Seat
from heists.games.policies import admission, clock
from heists.games.policies.names import told_apart
from heists.games.services.saving import Change, changing
from heists.games.storage.loading import Table
from heists.rules.engine import JOIN, LEAVE, TAKE_SEAT


def join_game(*, game_id: UUID, user: User, code: str) -> Table:
    """Sit down, or come back. For someone who sits here already it changes nothing."""
    with changing(game_id) as table:
        if table.game.invite_code != code:
            raise refusals.no_such_code()  # A removal changed it while this waited for the lock.
        sit(table, user)
    return table


def rejoin_game(*, game_id: UUID, user: User) -> Table:
    """Take back the seat that was kept. It needs no invite, since the code may have changed."""
    with changing(game_id) as table:
        if table.owned_by(user.pk) is None:
            raise refusals.outsider(game_id, user.pk)
        sit(table, user)
    return table


def leave_game(*, game_id: UUID, user_id: int) -> None:
    with changing(game_id) as table:
        if seat := table.find(user_id):
            table.departed.append((user_id, "left"))
            vacate(table, seat)
        elif not Seat.objects.filter(game_id=game_id, user_id=user_id).exists():
            raise not_found()


def sit(table: Change, user: User) -> None:
    if table.find(user.pk) is not None:
        return
    number = admission.seat_for_newcomer(table, user.pk)
    admission.check_room_for_another_table(user)
    if number == len(table.seats):
        seat = seat_person(table, user, number)
        if table.started:
            table.arrange(seat, JOIN)
    else:
        seat = table.seats[number]
        if not seat.kept:
            table.give_up(seat)
            seat = seat_person(table, user, number)
        seat.missed = 0
        table.arrange(seat, TAKE_SEAT)
    table.game.put_away = False
    if not table.seats[table.game.host].present:
        table.make_host(seat)
    if table.game.status == "paused" and table.game.pause_reason == "empty":
        clock.resume(table)


def vacate(table: Change, seat: Seat) -> None:
    """A stand-in takes the seat in a game under way, and a lobby closes up. A game that is over keeps its seats."""
    others = [person for person in table.people if person is not seat]
    if others and seat.number == table.game.host:
        table.make_host(next((person for person in others if person.number > seat.number), others[0]))
    if table.game.over:
        table.set(seat, left=True)
        return
    if not others:
        stop_empty_table(table)
    if table.started:
        table.arrange(seat, LEAVE)
    else:
        _close_up_lobby(table, seat)


def stop_empty_table(table: Change) -> None:
    """It waits for whoever was promised their seat. If nobody was, it is abandoned."""
    if any(seat.kept for seat in table.seats):
        clock.pause(table, "empty")
    else:
        table.game.status = "abandoned"
        clock.restart_waits(table)


def seat_person(table: Change, user: User, number: int) -> Seat:
    name = told_apart(user.name, table.names_but(number))
    # Whatever happened before they came is not theirs to catch up on.
    seat = Seat(number=number, kind="human", user=user, name=name, avatar=user.avatar, seen=table.game.log_number)
    return table.add_seat(seat)


def seat_character(
    table: Change, role: characters.Role, *, number: int | None = None, key: str = "", rng: Random | None = None
) -> Seat:
    number = len(table.seats) if number is None else number
    taken = [*(seat.name for seat in table.seats), *(seat.character for seat in table.seats)]
    who = characters.character(key) if key else characters.recruit(role, taken=taken, rng=rng or Random())
    kind = "bot" if role == "rival" else "judge"
    name = told_apart(who.name, table.names_but(number))
    return table.add_seat(Seat(number=number, kind=kind, character=who.key, name=name, avatar=who.icon))


def take_off_the_table(table: Change, seat: Seat) -> None:
    """No seat is kept for this person. In a game under way a character plays on, under a name of its own."""
    under_way = table.started and not table.game.over
    if seat.present or not table.started:
        vacate(table, seat)
    if under_way:
        table.give_up(seat)
        rival = seat_character(table, "rival", number=seat.number)
        rival.points, rival.won = seat.points, seat.won
        clock.follow_the_rules(table, new_step=False, mover=None)


def _close_up_lobby(table: Change, gone: Seat) -> None:
    """Take a seat away. The ones after it move up, and so does everything that names one."""

    def renumbered(number: int) -> int:
        return number - (number > gone.number)

    table.give_up(gone)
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
