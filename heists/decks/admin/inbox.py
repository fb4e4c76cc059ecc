"""What players send the curators: flags on cards, and the blanks that they wrote."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from heists.decks.admin.card_filters import CuratedDeckFilter
from heists.decks.admin.pages import CuratorAdmin, admin_url, curator
from heists.decks.models import Blank, Deck, Flag
from heists.decks.services.cards import adopt_blank

M = TypeVar("M", bound=Model)


class InboxAdmin(CuratorAdmin[M]):
    """A list that only players add to, and that a curator empties."""

    list_display_links = None
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-id"]
    actions = ["dismiss"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {name: action for name, action in super().get_actions(request).items() if name != "delete_selected"}

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": self.opts.verbose_name_plural})

    @admin.action(description="Dismiss", permissions=["delete"])
    def dismiss(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        count, _ = queryset.delete()
        messages.success(request, f"Dismissed {count}.")


@admin.register(Flag)
class FlagAdmin(InboxAdmin[Flag]):
    # Who flagged a card is not shown: it would tell a curator what that player holds.
    fields = ["title", "text", "reason", "flagged_at"]
    list_display = ["flagged_card", "card__deck", "reason", "flagged_at"]
    list_filter = [("card__deck", CuratedDeckFilter)]
    list_select_related = ["card__deck"]
    search_fields = ["title", "card__title", "reason"]

    @admin.display(description="card", ordering="title")
    def flagged_card(self, flag: Flag) -> str:
        if flag.card is None:
            words = '<b>{}</b> <span class="card-line">{}</span> <span class="card-line">{}</span>'
            whence = f"A {flag.kind.title()} that a player wrote, or that has been deleted."
            return format_html(words, flag.title, flag.text, whence)
        link = '<a href="{}"><b>{}</b></a> <span class="card-line">{}</span>'
        return format_html(link, admin_url("card_change", flag.card_id), flag.card.title, flag.card.text)


@admin.register(Blank)
class BlankAdmin(InboxAdmin[Blank]):
    list_filter = [("kind", admin.AllValuesFieldListFilter)]
    search_fields = ["title", "text"]

    def get_urls(self) -> list[URLPattern]:
        adopt = self.admin_site.admin_view(require_POST(self.adopt_view))
        return [path("<int:blank_id>/adopt/", adopt, name="decks_blank_adopt"), *super().get_urls()]

    def get_list_display(self, request: HttpRequest) -> Any:
        # The deck that was last worked on comes first, so that one click is enough.
        decks = list(Deck.objects.curated().exclude(status=Deck.Status.RETIRED).order_by("-updated_at"))

        @admin.display(description="add to a deck")
        def add_to_deck(blank: Blank) -> str:
            fitting: Iterable[Deck] = (deck for deck in decks if deck.ruleset == blank.ruleset)
            return render_to_string("admin/decks/blank/adopt.html", {"blank": blank, "decks": fitting})

        return ["card", add_to_deck, "kind", "written_at"]

    @admin.display(ordering="title")
    def card(self, blank: Blank) -> str:
        return format_html('<b>{}</b> <span class="card-line">{}</span>', blank.title, blank.text)

    def adopt_view(self, request: HttpRequest, blank_id: int) -> HttpResponse:
        user = curator(request, "add_card", "delete_blank")
        blank, deck_id = Blank.objects.filter(pk=blank_id).first(), request.POST.get(f"deck-{blank_id}", "")
        decks = Deck.objects.curated().filter(ruleset=blank.ruleset) if blank else Deck.objects.none()
        deck = next((deck for deck in decks if str(deck.pk) == deck_id), None)
        if blank is None or deck is None:
            messages.error(request, "That blank or that deck is no longer there.")
        elif card := adopt_blank(blank=blank, deck=deck, user=user):
            done = 'Added “{}” to “{}”. <a href="{}">Give it tags and an icon.</a>'
            messages.success(request, format_html(done, card, deck, admin_url("card_change", card.pk)))
        else:
            messages.warning(request, f"“{deck}” has a card called “{blank}” already, so the blank is still here.")
        return redirect(admin_url("blank_changelist"))
