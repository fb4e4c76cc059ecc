"""Adding, changing and deleting cards. Each refuses an edit that would spoil a published deck or overfill one."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from heists.accounts.models import User
from heists.decks.cells import cells_of, check_cells, identity, new_key, unfinished
from heists.decks.errors import CurationError
from heists.decks.models import Blank, Card, Change, Deck
from heists.decks.playable import harm_of
from heists.decks.selectors import stored_faces
from heists.decks.services import history
from heists.rules.engine import Face

MAX_OWN_CARDS = 1_000


def check_edit(*, deck: Deck, removed: Collection[str] = (), added: Sequence[Face] = ()) -> None:
    """Refuse what a deck of this status cannot take. `removed` are identities, and a changed card is in both."""
    if deck.status == Deck.Status.PUBLISHED:
        before = stored_faces(deck)
        after = [*(face for key, face in before.items() if key not in removed), *added]
        if harm := harm_of(deck.rules, list(before.values()), after, is_shipped=deck.shipped):
            advice = "To work on it, make it a draft or clone it."
            raise CurationError(f"“{deck}” is published, so it must stay playable. {harm} {advice}")
    elif deck.status == Deck.Status.PRIVATE and len(added) > len(removed):
        count = (deck.cards.count() if deck.pk else 0) + len(added) - len(removed)
        if count > MAX_OWN_CARDS:
            raise CurationError(f"A deck of your own holds at most {MAX_OWN_CARDS:,} cards, and this makes {count:,}.")


def faults_of_card(*, card: Card, face: Face) -> dict[str, str]:
    """Why a new or a stored card cannot have this face, by column, beyond what `check_cells` finds."""
    if card.deck.cards.filter(identity=identity(face)).exclude(pk=card.pk).exists():
        return {"title": f"This deck already has a {face.kind.title()} with this title."}
    if face.kind and (lack := unfinished(card.deck.rules, face)):
        return {"types": lack}
    return {}


def store_faces(*, deck: Deck, faces: Iterable[Face], keys: Sequence[str] = ()) -> list[Card]:
    """Add cards, or overwrite those with the same identity. The caller holds the deck's lock and writes its history."""
    cards = []
    for face, key in zip_longest(faces, keys):
        cards.append(card := Card(deck=deck, key=key or new_key()))
        card.face = face
    return Card.objects.bulk_create(
        cards,
        update_conflicts=True,
        unique_fields=["deck", "identity"],
        update_fields=Card.FACE_FIELDS[1:],
    )


def save_card(*, card: Card, face: Face, user: User | None) -> None:
    """Give a new or a stored card this face, which may rename it."""
    with history.editing(card.deck) as deck:
        stored = deck.cards.filter(pk=card.pk).first() if card.pk else None
        before = cells_of(stored.face) if stored else {}
        check_edit(deck=deck, removed=[stored.identity] if stored else [], added=[face])
        card.face = face
        card.save(update_fields=Card.FACE_FIELDS if stored else None)
        if before != cells_of(face):
            history.record(deck, user, [history.card_edited(card, before, cells_of(face))])


def delete_cards(*, deck: Deck, cards: Sequence[Card], user: User | None) -> None:
    with history.editing(deck) as deck:
        check_edit(deck=deck, removed={card.identity for card in cards})
        history.record(deck, user, drop_cards(deck=deck, cards=cards))


def drop_cards(*, deck: Deck, cards: Sequence[Card]) -> list[Change]:
    """The caller holds the deck's lock, has checked the edit, and writes these entries to its history."""
    deck.cards.filter(pk__in=[card.pk for card in cards]).delete()
    return history.cards_deleted(cells_of(card.face) for card in cards)


def add_cards(*, deck: Deck, faces: Iterable[Face], user: User | None) -> list[Card]:
    """Add those that the deck lacks, and that belong to its game."""
    with history.editing(deck) as deck:
        held = set(deck.cards.values_list("identity", flat=True))
        fitting = {identity(face): face for face in faces if face.kind in deck.rules.kinds}
        new = [face for key, face in fitting.items() if key not in held]
        check_edit(deck=deck, added=new)
        cards = store_faces(deck=deck, faces=new)
        history.record(deck, user, [history.card_edited(card, {}, cells_of(card.face)) for card in cards])
    return cards


def retag_cards(*, deck: Deck, cards: Sequence[Card], add: Sequence[str], remove: Sequence[str], user: User) -> int:
    """Return how many cards changed. One whose tags would not fit any more is left as it is."""
    with history.editing(deck) as deck:
        faces: list[Face] = []
        changes: list[Change] = []
        for card in deck.cards.filter(pk__in=[card.pk for card in cards]):
            before = cells_of(card.face)
            tags = [tag for tag in (*card.face.tags, *add) if tag not in remove]
            face, faults = check_cells(deck.rules, before | {"tags": ",".join(tags)})
            if not faults and face != card.face:
                faces.append(face)
                changes.append(history.card_edited(card, before, cells_of(face)))
        store_faces(deck=deck, faces=faces)
        history.record(deck, user, changes)
    return len(faces)


def adopt_blank(*, blank: Blank, deck: Deck, user: User) -> Card | None:
    """Move a written blank from the queue into a deck. If the deck has that title, the blank stays: None."""
    with history.editing(deck):
        cards = add_cards(deck=deck, faces=[Face(blank.kind, blank.title, blank.text)], user=user)
        if cards:
            blank.delete()
    return cards[0] if cards else None
