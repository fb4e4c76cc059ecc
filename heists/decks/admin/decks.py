from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.forms.models import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from heists.core.text import printable
from heists.decks import playable, review
from heists.decks.admin.importing import ImportPage
from heists.decks.admin.merging import MergingForm
from heists.decks.admin.pages import CuratorAdmin, admin_url, curator
from heists.decks.downloads import download, export_of
from heists.decks.errors import CurationError
from heists.decks.models import Card, Deck
from heists.decks.services import decks as services
from heists.decks.services import history
from heists.decks.services.shipped import example_cards
from heists.decks.site import opens_own_transaction
from heists.rules.registry import RULESETS

STATUSES = (Deck.Status.DRAFT, Deck.Status.PUBLISHED, Deck.Status.RETIRED)


class DeckForm(MergingForm[Deck]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.remember(model_to_dict(self.instance))

    def clean_name(self) -> str:
        return forms.CharField().clean(printable(self.cleaned_data["name"])) or ""

    def clean_description(self) -> str:
        return printable(self.cleaned_data["description"])

    def clean(self) -> None:
        deck = self.instance if self.instance.pk else Deck(ruleset=self.cleaned_data.get("ruleset", ""))
        if deck.pk:
            with history.editing(deck) as stored:
                self.merge(model_to_dict(stored))
        if not self.errors:
            try:
                services.check_name(deck, self.cleaned_data["name"])
            except CurationError as refusal:
                self.add_error("name", str(refusal))


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin[Deck]) -> Iterable[tuple[str, str]]:
        return [*((status.value, status.label) for status in STATUSES), ("offered", "Offered by a player")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Deck]) -> QuerySet[Deck]:
        if self.value() == "offered":
            return queryset.filter(status=Deck.Status.DRAFT).exclude(offered_by=None)
        return queryset.filter(status=self.value()) if self.value() else queryset


