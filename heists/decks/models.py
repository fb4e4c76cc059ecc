from __future__ import annotations

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from heists.decks.cells import MAX_ICON, MAX_TEXT, MAX_TITLE, identity, new_key, split_list
from heists.rules.engine import Face, Ruleset
from heists.rules.registry import RULESETS

MAX_DECK_NAME = 80


def ruleset_choices() -> list[tuple[str, str]]:
    return [(key, ruleset.name) for key, ruleset in RULESETS.items()]


def kind_choices() -> list[tuple[str, str]]:
    return [(kind, kind.title()) for ruleset in RULESETS.values() for kind in ruleset.kinds]


class DeckQuerySet(models.QuerySet["Deck"]):
    def curated(self) -> DeckQuerySet:
        """Those that curators may see: all but players' own."""
        return self.filter(owner=None)


class Deck(models.Model):
    """Cards for one game. A game copies their faces when it starts, so nothing done here can touch it."""

    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        RETIRED = "retired"
        PRIVATE = "private"

    ruleset = models.CharField("game", max_length=40, choices=ruleset_choices)
    name = models.CharField(max_length=MAX_DECK_NAME)
    description = models.CharField(max_length=MAX_TEXT, blank=True, help_text="Hosts read this when they choose decks.")
    status = models.CharField(max_length=16, choices=Status, default=Status.DRAFT)
    family_friendly = models.BooleanField("family-friendly", default=False, help_text="Shown to hosts as a mark.")
    shipped = models.BooleanField(default=False, editable=False)
    updated_at = models.DateTimeField("last change", default=timezone.now, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, editable=False, related_name="decks"
    )
    share_code = models.CharField(max_length=32, blank=True, editable=False)
    # On the curators' copy of a player's deck.
    offered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, editable=False, related_name="+"
    )
    offered_from = models.ForeignKey(
        "self", on_delete=models.SET_NULL, null=True, editable=False, related_name="offers"
    )

    objects = DeckQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["share_code"], condition=~Q(share_code=""), name="one_deck_a_link"),
            models.CheckConstraint(condition=Q(owner=None) ^ Q(status="private"), name="private_if_and_only_if_owned"),
            models.UniqueConstraint(fields=["ruleset"], condition=Q(shipped=True), name="one_shipped_deck_a_game"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Ruleset[Any]:
        return RULESETS[self.ruleset]


class CardQuerySet(models.QuerySet["Card"]):
    def curated(self) -> CardQuerySet:
        return self.filter(deck__owner=None)


class Card(models.Model):
    FACE_FIELDS = ("identity", "kind", "title", "text", "tags", "icon", "traits")

    deck = models.ForeignKey(Deck, on_delete=models.CASCADE, related_name="cards", db_index=False)
    identity = models.TextField(editable=False)
    key = models.CharField(max_length=20, default=new_key, editable=False, help_text="An export's `id`.")
    kind = models.CharField(max_length=20, choices=kind_choices)
    title = models.CharField(max_length=MAX_TITLE)
    text = models.CharField(max_length=MAX_TEXT, blank=True)
    tags = models.CharField(max_length=MAX_TEXT, blank=True)
    icon = models.CharField(max_length=MAX_ICON, blank=True)
    traits = models.JSONField(default=dict, editable=False)
    drawing = models.JSONField(null=True, editable=False, help_text="The strokes that its author drew at a table.")
    # The identity under which it was shipped, so that an upgrade still finds a card that a curator has renamed.
    shipped_as = models.TextField(blank=True, editable=False)
    dealt = models.PositiveIntegerField(default=0, editable=False)
    played = models.PositiveIntegerField(default=0, editable=False)
    won = models.PositiveIntegerField(default=0, editable=False)

    objects = CardQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "identity"], name="no_twins_in_a_deck")]

    def __str__(self) -> str:
        return self.title

    @property
    def face(self) -> Face:
        return Face(self.kind, self.title, self.text, self.icon, split_list(self.tags), self.traits)

    @face.setter
    def face(self, face: Face) -> None:
        self.identity, self.kind, self.title, self.text = identity(face), face.kind, face.title, face.text
        self.tags, self.icon, self.traits = ", ".join(face.tags), face.icon, face.traits


class Shipment(models.Model):
    """A shipped deck as it last came. What differs from this is a curator's, and an upgrade keeps it."""

    deck = models.OneToOneField(Deck, on_delete=models.CASCADE, primary_key=True, related_name="shipment")
    digest = models.CharField(max_length=64)
    cards = models.JSONField(default=dict, help_text="Each card's cells, by identity.")

    def __str__(self) -> str:
        return self.digest


class Change(models.Model):
    """One entry in a deck's history."""

    deck = models.ForeignKey(Deck, on_delete=models.CASCADE, related_name="changes")
    card = models.ForeignKey(Card, on_delete=models.SET_NULL, null=True, related_name="changes")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    summary = models.TextField()
    details = models.JSONField(default=list, help_text="Rows of column, old text and new text.")

    class Meta:
        ordering = ["-id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.summary


class UseBatch(models.Model):
    """The card uses of one move, waiting to be added up once its game is over.

    Counts that rose during a game would show a curator who was dealt what.
    """

    held_for = models.UUIDField(null=True, db_index=True, help_text="The game, until it is over.")
    uses = models.JSONField(help_text="Pairs of a card's id and dealt, played or won.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{len(self.uses)} uses"


class Flag(models.Model):
    """A player's report on a card. It keeps the words that they read, since a blank or a deleted card has no row."""

    card = models.ForeignKey(Card, on_delete=models.CASCADE, null=True, related_name="flags", db_index=False)
    kind = models.CharField(max_length=20, choices=kind_choices, blank=True)
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    text = models.CharField(max_length=MAX_TEXT, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=MAX_TEXT, blank=True)
    flagged_at = models.DateTimeField("flagged", default=timezone.now)

    class Meta:
        verbose_name = "flagged card"
        default_permissions = ("view", "delete")
        constraints = [models.UniqueConstraint(fields=["card", "user"], name="one_flag_a_player_and_card")]

    def __str__(self) -> str:
        return f"Flag on {self.title}"


class Blank(models.Model):
    """What a player wrote on a blank card. It does not say who, or at which table."""

    ruleset = models.CharField("game", max_length=40, choices=ruleset_choices)
    identity = models.TextField(editable=False)
    kind = models.CharField(max_length=20, choices=kind_choices)
    title = models.CharField(max_length=MAX_TITLE)
    text = models.CharField(max_length=MAX_TEXT, blank=True)
    written_at = models.DateTimeField("written", default=timezone.now)

    class Meta:
        verbose_name = "written blank"
        default_permissions = ("view", "delete")
        constraints = [models.UniqueConstraint(fields=["ruleset", "identity"], name="no_twins_in_the_queue")]

    def __str__(self) -> str:
        return self.title
