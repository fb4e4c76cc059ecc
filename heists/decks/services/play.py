"""What games report to the curators: the uses of cards, flags, and written blanks."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import F
from django.db.models.functions import Greatest

from heists.accounts.models import User
from heists.core import statements
from heists.core.db import write_transaction
from heists.core.text import printable
from heists.decks.cells import MAX_TEXT, MAX_TITLE, check_cells, identity
from heists.decks.models import Blank, Card, Flag, UseBatch
from heists.rules.engine import CardUse, Face
from heists.rules.registry import RULESETS

MAX_BLANKS = 2_000
_BATCHES_AT_ONCE = 2_000

_insert_batches = statements.insert(UseBatch)


def record_uses(*, game_id: UUID, uses: Iterable[CardUse]) -> None:
    """Call it in the move's transaction. It costs one INSERT, or nothing when there are no uses."""
    if pairs := [(use.source, use.use) for use in uses]:
        _insert_batches([UseBatch(held_for=game_id, uses=pairs)])


def release_uses(*, game_id: UUID) -> None:
    """The game is over, so its uses are no secret any more. The sweep adds them up, so that no move waits for that."""
    UseBatch.objects.filter(held_for=game_id).update(held_for=None)


def add_up_uses() -> None:
    """Move the released uses onto the cards' counts. Those of a card that has been deleted are dropped."""
    released = UseBatch.objects.filter(held_for=None)
    while released.exists():
        with write_transaction():
            # A second process waits here, and then finds these rows gone.
            batches = list(released.select_for_update().order_by("id")[:_BATCHES_AT_ONCE])
            counts = Counter((source, use) for batch in batches for source, use in batch.uses)
            cards: dict[tuple[str, int], list[int]] = defaultdict(list)
            for (source, use), count in counts.items():
                cards[use, count].append(source)
            for (use, count), sources in cards.items():
                Card.objects.filter(pk__in=sources).update(**{use: F(use) + count})
            # Whoever takes over an AI's seat plays cards that no person was dealt.
            Card.objects.filter(pk__in={source for source, use in counts if use != "dealt"}).update(
                dealt=Greatest("dealt", "played", "won"), played=Greatest("played", "won")
            )
            UseBatch.objects.filter(pk__in=[batch.pk for batch in batches]).delete()
        if len(batches) < _BATCHES_AT_ONCE:
            return


def queue_blank(*, ruleset: str, face: Face) -> None:
    """Keep a written blank for the curators, unless it is already waiting or the queue is full."""
    card, faults = check_cells(RULESETS[ruleset], _words_of(face))
    if not faults and Blank.objects.count() < MAX_BLANKS:
        blank = Blank(ruleset=ruleset, identity=identity(card), kind=card.kind, title=card.title, text=card.text)
        Blank.objects.bulk_create([blank], ignore_conflicts=True)


def drop_blank(*, ruleset: str, face: Face) -> None:
    """Its author's words are being erased, so it leaves the queue, and so do the flags that quote it."""
    card, _ = check_cells(RULESETS[ruleset], _words_of(face))
    Blank.objects.filter(ruleset=ruleset, identity=identity(card), text=card.text).delete()
    Flag.objects.filter(card=None, **_words_of(face)).delete()


def flag_card(*, face: Face, user: User, reason: str = "") -> None:
    """A player's second flag on a card replaces their first. Curators get only the words of one that is not theirs."""
    words, why = _words_of(face), {"reason": printable(reason[:MAX_TEXT])}
    with write_transaction():
        # Locked, because no constraint keeps a player to one flag on a card that has no row.
        User.objects.select_for_update().get(pk=user.pk)
        if card := Card.objects.select_for_update(of=["self"]).curated().filter(pk=face.source or 0).first():
            Flag.objects.update_or_create(card=card, user=user, defaults=words | why)
        else:
            Flag.objects.filter(card=None, **words).update_or_create(user=user, defaults=words | why)


def _words_of(face: Face) -> dict[str, str]:
    title, text = printable(face.title[:MAX_TITLE]), printable(face.text[:MAX_TEXT], lines=True)
    return {"kind": face.kind, "title": title, "text": text}
