"""Release 0.1.0 stored words under a seat's number. The log tells who had that seat when they were written."""

import logging
from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import migrations
from msgspec.structs import replace

from heists.rules.engine import STAND_IN, Record, Words, map_words
from heists.rules.registry import RULESETS

logger = logging.getLogger(__name__)

SHOWN_LATER = ("played_face_down", "vote_cast")
FRESH_STARTS = ("round_began", "thief_turn_began", "heist_opened")


class Signer:
    """Reads one game's log in order. Words are their first move's, however often they are shown again."""

    def __init__(self, seats: Iterable[Any]) -> None:
        self.seats = sorted(seats, key=lambda seat: (seat.until is None, seat.until, seat.pk))
        self.people = {seat.pk for seat in self.seats if not seat.character}
        self.stood_in: set[int] = set()
        self.last_mover: dict[int, int] = {}
        self.face_down: dict[int, int] = {}
        self.this_round: dict[tuple[int, str], int] = {}
        self.ever: dict[tuple[int, str], int] = {}

    def read(self, row: Any, record: Record) -> Record:
        if record.type in FRESH_STARTS:
            self.face_down, self.this_round = {}, {}
        elif record.type == "seat_left":
            self.stood_in.add(row.seat)
        elif record.type == "seat_taken":
            self.stood_in.discard(row.seat)
        elif row.seat is not None and row.action != record.type:
            self.last_mover[row.seat] = self._mover(row)
            if record.type in SHOWN_LATER:
                self.face_down[row.seat] = self.last_mover[row.seat]
        return map_words(record, partial(self.sign, speaker=row.seat))

    def sign(self, words: Words, speaker: int | None = None) -> Words:
        seat = words.seat
        if seat is None or words.author is not None:
            return words
        said = (seat, words.text)
        guesses = (
            self.this_round.get(said) if words.text else None,
            self.last_mover.get(seat) if seat == speaker else None,
            self.face_down.get(seat),
            self.ever.get(said) if words.text else None,
            self.last_mover.get(seat),
        )
        author = next((guess for guess in guesses if guess is not None), self._holder(seat, 1))
        self.this_round[said] = self.ever[said] = author
        return replace(words, author=author, by_ai=author not in self.people)

    def _mover(self, row: Any) -> int:
        holder = self._holder(row.seat, row.number)
        return STAND_IN if holder in self.people and (row.timed_out or row.seat in self.stood_in) else holder

    def _holder(self, number: int, entry: int) -> int:
        held = (seat for seat in self.seats if seat.until is None or seat.until >= entry)
        return int(next(seat.pk for seat in held if seat.number == number))


def sign_game(game: Any) -> None:
    rules, signer, signed = RULESETS[game.ruleset], Signer(game.seats.all()), []
    for row in game.log.order_by("number"):
        record = rules.load_record(row.data, row.seat)
        if (after := signer.read(row, record)) != record:
            row.data = rules.dump_record(after)
            signed.append(row)
    play = rules.load(game.state, {})
    play.state = map_words(play.state, signer.sign)
    game.state = rules.dump(play).decode()
    game.log.bulk_update(signed, ["data"], batch_size=200)
    game.save(update_fields=["state"])


def sign_games(apps: Any, editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    for pk in list(games.exclude(state="").values_list("pk", flat=True)):
        try:
            sign_game(games.get(pk=pk))
        except (LookupError, ValueError):
            logger.exception("Game %s cannot be read, and is left as it was.", pk)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_fill_in_earlier_tables")]

    operations = [migrations.RunPython(sign_games)]
