"""Whole games of Larceny, played by AI seats and by simple strategies."""

from itertools import permutations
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


def best_fitting(turn, judge):
    """Classic, by someone who knows exactly what suits each Catch and always pitches."""
    catches = [turn.face(card) for card in turn.table.catches]

    def fit(pair):
        return sum(judge.fit([turn.face(card)], catch) for card, catch in zip(pair, catches, strict=True))

    cards = max(permutations(turn.table.hand, 2), key=fit)
    briefs = [Brief(cards=(turn.face(card),), obstacles=(catch,)) for card, catch in zip(cards, catches, strict=True)]
    first, second = judge.write(briefs, Speaker(cast.STAND_IN, 0))
    return turn.move(
        "play_fixes", {"fixes": [card.id for card in cards], "pitch_1": first.text, "pitch_2": second.text}
    )


def random_cards(turn, judge):
    """Any cards at all. Where a pitch is required, it is as well told as an AI seat's."""
    move = turn.random_move()
    if "pitch" not in move.fields:
        return move
    cards = tuple(turn.faces[card] for card in move.many("fix") + move.many("fixes"))
    brief = Brief(cards=cards, obstacles=tuple(map(turn.face, turn.table.catches[-1:])), style="plan")
    return turn.move(move.action, move.fields | {"pitch": judge.write([brief], Speaker(cast.STAND_IN, 0))[0].text})
