"""Whole games of Larceny, played by AI seats and by simple strategies."""

from random import Random

from harness.rules import Table, shipped_deck
from heists.ai import cast
from heists.ai.judges import Brief, Speaker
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


def random_cards(turn, judge):
    """Any cards at all. Where a pitch is required, it is as well told as an AI seat's."""
    move = turn.random_move()
    if "pitch" not in move.fields:
        return move
    cards = tuple(turn.faces[card] for card in move.many("fix") + move.many("fixes"))
    brief = Brief(cards=cards, obstacles=tuple(map(turn.face, turn.table.catches[-1:])), style="plan")
    return turn.move(move.action, move.fields | {"pitch": judge.write([brief], Speaker(cast.STAND_IN, 0))[0].text})
