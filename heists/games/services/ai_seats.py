"""What the AI makes of one seat's view. A fault in its player must not stall a table."""

import logging
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from itertools import islice
from typing import Any

import msgspec

from heists.ai.judges import Judge
from heists.ai.llm.judge import LlmJudge
from heists.ai.llm.panel import question_of
from heists.ai.llm.questions import Answer, Question
from heists.ai.players import PLAYERS, choose_move, search_move
from heists.ai.turn import Turn, turn_for
from heists.core import cpu
from heists.games.models import Seat
from heists.games.reading.history import History
from heists.games.storage.loading import Table
from heists.judging.services import builtin_judge
from heists.rules.engine import Entry, Move, Words, structs_in

logger = logging.getLogger(__name__)

_TALK_SAMPLES = 3
_TALK_LENGTH = 160
_TALK_ENTRIES = 100


class AiSeat:
    def __init__(self, table: Table, seat: Seat) -> None:
        game = table.game
        self.table, self.seat = table, seat
        self._player = PLAYERS.get(game.ruleset)
        log = _latest_entries(table, seat, self._player.log_entries if self._player else 0)
        self._turn: Turn[Any] = turn_for(game.rules, table.play, seat.number, log=log, persona=seat.character)

    def question(self) -> Question | None:
        """What the seat would ask an LLM before it moves."""
        try:
            return question_of(self._choose, builtin_judge())
        except Exception:
            logger.exception("The AI of game %s has no question for the LLM.", self.table.game.id)
            return None

    def move(self, question: Question | None = None, answer: Answer | None = None) -> Move:
        """With the LLM's answer to the seat's question, if there is one. A player that fails moves at random."""
        turn = self._turn
        try:
            if self._player and self._player.heavy:
                move = cpu.run(search_move, turn)
            elif answer is None:
                move = self._choose(builtin_judge())
            else:
                move = self._choose(LlmJudge(lambda asked: answer if asked == question else None, builtin_judge()))
                # Pitches too: erasing a person must find every text in which the LLM may have reworded theirs.
                move = msgspec.structs.replace(move, judge=move.judge or "llm")
            form = turn.action(move.action)
            if form is None:
                raise ValueError(f"{move.action} is not on offer.")
            form.check(move.fields)
        except Exception:
            logger.exception("The AI failed in %s of game %s, and plays at random.", turn.phase, self.table.game.id)
            return turn.random_move()
        return move

    def _choose(self, judge: Judge) -> Move:
        """With the same dice each time, so that the move comes to the same question."""
        return choose_move(replace(self._turn, rng=copy(self._turn.rng)), judge)


def table_talk(table: Table) -> list[str]:
    """The latest things that people wrote for all to see, from which an LLM can tell their language."""
    return list(dict.fromkeys(text[:_TALK_LENGTH] for text in islice(_said_by_people(table), _TALK_SAMPLES)))


def _said_by_people(table: Table) -> Iterator[str]:
    history = History(table.game, None)
    for row in history.entries().filter(number__lte=table.game.log_number).reverse()[:_TALK_ENTRIES]:
        written = (part for part in structs_in(history.record(row)) if isinstance(part, Words))
        for text in (words.text for words in written if words.text.strip() and not words.by_ai):
            # A record may keep more than it shows.
            if msgspec.json.encode(text) in msgspec.json.encode(history.as_entry(row).event):
                yield text


def _latest_entries(table: Table, seat: Seat, wanted: int) -> list[Entry]:
    """The log only informs a move, so the AI plays on without one that cannot be read."""
    history = History(table.game, seat.number)
    rows = list(history.entries().filter(number__lte=table.game.log_number).reverse()[:wanted])
    try:
        return [history.as_entry(row) for row in reversed(rows)]
    except Exception:
        logger.exception("The log of game %s cannot be read, so the AI plays without it.", table.game.id)
        return []
