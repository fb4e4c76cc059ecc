from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Count, F, QuerySet
from django.db.models.functions import Greatest
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from heists.decks.admin.bulk_forms import CopyForm, RetagForm
from heists.decks.admin.card_filters import AttentionFilter, CuratedDeckFilter, FormFilter, TagFilter
from heists.decks.admin.card_form import CardForm, card_form
from heists.decks.admin.pages import CuratorAdmin, admin_url, curator
from heists.decks.admin.preview import card_emblem, card_preview
from heists.decks.cells import check_cells, split_list
from heists.decks.models import Card, Deck
from heists.decks.services import cards as services
from heists.rules.engine import Face


@admin.register(Card)
class CardAdmin(CuratorAdmin[Card]):
    list_display = ["emblem", "card", "kind", "deck", "tags", "dealt", "played_share", "won_share", "flag_count"]
    list_display_links = ["card"]
    list_filter = ["deck__ruleset", ("deck", CuratedDeckFilter), "kind", FormFilter, AttentionFilter, TagFilter]
    list_select_related = ["deck"]
    search_fields = ["title", "text", "tags"]
    search_help_text = "Searches titles, texts and tags."
    ordering = ["deck", "id"]
    show_facets = admin.ShowFacets.NEVER
    actions = ["retag", "copy_to_deck", "delete_selected"]

    class Media:
        js = ["decks/card-form.js"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Card]:
        return super().get_queryset(request).filter(deck__owner=None).annotate(flag_count=Count("flags"))

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(require_safe(self.preview_view))
        return [path("preview/<int:deck_id>/", preview, name="decks_card_preview"), *super().get_urls()]

    # The list

    @admin.display(description="")
    def emblem(self, card: Card) -> str:
        return card_emblem(card.deck.rules, card.face)

    @admin.display(ordering="title")
    def card(self, card: Card) -> str:
        return format_html('{} <span class="card-line">{}</span>', card.title, card.text)

    @admin.display(description="played", ordering=F("played") * 1.0 / Greatest("dealt", 1))
    def played_share(self, card: Card) -> str:
        return _share(card.played, card.dealt)

    @admin.display(description="won", ordering=F("won") * 1.0 / Greatest("dealt", 1))
    def won_share(self, card: Card) -> str:
        return _share(card.won, card.dealt)

    @admin.display(description="flags", ordering="flag_count")
    def flag_count(self, card: Any) -> str:
        url = admin_url("flag_changelist", card__id__exact=card.pk)
        return format_html('<a class="flags" href="{}">{}</a>', url, card.flag_count) if card.flag_count else ""

    @admin.action(description="Add or remove tags", permissions=["change"])
    def retag(self, request: HttpRequest, queryset: QuerySet[Card]) -> HttpResponse | None:
        form = RetagForm(request.POST if "apply" in request.POST else None, cards=list(queryset))
        if not form.is_valid():
            return self._ask(request, "Add or remove tags", queryset, form)
        add, remove = (split_list(form.cleaned_data[name].lower()) for name in ("add", "remove"))
        changed = sum(
            services.retag_cards(deck=deck, cards=cards, add=add, remove=remove, user=curator(request))
            for deck, cards in _by_deck(queryset)
        )
        self.message_user(request, f"Changed the tags of {changed} of {len(queryset)} cards.", messages.SUCCESS)
        return None

    @admin.action(description="Copy to another deck", permissions=["add"])
    def copy_to_deck(self, request: HttpRequest, queryset: QuerySet[Card]) -> HttpResponse | None:
        form = CopyForm(request.POST if "apply" in request.POST else None, cards=list(queryset))
        if not form.is_valid():
            return self._ask(request, "Copy to another deck", queryset, form)
        deck = form.cleaned_data["deck"]
        copies = services.add_cards(deck=deck, faces=[card.face for card in queryset], user=curator(request))
        message = f"Copied {len(copies)} of {len(queryset)} cards to “{deck}”."
        if len(copies) < len(queryset):
            message += " The others are there already, or belong to another game."
        self.message_user(request, message, messages.SUCCESS)
        return None

    @admin.action(description="Delete", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, queryset: QuerySet[Card]) -> HttpResponse | None:
        """Django's own confirmation posts a field for each card, and a request may have only 1,000."""
        if "apply" not in request.POST:
            return self._ask(request, "Delete cards", queryset, forms.Form())
        count = queryset.count()
        for deck, cards in _by_deck(queryset):
            services.delete_cards(deck=deck, cards=cards, user=curator(request))
        self.message_user(request, f"Deleted {count} card{pluralize(count)}.", messages.SUCCESS)
        return None

    def _ask(self, request: HttpRequest, title: str, cards: QuerySet[Card], form: forms.Form) -> HttpResponse:
        """The selection goes round as it came, so that "all 5,000" stays one field."""
        names = ("action", "select_across", ACTION_CHECKBOX_NAME)
        selection = [(name, value) for name in names for value in request.POST.getlist(name)]
        return self.page(request, "ask", title, None, {"form": form, "selection": selection, "cards": cards})

    # One card

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        curator(request, "add_card")
        if _wanted(request):
            return super().add_view(request, form_url, extra_context)
        # "Add card" on a filtered list means a card for that list.
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        choices = _cards_that_fit(filters)
        match choices:
            case [(deck, [kind])]:
                return redirect(admin_url("card_add", **request.GET.dict() | {"deck": deck.pk, "kind": kind}))
        context = {"choices": choices, "filters": filters.urlencode()}
        return self.page(request, "choose_kind", "Add a card", None, context)

    def get_form(
        self, request: HttpRequest, obj: Card | None = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm[Card]]:
        return card_form(*_deck_and_kind(request, obj))

    def get_fieldsets(self, request: HttpRequest, obj: Card | None = None) -> Any:
        deck, kind = _deck_and_kind(request, obj)
        common = (None, {"fields": CardForm.Meta.fields})
        own = [column.name for column in deck.rules.kinds[kind]]
        # Someone who may only look gets the model's own fields, which these are not.
        if not own or (obj and not self.has_change_permission(request, obj)):
            return [common]
        return [common, ("For the rules and the AI", {"fields": own})]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        card = kwargs.get("obj")
        deck, kind = _deck_and_kind(request, card)
        preview = card_preview(deck.rules, card.face) if card else card_preview(deck.rules, Face(kind, ""), valid=False)
        context |= {
            "deck": deck,
            "preview": preview,
            "title": str(card or f"Add a {kind.title()} card"),
            "subtitle": None,
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def preview_view(self, request: HttpRequest, deck_id: int) -> HttpResponse:
        """The card that a form holds so far."""
        curator(request, "view_card")
        ruleset = get_object_or_404(Deck.objects.curated(), pk=deck_id).rules
        cells = request.GET.dict()
        face, faults = check_cells(ruleset, cells | {"title": cells.get("title") or "Title"})
        return HttpResponse(card_preview(ruleset, face, valid=not faults))

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        card = self.find(request, object_id)
        return self.history_page(request, card, card.deck, card.changes.all())

    def save_model(self, request: HttpRequest, obj: Card, form: CardForm, change: bool) -> None:
        services.save_card(card=obj, face=form.face, user=curator(request))

    def response_add(self, request: HttpRequest, obj: Card, post_url_continue: str | None = None) -> HttpResponse:
        response = super().response_add(request, obj, post_url_continue)
        if "_addanother" in request.POST:
            return redirect(admin_url("card_add", deck=obj.deck_id, kind=obj.kind))
        return response

    def response_post_save_add(self, request: HttpRequest, obj: Card) -> Any:
        if self.get_preserved_filters(request):
            return super().response_post_save_add(request, obj)
        return redirect(admin_url("deck_change", obj.deck_id))

    def response_post_save_change(self, request: HttpRequest, obj: Card) -> Any:
        """Back to the check or the list that led here, or else to the deck's cards."""
        if request.GET.get("from") == "check":
            return redirect(admin_url("deck_check", obj.deck_id))
        if self.get_preserved_filters(request):
            return super().response_post_save_change(request, obj)
        return redirect(admin_url("card_changelist", deck__id__exact=obj.deck_id))

    def delete_model(self, request: HttpRequest, obj: Card) -> None:
        services.delete_cards(deck=obj.deck, cards=[obj], user=curator(request))


def _share(count: int, dealt: int) -> str:
    return format_html('{} <span class="share">{}</span>', count, f"{count / dealt:.0%}" if dealt else "")


def _by_deck(cards: QuerySet[Card]) -> Iterator[tuple[Deck, list[Card]]]:
    in_order = cards.select_related("deck").order_by("deck", "id")
    return ((deck, list(group)) for deck, group in groupby(in_order, key=lambda card: card.deck))


def _wanted(request: HttpRequest) -> tuple[Deck, str] | None:
    """The deck and the kind that the address of a new card's form names."""
    deck, kind = _deck_with_id(request.GET.get("deck", "")), request.GET.get("kind", "")
    return (deck, kind) if deck and kind in deck.rules.kinds else None


def _cards_that_fit(filters: QueryDict) -> list[tuple[Deck, list[str]]]:
    """The decks, each with its kinds, whose cards a list with these filters shows."""
    chosen, kind = _deck_with_id(filters.get("deck__id__exact", "")), filters.get("kind__exact")
    decks = [chosen] if chosen else Deck.objects.curated().order_by("name")
    decks = [deck for deck in decks if filters.get("deck__ruleset__exact") in (None, deck.ruleset)]
    of_the_kind = [(deck, [kind]) for deck in decks if kind and kind in deck.rules.kinds]
    return of_the_kind or [(deck, list(deck.rules.kinds)) for deck in decks]


def _deck_with_id(deck_id: str) -> Deck | None:
    return Deck.objects.curated().filter(pk=int(deck_id[:20])).first() if deck_id.isdecimal() else None


def _deck_and_kind(request: HttpRequest, card: Card | None) -> tuple[Deck, str]:
    found = (card.deck, card.kind) if card else _wanted(request)
    if found is None:
        raise Http404
    return found
