"""The closing awards. Each counts something that happened in the night's finished games."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from heists.games.models import Game, Reaction, TableCard
from heists.games.reading.history import History
from heists.games.reading.night import by_name
from heists.games.responses import NightAward
from heists.games.storage.loading import Table
from heists.games.storage.night import NightSoFar, Player, night_so_far
from heists.rules.engine import counted, is_spoken

MOST_SHARING = 2
"""An award that more would share says nothing about any of them."""


class Prize(NamedTuple):
    key: str
    title: str
    reason: Callable[[int], str]
    score: Callable[[Player], int]
    least: int = 2
    most_sharing: int | None = MOST_SHARING


def awards_at(table: Table) -> list[NightAward]:
    if table.game.status != "finished":
        return []
    night = night_so_far(table)
    players = by_name(night.players)
    awards = []
    for prize in _prizes(night):
        scores = {name: prize.score(player) for name, player in players.items()}
        best = max(scores.values(), default=0)
        names = [name for name, score in scores.items() if score == best]
        stands_out = prize.most_sharing is None or len(names) <= min(prize.most_sharing, len(players) - 1)
        if best >= prize.least and stands_out:
            awards.append(NightAward(prize.key, prize.title, names, prize.reason(best)))
    return awards


def _prizes(night: NightSoFar) -> Iterator[Prize]:
    games = [seats[0].game_id for seats in night.finished]
    pitches = sum(map(_winning_pitches, games), Counter[int]())
    cards = Counter(
        TableCard.objects.filter(game__in=games, revealed=True, removed=False).values_list("author", flat=True)
    )
    reactions = Counter(Reaction.objects.filter(game__in=games).values_list("author", flat=True))
    seconds = Counter(_runners_up(night))

    def total(by_seat: Counter[int]) -> Callable[[Player], int]:
        return lambda player: sum(by_seat[sitting.pk] for sitting in player.sittings)

    def saying(words: str, one: str, many: str) -> Callable[[int], str]:
        return lambda number: words.format(counted(number, one, many))

    yield Prize("mastermind", "The Mastermind", saying("Won {}", "game", "games"), lambda player: player.wins)
    yield Prize(
        "crowd_favourite",
        "The Crowd’s Favourite",
        saying("The audience’s choice in {}", "contest", "contests"),
        lambda player: sum(one.crowd_wins for one in player.sittings if one.status == "finished"),
        least=1,
        most_sharing=None,
    )
    yield Prize(
        "silver_tongue", "The Silver Tongue", saying("Made {}", "winning pitch", "winning pitches"), total(pitches)
    )
    yield Prize("hot_streak", "The Hot Streak", saying("Won {} in a row", "game", "games"), _streak, least=3)
    yield Prize("all_rounder", "The All-Rounder", saying("Won in {}", "mode", "different modes"), _modes_won)
    yield Prize("so_close", "So Close", saying("Came second in {}", "game", "games"), total(seconds))
    yield Prize("forger", "The Forger", saying("Wrote {} that saw play", "card", "cards"), total(cards), least=1)
    yield Prize("best_heckler", "The Heckler", saying("Reacted {}", "time", "times"), total(reactions), least=3)


@lru_cache(maxsize=1024)
def _winning_pitches(game_id: UUID) -> Counter[int]:
    """By `Seat` id. A finished game's never change, and a whole audience asks for them at once."""
    history = History(Game.objects.defer("state").get(pk=game_id), None)
    won = (one for row in history.entries() for one in history.as_entry(row).event.highlights())
    spoken = is_spoken(history.game.options)
    return Counter(one.author for one in won if one.author is not None and (one.text or spoken))


def _runners_up(night: NightSoFar) -> Iterator[int]:
    """Those with the most points behind the winners, unless all the losers had as many."""
    for seats in night.finished:
        losers = [seat for seat in seats if not seat.won]
        points = {seat.points for seat in losers}
        if len(losers) < len(seats) and len(points) > 1:
            yield from (seat.pk for seat in losers if seat.points == max(points))


def _streak(player: Player) -> int:
    runs = groupby(one.won for one in player.results)
    return max((len(list(run)) for won, run in runs if won), default=0)


def _modes_won(player: Player) -> int:
    return len({(one.ruleset, one.mode) for one in player.results if one.won})
