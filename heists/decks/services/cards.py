"""Adding, changing and deleting cards."""

from collections.abc import Iterable, Sequence

from accounts.models import User
from heists.decks.cells import cells_of, check_cells, identity
from heists.decks.models import Blank, Card, Change, Deck
from heists.decks.services import history
from heists.rules.engine import Face


def store_faces(*, deck: Deck, faces: Iterable[Face]) -> list[Card]:
    """Add cards, or overwrite those with the same identity. The caller holds the deck's lock and writes its history."""
    cards = []
    for face in faces:
        cards.append(card := Card(deck=deck))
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
        card.face = face
        card.save(update_fields=Card.FACE_FIELDS if stored else None)
        if before != cells_of(face):
            history.record(deck, user, [history.card_edited(card, before, cells_of(face))])


def delete_cards(*, deck: Deck, cards: Sequence[Card], user: User | None) -> None:
    with history.editing(deck) as deck:
        deck.cards.filter(pk__in=[card.pk for card in cards]).delete()
        history.record(deck, user, history.cards_deleted(cells_of(card.face) for card in cards))


def add_cards(*, deck: Deck, faces: Iterable[Face], user: User | None) -> list[Card]:
    """Add those that the deck lacks, and that belong to its game."""
    with history.editing(deck) as deck:
        held = set(deck.cards.values_list("identity", flat=True))
        fitting = {identity(face): face for face in faces if face.kind in deck.rules.kinds}
        cards = store_faces(deck=deck, faces=(face for key, face in fitting.items() if key not in held))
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
    """Move a written blank from the queue into a deck. Return None if the deck has that card already."""
    with history.editing(deck):
        cards = add_cards(deck=deck, faces=[Face(blank.kind, blank.title, blank.text)], user=user)
        blank.delete()
    return cards[0] if cards else None
