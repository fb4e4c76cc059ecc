from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView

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


@extend_schema_view(get=extend_schema(summary="List the published decks", parameters=[DeckFilterSerializer]))
class DeckListView(ListAPIView[Deck]):
    serializer_class = DeckSerializer

    def get_queryset(self) -> QuerySet[Deck]:
        filters = DeckFilterSerializer(data=self.request.query_params)
        filters.is_valid(raise_exception=True)
        return selectors.published_decks().filter(**filters.validated_data)
