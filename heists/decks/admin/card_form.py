"""The form for a card, made from the columns that its ruleset gives its kind."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms

from heists.decks import icons
from heists.decks.admin.merging import MergingForm
from heists.decks.cells import MAX_TITLE, cells_of, check_cells
from heists.decks.errors import CurationError
from heists.decks.models import Card, Deck
from heists.decks.review import suggested_tags
from heists.decks.services import history
from heists.decks.services.cards import check_edit, faults_of_card
from heists.rules.engine import Column, Face

_TEXT_HELP = {"building": "State its restriction or its obstacle here. Players read only this."}


class SuggestingInput(forms.TextInput):
    """A comma-separated list, with a button for each suggestion."""

    template_name = "admin/decks/widgets/suggesting.html"

    def __init__(self, suggestions: Sequence[str]) -> None:
        super().__init__({"class": "vLargeTextField", "autocomplete": "off"})
        self.suggestions = suggestions

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"suggestions": self.suggestions}


class IconPicker(forms.TextInput):
    template_name = "admin/decks/widgets/icon_picker.html"

    def __init__(self) -> None:
        super().__init__({"class": "vTextField", "autocomplete": "off", "data-icons": icons.ICONS_URL})


class CardForm(MergingForm[Card]):
    deck: ClassVar[Deck]
    face: Face
    agreed_loss = forms.CharField(widget=forms.HiddenInput, required=False)

    class Meta:
        model = Card
        fields = ["kind", "title", "text", "tags", "icon"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.deck = self.deck
        self.initial = self.instance.traits | dict(self.initial)
        if self.instance.pk:
            self.remember(cells_of(self.instance.face))

    def clean(self) -> None:
        # The admin's transaction holds the lock until the card is saved.
        with history.editing(self.deck) as deck:
            stored = deck.cards.filter(pk=self.instance.pk).first() if self.instance.pk else None
            agreed = self.cleaned_data.pop("agreed_loss", "")
            if stored:
                self.merge(cells_of(stored.face))
            cells = {name: str(cell) for name, cell in self.cleaned_data.items() if cell is not None}
            self.face, faults = check_cells(deck.rules, cells)
            for name, fault in (faults_of_card(card=self.instance, face=self.face) | faults).items():
                if name not in self.errors:
                    self.add_error(name if name in self.fields else None, fault)
            if self.errors:
                return
            try:
                check_edit(deck=deck, removed=[stored.identity] if stored else [], added=[self.face])
            except CurationError as refusal:
                self.add_error(None, str(refusal))
            else:
                self._ask_before_losing(cells, agreed)

    def _ask_before_losing(self, cells: dict[str, str], agreed: str) -> None:
        """Another kind has other fields."""
        kept = {*self.Meta.fields, "opened_as", *(column.name for column in self.deck.rules.kinds[self.face.kind])}
        lost = ", ".join(f"{name} (“{cell}”)" for name, cell in cells.items() if cell and name not in kept)
        if lost and agreed != self.face.kind:
            self.data = {**{name: self.data.get(name) for name in self.data}, "agreed_loss": self.face.kind}
            warning = f"A {self.face.kind.title()} has other fields, so these would be lost: {lost}."
            self.add_error("kind", f"{warning} Save again to go ahead, or change the kind back.")


def card_form(deck: Deck, kind: str) -> type[CardForm]:
    columns = deck.rules.kinds[kind]
    tags = suggested_tags(columns)
    fields = {
        "kind": forms.ChoiceField(
            choices=[(name, name.title()) for name in deck.rules.kinds],
            help_text="Another kind has other fields. Save to see them." if len(deck.rules.kinds) > 1 else "",
        ),
        "title": forms.CharField(max_length=MAX_TITLE, widget=forms.TextInput({"class": "vLargeTextField"})),
        "text": _text_field("Text", _TEXT_HELP.get(kind, "One joke, of twelve words or fewer.")),
        "tags": forms.CharField(
            required=False,
            widget=SuggestingInput(tags),
            help_text="With commas between, strongest first." + (" The built-in judge knows these." if tags else ""),
        ),
        "icon": forms.CharField(required=False, widget=IconPicker, help_text="Type a word, then pick an icon."),
    }
    fields |= {column.name: _column_field(column) for column in columns}
    return type("CardForm", (CardForm,), {"deck": deck, **fields})


def _column_field(column: Column) -> forms.Field:
    label = column.name.replace("_", " ").capitalize()
    common: dict[str, Any] = {"required": False, "label": label, "help_text": column.help}
    match column.type:
        case "text":
            return _text_field(label, column.help)
        case "choice":
            choices = [("", "None"), *((choice, choice.replace("_", " ").capitalize()) for choice in column.choices)]
            return forms.ChoiceField(choices=choices, **common)
        case "choices":
            return forms.CharField(widget=SuggestingInput(column.choices), **common)
        case "integer":
            return forms.IntegerField(min_value=column.min, max_value=column.max, **common)


def _text_field(label: str, help_text: str) -> forms.Field:
    widget = forms.Textarea({"class": "vLargeTextField", "rows": 2})
    return forms.CharField(required=False, label=label, help_text=help_text, widget=widget)
