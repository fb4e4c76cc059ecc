"""The filters beside the list of cards."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import F, Q, QuerySet, Sum
from django.http import HttpRequest

from heists.decks.cells import split_list
from heists.decks.models import Card, Deck, Flag

ENOUGH_DEALS = 10


class CuratedDeckFilter(admin.RelatedFieldListFilter):
    """Django's own would name players' private decks."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: admin.ModelAdmin[Any]) -> list[Any]:
        return list(Deck.objects.curated().order_by("name").values_list("pk", "name"))

    def has_output(self) -> bool:
        return True  # Without its choices, Django would also drop the filter itself.


class TagFilter(admin.SimpleListFilter):
    title = parameter_name = "tag"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin[Card]) -> Iterable[tuple[str, str]]:
        lists = Card.objects.curated().values_list("tags", flat=True).distinct()
        return [(tag, tag) for tag in sorted({tag for tags in lists for tag in split_list(tags)})]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Card]) -> QuerySet[Card]:
        tag = self.value()
        return queryset.filter(tags__regex=rf"(^|, ){re.escape(tag)}(,|$)") if tag else queryset


class AttentionFilter(admin.SimpleListFilter):
    title = parameter_name = "attention"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin[Card]) -> Iterable[tuple[str, str]]:
        return [("flagged", "Flagged"), ("tags", "No tags"), ("text", "No text"), ("icon", "No icon")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Card]) -> QuerySet[Card]:
        match self.value():
            case "flagged":
                return queryset.filter(pk__in=Flag.objects.exclude(card=None).values("card"))
            case "tags" | "text" | "icon" as column:
                return queryset.filter(**{column: ""})
        return queryset


class FormFilter(admin.SimpleListFilter):
    """Wins for each deal, beside the average of the card's kind: a Fix wins far less often than a Con."""

    title = "how it plays"
    parameter_name = "plays"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin[Card]) -> Iterable[tuple[str, str]]:
        return [("well", "Plays well"), ("flat", "Falls flat"), ("unknown", "Too early to say")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Card]) -> QuerySet[Card]:
        match self.value():
            case "well":
                return queryset.filter(_beside_average("gte", 1.5))
            case "flat":
                return queryset.filter(_beside_average("lte", 0.5))
            case "unknown":
                return queryset.filter(dealt__lt=ENOUGH_DEALS)
        return queryset


def _beside_average(comparison: str, factor: float) -> Q:
    totals = (
        Card.objects.curated()
        .values("kind")
        .annotate(deals=Sum("dealt"), wins=Sum("won"))
        .filter(deals__gt=0, wins__gt=0)
    )
    any_kind = Q(pk__in=[])
    for total in totals:
        expected_wins = F("dealt") * (factor * total["wins"] / total["deals"])
        any_kind |= Q(kind=total["kind"], **{f"won__{comparison}": expected_wins})
    return any_kind & Q(dealt__gte=ENOUGH_DEALS)
