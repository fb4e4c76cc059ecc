"""What the actions on several cards ask before they run."""

from typing import Any

from django import forms

from heists.decks.admin.card_form import SuggestingInput
from heists.decks.cells import MAX_TEXT
from heists.decks.models import Card, Deck
from heists.decks.review import suggested_tags


class RetagForm(forms.Form):
    add = forms.CharField(required=False, max_length=MAX_TEXT)
    remove = forms.CharField(required=False, max_length=MAX_TEXT)

    def __init__(self, data: Any, *, cards: list[Card]) -> None:
        super().__init__(data)
        offered = (tag for card in cards for tag in suggested_tags(card.deck.rules.kinds[card.kind]))
        self.fields["add"].widget = SuggestingInput(list(dict.fromkeys(offered)))
        self.fields["remove"].widget = SuggestingInput(sorted({tag for card in cards for tag in card.face.tags}))


class CopyForm(forms.Form):
    def __init__(self, data: Any, *, cards: list[Card]) -> None:
        super().__init__(data)
        decks = Deck.objects.curated().filter(ruleset__in={card.deck.ruleset for card in cards}).order_by("name")
        self.fields["deck"] = forms.ModelChoiceField(decks)
