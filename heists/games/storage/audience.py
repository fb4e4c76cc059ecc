"""The audience's votes, and what is kept of them once the verdict is in."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from heists.games.storage import prepared_sql
from heists.games.storage.loading import Table
from heists.rules.engine import CardId, Outcome
from heists.rules.engine.contests import Contender, Contest


class Favourite(Struct):
    """`holder` is the id of the `Seat` that gets the credit."""

    label: str
    cards: list[CardId]
    holder: int | None


class Tally(Struct):
    """A contest that is over. It holds ids and no names or titles, so an erasure has nothing to find here."""

    entry: int
    question: str
    against: list[CardId]
    favourites: list[Favourite]
    backers: int
    voters: int


def open_contests(table: Table) -> list[Contest]:
    game = table.game
    if game.status != "playing" or game.sealed or not game.audience_votes:
        return []
    return game.rules.contests(table.play)


def latest_tallies(table: Table) -> list[Tally]:
    return msgspec.convert(table.game.crowd, list[Tally])


def close_contests(table: Table, outcome: Outcome[Any]) -> None:
    """Count the votes of a step that is ending. If it ends with no verdict, as when a Plan is amended, they lapse."""
    game, contests = table.game, open_contests(table)
    numbered = enumerate(outcome.records, game.log_number + 1)
    verdicts = tuple(contest.verdict for contest in contests)
    entry = next((number for number, one in numbered if isinstance(one.record, verdicts)), None)
    if entry is None:
        return
    tallies = list(_count(table, contests, entry))
    wins = Counter(favourite.holder for tally in tallies for favourite in tally.favourites)
    chosen = [seat for seat in (*table.seats, *table.earlier_holders) if seat.pk in wins]
    for seat in chosen:
        seat.crowd_wins += wins[seat.pk]
    prepared_sql.update_crowd_wins(chosen)
    if tallies or game.crowd or game.crowd_waiting:
        # A crowd that lets a whole contest pass has gone home, and the AI stops waiting for it.
        game.crowd, game.crowd_waiting = msgspec.to_builtins(tallies), game.crowd_waiting and bool(tallies)
        prepared_sql.update_crowds([game])


def _count(table: Table, contests: list[Contest], entry: int) -> Iterator[Tally]:
    backers = Counter(prepared_sql.count_backers(table.game))
    for contest in contests:
        counts = [backers[one.value] for one in contest.contenders]
        if most := max(counts):
            favourites = [_favourite(table, one) for one in contest.contenders if backers[one.value] == most]
            yield Tally(entry, contest.question, list(contest.against), favourites, most, sum(counts))


def _favourite(table: Table, contender: Contender) -> Favourite:
    holder = contender.author
    if holder is None and contender.seat is not None:
        holder = table.seats[contender.seat].pk
    # What a stand-in played is nobody's.
    known = any(seat.pk == holder for seat in (*table.seats, *table.earlier_holders))
    return Favourite(contender.label, list(contender.cards), holder if known else None)
