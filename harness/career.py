"""The career's jobs, played to the end at random or well."""

from dataclasses import replace
from random import Random

from harness.rules import Table, shipped_deck
from heists.ai import cast
from heists.ai.players import PLAYERS, choose_move
from heists.ai.turn import turn_for


def at_random(turn, judge):
    return turn.random_move()


def well(turn, judge):
    """A hard rival's cards and writing, from what is printed on the cards."""
    return choose_move(replace(turn, options=turn.options | {"bot_level": "hard"}).as_printed(), judge)


def play_job(job, strategy, judge, seed):
    """The state in which the job ends. `strategy` has seat 0, and the others are cast as a server casts them."""
    rivals, judges = job.lineup()
    deck = job.deck(shipped_deck(job.ruleset))
    table = Table(job.ruleset, job.mode, ["bot"] * (job.rivals + 1), deck, seed, **job.options)
    personas = ["", *rivals, *judges, *(juror.key for juror in Random(seed).sample(cast.JURORS, 3))]
    while table.waiting:
        seat = table.waiting[-1]
        log = table.log[-PLAYERS[job.ruleset].log_entries :]
        turn = turn_for(table.ruleset, table.game, seat, log=log, persona=personas[seat])
        table.make((strategy if seat == 0 else choose_move)(turn, judge))
    return table.state
