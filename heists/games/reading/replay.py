"""A game told from its log, with the pitches that won. No rule is run again."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from heists.games.models import Status
from heists.games.reading.game_view import authors, seat_views
from heists.games.reading.history import History
from heists.games.responses import HighlightView, LogEntryView, Replay
from heists.games.storage import prepared_sql
from heists.games.storage.loading import Table
from heists.rules.engine import STAND_IN, is_spoken

HIGHLIGHTS = 10


def replay_of(history: History) -> Replay:
    game = history.game
    table = Table(game, prepared_sql.read_seats(game.id))
    entries = history.tell(history.entries())
    best = sorted(_highlights(history, entries), key=_merit, reverse=True)
    return Replay(
        ruleset=game.ruleset,
        mode=game.mode,
        variant=game.variant,
        name=game.name,
        status=cast(Status, game.status),
        seats=seat_views(table),
        authors=authors(table),
        winners=table.winners,
        updated_at=game.updated_at,
        entries=entries,
        highlights=_once_each(best)[:HIGHLIGHTS],
    )


def _merit(one: HighlightView) -> tuple[int, bool, int]:
    """A pitch with no text was told aloud by a person, and goes before what the AI wrote."""
    return one.reactions, not one.text, len(one.text) or len(one.cards)


def _highlights(history: History, entries: list[LogEntryView]) -> Iterator[HighlightView]:
    reactions = list(history.reactions().values_list("entry", "card"))
    counted: Counter[str] = Counter()
    for entry in entries:
        for won in entry.data.highlights():
            # People react when cards are revealed, before the entry that says which won. Cards come round again,
            # so a reaction counts for the first win that follows it.
            cards = {card.id for card in won.cards}
            so_far = Counter(card for number, card in reactions if number <= entry.number and card in cards)
            on_cards = (so_far - counted).total()
            counted |= so_far
            total = on_cards + reactions.count((entry.number, ""))
            # What the AI wrote in a person's place is nobody's best pitch.
            if (won.text or is_spoken(history.game.options)) and won.author != STAND_IN:
                name = history.name_of(won.author)
                yield HighlightView(entry.number, won.seat, name, won.text, won.cards, won.against, total)


def _once_each(best_first: list[HighlightView]) -> list[HighlightView]:
    firsts: dict[str, HighlightView] = {}
    for one in best_first:
        firsts.setdefault(" ".join(one.text.casefold().split()) or one.cards[0].id, one)
    return list(firsts.values())
