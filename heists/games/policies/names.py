"""No two seats of a table show the same name."""

from collections.abc import Iterable
from itertools import count

from heists.accounts.names import MAX_NAME_LENGTH, look_key


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name itself, or with the lowest number after it that makes it look like none of the others."""
    taken = set(map(look_key, others))
    if look_key(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
    return next(one for one in numbered if look_key(one) not in taken)
