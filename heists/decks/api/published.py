from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request

from heists.decks import selectors
from heists.decks.models import Deck
from heists.rules.registry import RULESETS


class DeckSerializer(serializers.Serializer[Deck]):
    id = serializers.IntegerField(help_text="What a new game lists in `decks`.")
    ruleset = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    family_friendly = serializers.BooleanField()
    shipped = serializers.BooleanField(help_text="Whether it came with Heists, and is played when none is chosen.")
    card_count = serializers.IntegerField()


class DeckFilterSerializer(serializers.Serializer[None]):
    ruleset = serializers.ChoiceField(list(RULESETS), required=False, help_text="Only this game's decks.")


def ruleset_asked(request: Request) -> str | None:
    filters = DeckFilterSerializer(data=request.query_params)
    filters.is_valid(raise_exception=True)
    ruleset: str | None = filters.validated_data.get("ruleset")
    return ruleset


@extend_schema_view(get=extend_schema(summary="List the published decks", parameters=[DeckFilterSerializer]))
class DeckListView(ListAPIView[Deck]):
    serializer_class = DeckSerializer

    def get_permissions(self) -> list[BasePermission]:
        """A visitor sets up a table before giving a name, except on a server that is only for the invited."""
        return [IsAuthenticated() if settings.HEISTS_SIGNUP == "invite" else AllowAny()]

    def get_queryset(self) -> Any:
        return selectors.published_decks(ruleset=ruleset_asked(self.request))
