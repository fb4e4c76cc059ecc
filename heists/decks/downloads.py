"""Decks as files to save, for the admin and the API."""

from collections.abc import Sequence

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from heists.core import cpu
from heists.decks.files.writer import CONTENT_TYPES, write_bytes
from heists.decks.models import Deck
from heists.decks.selectors import stored_cards
from heists.rules.engine import Face


def export_of(deck: Deck, file_type: str) -> HttpResponse:
    cards = stored_cards(deck)
    name = slugify(deck.name, allow_unicode=True) or "deck"
    return download(name, [card.face for card in cards], deck.ruleset, file_type, [card.key for card in cards])


def download(name: str, faces: list[Face], ruleset: str, file_type: str, keys: Sequence[str] = ()) -> HttpResponse:
    if file_type not in CONTENT_TYPES:
        raise Http404
    data = cpu.run(write_bytes, faces, ruleset, file_type, keys, pool="files")
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{file_type}")}
    return HttpResponse(data, CONTENT_TYPES[file_type], headers=headers)