@admin.register(Deck)
class DeckAdmin(CuratorAdmin[Deck]):
    form = DeckForm
    list_display = ["name", "ruleset", "status_stamp", "card_count", "family_friendly", "updated_at"]
    list_filter = ["ruleset", StatusFilter, "family_friendly"]
    search_fields = ["name", "description"]
    ordering = ["ruleset", "-shipped", "name"]
    show_facets = admin.ShowFacets.NEVER
    fields = ["name", "ruleset", "description", "family_friendly"]
    actions = ["publish", "retire", "clone"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        return super().get_queryset(request).filter(owner=None).annotate(card_count=Count("cards"))

    def get_urls(self) -> list[URLPattern]:
        def route(pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
            return path(pattern, self.admin_site.admin_view(view), name=f"decks_deck_{name}")

        return [
            route("import/", self.import_view, "import_new"),
            route("template/<ruleset>.<file_type>", self.template_view, "template"),
            route("<object_id>/import/", self.import_view, "import"),
            route("<object_id>/export.<file_type>", self.export_view, "export"),
            route("<object_id>/check/", self.check_view, "check"),
            route("<object_id>/try/", self.try_view, "try"),
            route("<object_id>/status/<status>/", require_POST(self.status_view), "status"),
            route("<object_id>/clone/", require_POST(self.clone_view), "clone"),
            *super().get_urls(),
        ]

    # The list

    @admin.display(description="status", ordering="status")
    def status_stamp(self, deck: Deck) -> str:
        label = "Offered" if deck.offered_by_id and deck.status == Deck.Status.DRAFT else deck.get_status_display()
        return format_html('<span class="status status-{}">{}</span>', deck.status, label)

    @admin.display(description="cards", ordering="card_count")
    def card_count(self, deck: Any) -> str:
        url = admin_url("card_changelist", deck__id__exact=deck.pk)
        return format_html('<a href="{}">{} card{}</a>', url, deck.card_count, pluralize(deck.card_count))

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, queryset: QuerySet[Deck]) -> None:
        self._set_status(request, queryset, Deck.Status.PUBLISHED)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, queryset: QuerySet[Deck]) -> None:
        self._set_status(request, queryset, Deck.Status.RETIRED)

    @admin.action(description="Clone", permissions=["add"])
    def clone(self, request: HttpRequest, queryset: QuerySet[Deck]) -> None:
        for deck in queryset:
            self._clone(request, deck)

    def _set_status(self, request: HttpRequest, decks: Iterable[Deck], status: Deck.Status) -> None:
        for deck in decks:
            try:
                services.set_status(deck=deck, status=status, user=curator(request, "change_deck"))
            except CurationError as refusal:
                messages.error(request, str(refusal))
            else:
                messages.success(request, f"“{deck}” is now {'a draft' if status == Deck.Status.DRAFT else status}.")

    def _clone(self, request: HttpRequest, deck: Deck) -> Deck:
        clone = services.clone_deck(deck=deck, user=curator(request, "add_deck", "add_card"))
        messages.success(request, f"Made the draft “{clone}”.")
        return clone

    # One deck

    def get_readonly_fields(self, request: HttpRequest, obj: Deck | None = None) -> list[str]:
        return ["ruleset"] if obj else []

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if deck := kwargs.get("obj"):
            held = Counter(deck.cards.values_list("kind", flat=True))
            context |= {"title": deck.name, "subtitle": None, "kinds": [(k, held[k]) for k in deck.rules.kinds]}
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Deck, form: forms.ModelForm[Deck], change: bool) -> None:
        services.save_deck(deck=obj, user=curator(request))

    def _save_what_was_typed(self, request: HttpRequest, object_id: str) -> HttpResponse | None:
        """Publish and the other buttons send the deck's form along. If that has a fault, this is the page to show."""
        if "name" not in request.POST:
            return None
        response = self.change_view(request, object_id, admin_url("deck_change", object_id))
        return None if response.status_code == 302 else response

    def response_change(self, request: HttpRequest, obj: Deck) -> HttpResponse:
        if request.path == admin_url("deck_change", obj.pk):
            return super().response_change(request, obj)
        return redirect(request.path)  # The button that was pressed has a message of its own.

    def response_post_save_add(self, request: HttpRequest, obj: Deck) -> Any:
        return redirect(admin_url("deck_change", obj.pk))

    def has_delete_permission(self, request: HttpRequest, obj: Deck | None = None) -> bool:
        # The next start would bring a shipped deck back. It can be retired instead.
        return super().has_delete_permission(request, obj) and not (obj and obj.shipped)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Count the cards, where Django would list each of them."""
        counts = {"decks": len(objs), "cards": Card.objects.filter(deck__in=objs).count()}
        refused = {"shipped deck (retire it instead)" for deck in objs if deck.shipped}
        return [str(deck) for deck in objs], counts, refused, []

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        deck = self.find(request, object_id)
        return self.history_page(request, deck, deck, deck.changes.all())

    def status_view(self, request: HttpRequest, object_id: str, status: str) -> HttpResponse:
        if status not in STATUSES:
            raise Http404
        if page := self._save_what_was_typed(request, object_id):
            return page
        self._set_status(request, [self.find(request, object_id)], Deck.Status(status))
        return redirect(admin_url("deck_change", object_id))

    def clone_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if page := self._save_what_was_typed(request, object_id):
            return page
        return redirect(admin_url("deck_change", self._clone(request, self.find(request, object_id)).pk))

    def check_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        deck = self.find(request, object_id)
        cards = list(deck.cards.order_by("id"))
        elsewhere = Card.objects.filter(deck__ruleset=deck.ruleset, deck__status=Deck.Status.PUBLISHED).exclude(
            deck=deck
        )
        context = {
            "modes": playable.coverage(deck.rules, [card.face for card in cards]),
            "findings": review.findings(deck, cards),
            "shared": deck.cards.filter(identity__in=elsewhere.values("identity")).count(),
        }
        return self.page(request, "check", f"Check of {deck}", deck, context)

    def try_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """The page starts the game through the REST API, like any host."""
        deck = self.find(request, object_id)
        return self.page(request, "try", f"Play {deck} solo", deck, {"trials": review.trials(deck)})

    # Files

    @opens_own_transaction
    def import_view(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        return ImportPage(self, request, self.find(request, object_id) if object_id else None).respond()

    def export_view(self, request: HttpRequest, object_id: str, file_type: str) -> HttpResponse:
        return export_of(self.find(request, object_id), file_type)

    def template_view(self, request: HttpRequest, ruleset: str, file_type: str) -> HttpResponse:
        curator(request, "view_deck")
        if ruleset not in RULESETS:
            raise Http404
        return download(f"{ruleset}-template", example_cards(RULESETS[ruleset]), ruleset, file_type)
