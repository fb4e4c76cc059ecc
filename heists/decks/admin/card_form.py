"""The form for a card, made from the columns that its ruleset gives its kind."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms

from heists.decks import icons
from heists.decks.cells import MAX_TITLE, check_cells, identity
from heists.decks.models import Card, Deck
from heists.decks.review import suggested_tags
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


class CardForm(forms.ModelForm[Card]):
    deck: ClassVar[Deck]
    face: Face

    class Meta:
        model = Card
        fields = ["kind", "title", "text", "tags", "icon"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.deck = self.deck
        self.initial = self.instance.traits | dict(self.initial)

    def clean(self) -> None:
        cells = {name: str(cell) for name, cell in self.cleaned_data.items() if cell is not None}
        self.face, faults = check_cells(self.deck.rules, cells)
        if self.deck.cards.filter(identity=identity(self.face)).exclude(pk=self.instance.pk).exists():
            faults["title"] = f"This deck already has a {self.face.kind.title()} with this title."
        for name, fault in faults.items():
            if name not in self.errors:
                self.add_error(name if name in self.fields else None, fault)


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
