"""The import page: a file goes up, its preview comes back, and only a confirmation stores it."""

import io
import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath
from typing import Any

from django import forms
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from heists.decks.admin.pages import CuratorAdmin, admin_url, curator
from heists.decks.errors import CurationError, UnreadableFileError
from heists.decks.files.sheets import MAX_BYTES
from heists.decks.models import MAX_DECK_NAME, Deck, ruleset_choices
from heists.decks.selectors import decks_named
from heists.decks.services.imports import Plan, apply_import, plan_import

_KEEP_SECONDS = 3600
_MAX_LINES = 500


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet",
        help_text="CSV, TSV or XLSX, up to 5 MB. It needs a “kind” and a “title” column.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )


class NewDeckForm(UploadForm):
    ruleset = forms.ChoiceField(label="Game", choices=ruleset_choices)
    name = forms.CharField(max_length=MAX_DECK_NAME, required=False, help_text="Left empty, it is the file's name.")

    def clean(self) -> None:
        if self.errors:
            return
        fields = self.cleaned_data
        fields["name"] = fields["name"] or PurePath(fields["file"].name).stem[:MAX_DECK_NAME]
        if twins := decks_named(fields["name"], ruleset=fields["ruleset"]):
            advice = 'There is a deck called “{}” already. <a href="{}">Import into it</a>, or type another name.'
            self.add_error("name", format_html(advice, twins[0], admin_url("deck_import", twins[0].pk)))


class ExistingDeckForm(UploadForm):
    remove_others = forms.BooleanField(required=False, label="Delete the deck's cards that the file lacks")


@dataclass(frozen=True, slots=True)
class _Upload:
    """A previewed file. It waits in the cache, one for each curator, so that nothing is stored unconfirmed."""

    token: str
    file_name: str
    data: bytes
    deck_id: int | None
    ruleset: str
    name: str
    remove_others: bool
    as_of: datetime | None = None

    def plan(self, deck: Deck | None) -> Plan:
        target = deck or Deck(ruleset=self.ruleset, name=self.name)
        return plan_import(deck=target, file=io.BytesIO(self.data), remove_others=self.remove_others)


class ImportPage:
    """For one request. Without a `deck`, the import makes a new one."""

    def __init__(self, model_admin: CuratorAdmin[Deck], request: HttpRequest, deck: Deck | None) -> None:
        self.model_admin, self.request, self.deck = model_admin, request, deck
        self.user = curator(request, "change_deck" if deck else "add_deck", "add_card", "change_card", "delete_card")
        self.cache_key = f"decks:upload:{self.user.pk}"
        self.form_class = ExistingDeckForm if deck else NewDeckForm

    def respond(self) -> HttpResponse:
        if self.request.method != "POST":
            return self._show(self.form_class())
        if "token" in self.request.POST:
            return self._confirm(self.request.POST["token"])
        form = self.form_class(self.request.POST, self.request.FILES)
        if form.is_valid():
            upload = self._upload(form.cleaned_data)
            try:
                return self._preview(form, upload, upload.plan(self.deck))
            except UnreadableFileError as error:
                form.add_error("file", str(error))
        return self._show(form)

    def _upload(self, fields: dict[str, Any]) -> _Upload:
        file = fields["file"]
        return _Upload(
            token=secrets.token_urlsafe(),
            file_name=file.name,
            data=file.read(MAX_BYTES + 1),
            deck_id=self.deck.pk if self.deck else None,
            ruleset=fields.get("ruleset", ""),
            name=fields.get("name", ""),
            remove_others=fields.get("remove_others", False),
        )

    def _preview(self, form: UploadForm, upload: _Upload, plan: Plan) -> HttpResponse:
        if not plan.faults:
            cache.set(self.cache_key, replace(upload, as_of=plan.as_of), _KEEP_SECONDS)
        is_cut_short = max(len(plan.faults), len(plan.notes), len(plan.changed), len(plan.new)) > _MAX_LINES
        return self._show(
            form, plan=plan, upload=upload, limit=_MAX_LINES, first=f":{_MAX_LINES}", is_cut_short=is_cut_short
        )

    def _confirm(self, token: str) -> HttpResponse:
        upload: _Upload | None = cache.get(self.cache_key)
        deck_id = self.deck.pk if self.deck else None
        # Deleting it is what claims it, so that a double click makes one deck.
        if upload is None or (upload.token, upload.deck_id) != (token, deck_id) or not cache.delete(self.cache_key):
            messages.error(self.request, "That preview has expired, or was confirmed already. Choose the file again.")
            return redirect(self.request.path)
        plan = upload.plan(self.deck)
        try:
            apply_import(
                plan=replace(plan, as_of=upload.as_of or plan.as_of), file_name=upload.file_name, user=self.user
            )
        except CurationError as refusal:
            messages.warning(self.request, f"{refusal} Here is a new preview.")
            return self._preview(self.form_class(), upload, plan)
        messages.success(self.request, f"Imported {upload.file_name}: {plan.summary}.")
        return redirect(admin_url("deck_change", plan.deck.pk))

    def _show(self, form: UploadForm, **preview: object) -> HttpResponse:
        title = f"Import into {self.deck}" if self.deck else "Import a new deck"
        games = [(self.deck.ruleset, self.deck.rules.name)] if self.deck else ruleset_choices()
        return self.model_admin.page(
            self.request, "import", title, self.deck, {"form": form, "games": games, **preview}
        )
