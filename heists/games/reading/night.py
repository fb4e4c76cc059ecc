"""The night's scoreboard, and the vote on what to play next. Both are the same for every viewer."""

from heists.games.policies.names import told_apart
from heists.games.policies.next_game import modes_that_fit
from heists.games.responses import NextGame, Night, NightStanding
from heists.games.storage.loading import Table
from heists.games.storage.night import Player, night_so_far


def scoreboard(table: Table) -> Night | None:
    if table.game.night_id is None and table.game.rematch_id is None:
        return None
    night = night_so_far(table)
    standings = [
        NightStanding(name, player.wins, len(player.results), player.latest.avatar, bool(player.latest.character))
        for name, player in by_name(night.players).items()
    ]
    return Night(len(night.finished), sorted(standings, key=lambda one: -one.wins))


def by_name(players: list[Player]) -> dict[str, Player]:
    """Two who never met may share a name. Whoever sat latest keeps it, so it is the one on their seat."""
    named: dict[str, Player] = {}
    for player in sorted(players, key=lambda player: (-player.latest.place, player.latest.until is not None)):
        named[told_apart(player.latest.name, named)] = player
    return named


def next_games(table: Table) -> list[NextGame]:
    return [
        NextGame(
            ruleset=ruleset,
            mode=mode.key,
            name=mode.name,
            options=options,
            votes=[seat.number for seat in table.people if seat.next_vote == f"{ruleset}/{mode.key}"],
        )
        for ruleset, mode, options in modes_that_fit(table)
    ]
