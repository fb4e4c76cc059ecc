"""Whole games of Larceny, played by AI seats and by simple strategies."""

from random import Random

from harness.rules import Table, shipped_deck
from heists.ai import cast
from heists.ai.larceny import player
from heists.ai.turn import turn_for


def solo_table(mode, players, seed, deck=None, **options):
    """AI seats under an AI Chief."""
    return Table("larceny", mode, ["bot"] * players, deck or shipped_deck("larceny"), seed, chief="ai", **options)


def turn_of(table, seat):
    characters = cast.CHIEFS if table.state.seats[seat].kind == "judge" else cast.RIVALS
    persona = Random(f"{table.state.seed}/{seat}").choice(characters).key
    return turn_for(table.ruleset, table.game, seat, log=table.log[-player.LOG_ENTRIES :], persona=persona)


def play_one(table, judge, strategies=None):
    seat = table.waiting[0]
    move = (strategies or {}).get(seat, player.choose)(turn_of(table, seat), judge)
    table.make(move)
    return move


def play_out(table, judge, strategies=None):
    """`strategies` replaces the AI player in some seats."""
    while table.waiting:
        play_one(table, judge, strategies)
    return table


def random_play(turn, judge):
    """Any cards, and any text."""
    return turn.random_move()
