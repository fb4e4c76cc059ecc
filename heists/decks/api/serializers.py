"""The shapes of players' own decks, in and out."""

from typing import Any

from django.conf import settings
from rest_framework import serializers

from heists.core.serializers import StrictSerializer, TextField
from heists.decks import review
from heists.decks.cells import MAX_TEXT, MAX_TITLE, unfinished
from heists.decks.models import MAX_DECK_NAME, Card, Deck
from heists.decks.playable import coverage
from heists.decks.selectors import stored_cards
from heists.decks.services.imports import Edit, Plan
from heists.rules.engine import Face, Ruleset
from heists.rules.registry import RULESETS

MAX_FILE_BYTES = 1024 * 1024
CARDS_PREVIEWED = 200

Answer = serializers.Serializer[Any]


class DeckEditSerializer(StrictSerializer):
    name = TextField(max_length=MAX_DECK_NAME, required=False)
    description = TextField(max_length=MAX_TEXT, required=False, allow_blank=True)
    shared = serializers.BooleanField(required=False, help_text="Whether it has a link. Each time, it is a new one.")


class NewDeckSerializer(StrictSerializer):
    ruleset = serializers.ChoiceField(list(RULESETS))
    name = TextField(max_length=MAX_DECK_NAME)
    description = TextField(max_length=MAX_TEXT, required=False, allow_blank=True)


class CardCellsSerializer(StrictSerializer):
    """A card as a row of a deck file has it. It gets that row's checks."""

    kind = serializers.CharField()
    title = serializers.CharField(help_text=f"At most {MAX_TITLE} characters.")
    text = serializers.CharField(required=False, allow_blank=True, help_text=f"At most {MAX_TEXT} characters.")
    tags = serializers.ListField(child=serializers.CharField(), required=False)
    icon = serializers.CharField(required=False, allow_blank=True)
    traits = serializers.DictField(
        child=serializers.CharField(allow_blank=True), required=False, help_text="The `columns` of its kind, by name."
    )


class ImportSerializer(serializers.Serializer[None]):
    file = serializers.FileField(help_text=f"CSV, TSV, XLSX, JSON or one card a line; up to {MAX_FILE_BYTES:,} bytes.")
    kind = serializers.CharField(required=False, allow_blank=True, help_text="Of each card that the file gives none.")
    remove_others = serializers.BooleanField(default=False, help_text="Delete the cards that the file lacks.")
    dry_run = serializers.BooleanField(default=False, help_text="Say what would happen, and store nothing.")


class PrintedCardSerializer(Answer):
    kind = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField())
    icon = serializers.CharField()
    traits = serializers.DictField(child=serializers.CharField())
    marks = serializers.ListField(child=serializers.CharField(), help_text="The kinds or types that it is marked as.")
    value = serializers.IntegerField(allow_null=True)
    rule = serializers.CharField(help_text="What the rules print before its text.")
    lacks = serializers.CharField(help_text="What it still needs to be of use in a game; usually empty.")


class StoredCardSerializer(PrintedCardSerializer):
    id = serializers.IntegerField()
    drawing = serializers.JSONField(allow_null=True, help_text="The strokes that its author drew at a table.")


class CardColumnSerializer(Answer):
    name = serializers.CharField()
    type = serializers.CharField(help_text="`text`, `integer`, `choice`, or `choices` with commas between.")
    help = serializers.CharField()
    choices = serializers.ListField(child=serializers.CharField())
    min = serializers.IntegerField()
    max = serializers.IntegerField()


class CardKindSerializer(Answer):
    kind = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField(), help_text="Those that the built-in judge knows.")
    columns = CardColumnSerializer(many=True)


class SoloTableSerializer(Answer):
    """What to send `POST games` to try the deck."""

    mode = serializers.CharField()
    bots = serializers.IntegerField()
    decks = serializers.ListField(child=serializers.IntegerField())


class SharedDeckSerializer(Answer):
    ruleset = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    cards = StoredCardSerializer(many=True)


class OwnDeckSummarySerializer(Answer):
    id = serializers.IntegerField(help_text="What a new game lists in `decks`.")
    ruleset = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    card_count = serializers.IntegerField()
    updated_at = serializers.DateTimeField()


class OwnDeckSerializer(OwnDeckSummarySerializer):
    cards = StoredCardSerializer(many=True)
    kinds = CardKindSerializer(many=True)
    share_url = serializers.CharField(allow_null=True)
    offer = serializers.CharField(
        allow_null=True, help_text="The status of the curators' copy: `draft`, `published` or `retired`."
    )
    solo = SoloTableSerializer(allow_null=True, help_text="Null while no table could use the deck.")
    shortfall = serializers.CharField(help_text="Why it cannot be played alone; empty if it can.")


class ImportReportSerializer(Answer):
    stored = serializers.BooleanField()
    new = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    removed = serializers.IntegerField()
    cards = PrintedCardSerializer(many=True, help_text=f"The first {CARDS_PREVIEWED} that are new or changed.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What was left out, and why.")
    faults = serializers.ListField(child=serializers.CharField(), help_text="Any one of these stops the import.")


def printed(ruleset: Ruleset[Any], face: Face) -> dict[str, object]:
    imprint = ruleset.imprint(face)
    return {
        "kind": face.kind,
        "title": face.title,
        "text": face.text,
        "tags": face.tags,
        "icon": face.icon,
        "marks": imprint.marks,
        "value": imprint.value,
        "rule": imprint.rule,
        "traits": face.traits,
        "lacks": unfinished(ruleset, face),
    }


def stored(ruleset: Ruleset[Any], card: Card) -> dict[str, object]:
    return printed(ruleset, card.face) | {"id": card.pk, "drawing": card.drawing}


def shared_deck(deck: Deck) -> dict[str, object]:
    cards = [stored(deck.rules, card) for card in stored_cards(deck)]
    return {"ruleset": deck.ruleset, "name": deck.name, "description": deck.description, "cards": cards}


def own_deck(deck: Deck) -> dict[str, object]:
    cards = stored_cards(deck)
    modes = coverage(deck.rules, [card.face for card in cards])
    trial = next(iter(review.trials(deck)), None)
    return {
        "id": deck.pk,
        "ruleset": deck.ruleset,
        "name": deck.name,
        "description": deck.description,
        "card_count": len(cards),
        "updated_at": deck.updated_at,
        "cards": [stored(deck.rules, card) for card in cards],
        "kinds": [
            {"kind": kind, "tags": review.suggested_tags(columns), "columns": columns}
            for kind, columns in deck.rules.kinds.items()
        ],
        "share_url": f"{settings.HEISTS_PUBLIC_URL}/decks/shared/{deck.share_code}" if deck.share_code else None,
        "offer": deck.offers.order_by("-id").values_list("status", flat=True).first(),
        "solo": trial and {"mode": trial.mode.key, "bots": trial.bots, "decks": [each.pk for each in trial.decks]},
        "shortfall": "" if modes[0].seats else modes[0].shortfall,
    }


def import_report(plan: Plan, *, is_stored: bool) -> dict[str, object]:
    edits: list[Edit] = [*plan.new, *plan.changed]
    return {
        "stored": is_stored,
        "new": len(plan.new),
        "changed": len(plan.changed),
        "unchanged": plan.unchanged,
        "removed": len(plan.removed),
        "cards": [printed(plan.deck.rules, edit.face) for edit in edits[:CARDS_PREVIEWED]],
        "notes": [str(note) for note in plan.notes],
        "faults": [str(fault) for fault in plan.faults],
    }
