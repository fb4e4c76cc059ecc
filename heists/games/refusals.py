"""The refusals that more than one service gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from heists.core.errors import Problem, not_found
from heists.games.models import Seat
from heists.rules.engine import BadFillingError, BadOptionsError, RefusalError

LEFT = "You left this table."
REMOVED = "The host removed you from this table."


def invalid(field: str, message: str) -> Problem:
    return Problem(400, "invalid", f"{field}: {message}", {field: [message]})


def not_now(detail: str) -> Problem:
    return Problem(409, "action_not_available", detail)


def host_only(detail: str = "Only the host can do that.") -> Problem:
    return Problem(403, "host_only", detail)


def no_such_code() -> Problem:
    return Problem(404, "not_found", "No table has that code. Check it, or ask the host for a new link.")


def stale_step() -> Problem:
    return Problem(409, "stale_step", "The game moved on before this arrived. Look at the table again.")


def outsider(game_id: UUID, user_id: int) -> Problem:
    """The 404 for someone with no seat here. Only a person who once had one learns why."""
    seats = list(Seat.objects.filter(game_id=game_id, user_id=user_id))
    if any(seat.removed for seat in seats):
        return Problem(404, "removed", REMOVED)
    if any(seat.kept for seat in seats):
        return Problem(404, "left", f"{LEFT} Your seat is kept for you while the game lasts.")
    return not_found()


def from_the_rules(refusal: RefusalError) -> Problem:
    status = 400 if isinstance(refusal, BadFillingError | BadOptionsError) else 409
    errors = {field: [message] for field, message in refusal.errors.items()}
    first_fault = [f"{field}: {message}" for field, message in refusal.errors.items()][:1]
    return Problem(status, refusal.code, " ".join([refusal.detail, *first_fault]), errors)


@contextmanager
def asking_the_rules() -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        raise from_the_rules(refusal) from refusal
