"""Two curators may have one form open. Each save keeps what the other changed, and asks where both changed a field."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from django import forms
from django.db.models import Model

M = TypeVar("M", bound=Model)


class MergingForm(forms.ModelForm[M]):
    opened_as = forms.CharField(widget=forms.HiddenInput, required=False)

    def remember(self, stored: Mapping[str, Any]) -> None:
        self.initial["opened_as"] = json.dumps(_as_text(stored))

    def merge(self, stored: Mapping[str, Any]) -> None:
        """Call it from `clean`, with the record's lock held and its fields as they now are."""
        opened = None
        with suppress(ValueError, RecursionError):
            opened = json.loads(self.cleaned_data.get("opened_as", ""))
        if not isinstance(opened, dict):
            return
        now, mine = _as_text(stored), _as_text(self.cleaned_data)
        # If the form comes back, it shows their changes, and the next save is taken as meant.
        data = self.data = {**{name: self.data.get(name) for name in self.data}, "opened_as": json.dumps(now)}
        for name in self.cleaned_data.keys() - {"opened_as"}:
            was, theirs = opened.get(name, ""), now.get(name, "")
            if theirs in (was, mine[name]):
                continue
            if mine[name] == was:
                data[name] = self.cleaned_data[name] = stored.get(name, "")
            else:
                did = f"changed this to “{theirs}”" if theirs else "emptied this"
                self.add_error(name, f"While you were editing, someone else {did}. Save again to replace theirs.")


def _as_text(fields: Mapping[str, Any]) -> dict[str, str]:
    return {
        name: "" if value is None or value is False else str(value).replace("\r\n", "\n")
        for name, value in fields.items()
    }
