"""The import page: a file goes up, its preview comes back, and only a confirmation stores it."""

import io
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import PurePath
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.text import slugify

from heists.core.text import printable
from heists.decks.admin.pages import CuratorAdmin, admin_url, curator
from heists.decks.errors import CurationError, KindNeededError, UnreadableFileError
from heists.decks.files.sheets import MAX_BYTES
from heists.decks.models import MAX_DECK_NAME, Deck, kind_choices, ruleset_choices
from heists.decks.selectors import decks_named
from heists.decks.services.imports import Plan, apply_import, plan_import

_KEEP_SECONDS = 3600
_PREVIEWS_KEPT = 10
_MAX_LINES = 500


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet or list",
        help_text="CSV, TSV, XLSX, JSON, or one card a line. Up to 5 MB.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.md,.json,.jsonl,.xlsx"}),
    )
    kind = forms.ChoiceField(required=False, help_text="For the cards that the file gives no kind.")

    def __init__(self, *args: Any, kinds: Iterable[str]) -> None:
        super().__init__(*args)
        choices = [("", "As the file says"), *((kind, kind.title()) for kind in kinds)]
        cast(forms.ChoiceField, self.fields["kind"]).choices = choices


class NewDeckForm(UploadForm):
    ruleset = forms.ChoiceField(label="Game", choices=ruleset_choices)
    name = forms.CharField(max_length=MAX_DECK_NAME, required=False, help_text="Left empty, it is the file's name.")

    field_order = ["file", "ruleset", "kind"]

    def clean(self) -> None:
        if self.errors:
            return
        fields = self.cleaned_data
        fields["name"] = printable(fields["name"]) or printable(PurePath(fields["file"].name).stem)[:MAX_DECK_NAME]
        if twins := decks_named(fields["name"], ruleset=fields["ruleset"]):
            advice = 'There is a deck called “{}” already. <a href="{}">Import into it</a>, or type another name.'
            self.add_error("name", format_html(advice, twins[0], admin_url("deck_import", twins[0].pk)))


class ExistingDeckForm(UploadForm):
    remove_others = forms.BooleanField(required=False, label="Delete the deck's cards that the file lacks")


@dataclass(frozen=True, slots=True)
class _Upload:
    """A previewed file. It waits in the cache, so that nothing is stored unconfirmed."""

    token: str
    file_name: str
    data: bytes
    deck_id: int | None
    ruleset: str
    name: str
    kind: str
    remove_others: bool
    as_of: datetime | None = None

    def plan(self, deck: Deck | None) -> Plan:
        target = deck or Deck(ruleset=self.ruleset, name=self.name)
        return plan_import(deck=target, file=io.BytesIO(self.data), kind=self.kind, remove_others=self.remove_others)


class ImportPage:
    """For one request. Without a `deck`, the import makes a new one."""

    def __init__(self, model_admin: CuratorAdmin[Deck], request: HttpRequest, deck: Deck | None) -> None:
        self.model_admin, self.request, self.deck = model_admin, request, deck
        self.user = curator(request, "change_deck" if deck else "add_deck", "add_card", "change_card", "delete_card")
        kinds = deck.rules.kinds if deck else dict(kind_choices())
        self.form_class = partial(ExistingDeckForm if deck else NewDeckForm, kinds=kinds)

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
            except KindNeededError as error:
                form.add_error("kind", f"{error} Choose their kind here, and the file again.")
            except UnreadableFileError as error:
                form.add_error("file", str(error))
        return self._show(form)

    def _upload(self, fields: dict[str, Any]) -> _Upload:
        file = fields["file"]
        return _Upload(
            token=secrets.token_hex(16),
            file_name=printable(file.name),
            data=file.read(MAX_BYTES + 1),
            deck_id=self.deck.pk if self.deck else None,
            ruleset=fields.get("ruleset", ""),
            name=fields.get("name", ""),
            kind=fields["kind"],
            remove_others=fields.get("remove_others", False),
        )

    def _preview(self, form: UploadForm, upload: _Upload, plan: Plan) -> HttpResponse:
        if not plan.faults:
            self._keep(replace(upload, as_of=plan.as_of))
        is_cut_short = max(len(plan.faults), len(plan.notes), len(plan.changed), len(plan.new)) > _MAX_LINES
        return self._show(
            form, plan=plan, upload=upload, limit=_MAX_LINES, first=f":{_MAX_LINES}", is_cut_short=is_cut_short
        )

    def _key(self, token: str) -> str:
        return f"decks:upload:{self.user.pk}:{slugify(token[:64])}"

    def _keep(self, upload: _Upload) -> None:
        """Each tab has its own preview. Only a curator's latest few are kept, since each may be megabytes."""
        keys = [*cache.get(self._key("latest"), []), self._key(upload.token)]
        cache.delete_many(keys[:-_PREVIEWS_KEPT])
        cache.set_many({keys[-1]: upload, self._key("latest"): keys[-_PREVIEWS_KEPT:]}, _KEEP_SECONDS)

    def _confirm(self, token: str) -> HttpResponse:
        upload = cache.get(key := self._key(token))
        deck_id = self.deck.pk if self.deck else None
        # Deleting it is what claims it, so that a double click makes one deck.
        if not isinstance(upload, _Upload) or upload.deck_id != deck_id or not cache.delete(key):
            messages.error(self.request, "That preview has expired, or was confirmed already. Choose the file again.")
            return redirect(self.request.path)
        plan = upload.plan(self.deck)
        try:
            apply_import(
                plan=replace(plan, as_of=upload.as_of or plan.as_of), file_name=upload.file_name, user=self.user
            )
        except CurationError as refusal:
            if self.deck is None:
                messages.error(self.request, str(refusal))
                return redirect(self.request.path)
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
