"""Getting a seat back on another browser, where a guest is a new person. They ask for it, and the host decides."""

from uuid import UUID

from heists.accounts.models import User
from heists.games import refusals
from heists.games.models import OPEN, Seat
from heists.games.policies import admission, clock
from heists.games.services import seating, table_cards
from heists.games.services.saving import Change, changing
from heists.games.storage.loading import Table
from heists.rules.engine import TAKE_SEAT


def claim_seat(*, game_id: UUID, user: User, code: str, number: int) -> Table:
    """A person has one claim at a table, and a seat has one claimant: the latest."""
    with changing(game_id) as table:
        if table.game.invite_code != code:
            raise refusals.no_such_code()
        admission.check_admissible(table, user.pk)
        if number not in admission.claimable(table, user.pk):
            raise refusals.invalid("seat", "You can ask only for another player's seat, and not for the host's.")
        for seat in table.seats:
            if seat.number == number:
                table.set(seat, claimant_id=user.pk, claimant_name=user.name)
            elif seat.claimant_id == user.pk:
                table.set(seat, claimant_id=None, claimant_name="")
    return table


def refuse_claim(*, game_id: UUID, user: User, claim: int) -> Table:
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.set(_claimed(table, claim), claimant_id=None, claimant_name="")
    return table


def grant_claim(*, game_id: UUID, user: User, claim: int) -> Table:
    """The seat goes to the claimant with its cards and points. A seat that they took meanwhile goes to the AI."""
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require(*OPEN)
        old = _claimed(table, claim)
        if old.number not in admission.claimable(table, claim):
            raise refusals.not_now("That seat can no longer be handed over.")
        if spare := table.owned_by(claim):
            seating.take_off_the_table(table, spare)
        table.require(*OPEN)
        _move_seat(table, old, User.objects.get(pk=claim))
    return table


def _claimed(table: Table, claim: int) -> Seat:
    seat = next((seat for seat in table.seats if seat.claimant_id == claim), None)
    if seat is None:
        raise refusals.not_now("They are no longer asking for a seat.")
    return seat


def _move_seat(table: Change, old: Seat, user: User) -> None:
    was_kept, since, due_at = old.kept, old.waiting_since, old.due_at
    table.departed.append((old.user_id, "seat_moved"))
    table.give_up(old)
    new = seating.seat_person(table, user, old.number)
    new.points = old.points
    table_cards.follow_seat(table, old, new)
    if was_kept:
        table.arrange(new, TAKE_SEAT)
    elif table.started:
        # As the mover, so that the wait goes on under its old deadline.
        new.waiting_since, new.due_at = since, due_at
        clock.follow_the_rules(table, new_step=False, mover=new)
