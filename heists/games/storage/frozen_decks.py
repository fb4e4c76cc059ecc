"""A game keeps the card faces that it started with, so that no edit to a deck can touch it."""

import hashlib
from functools import lru_cache
from uuid import UUID

import msgspec

from heists.games.models import Deal, FrozenDeck, Game
from heists.rules.engine import Face, Faces


def keep_faces(game: Game, faces: Faces) -> None:
    encoded = msgspec.json.encode(list(faces.values()))
    deck = FrozenDeck(digest=hashlib.sha256(encoded).hexdigest(), faces=encoded.decode())
    FrozenDeck.objects.bulk_create([deck], ignore_conflicts=True)
    Deal.objects.create(game=game, deck=deck, card_ids=" ".join(faces))


@lru_cache(maxsize=512)
def faces_of(game_id: UUID) -> Faces:
    digest, card_ids = Deal.objects.values_list("deck_id", "card_ids").get(game_id=game_id)
    return dict(zip(card_ids.split(), _thawed(digest), strict=True))


@lru_cache(maxsize=32)
def _thawed(digest: str) -> list[Face]:
    return msgspec.json.decode(FrozenDeck.objects.get(digest=digest).faces, type=list[Face])
