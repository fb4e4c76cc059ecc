import uuid
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from heists.accounts.names import MAX_NAME_LENGTH
from heists.games.codes import new_invite_code, new_link_code
from heists.rules.engine import Mode, Ruleset, Variant
from heists.rules.registry import RULESETS

Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "abandoned"]
OPEN: tuple[Status, ...] = ("lobby", "playing", "paused")
OVER: tuple[Status, ...] = ("finished", "abandoned")
PauseReason: TypeAlias = Literal["host", "missed", "empty", "idle"]

MAX_TABLE_NAME = 60
MAX_CHAT_LENGTH = 500


class Game(models.Model):
    """A table. `state` is the rules' snapshot and the truth; the columns after it repeat what lists need of it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    ruleset = models.CharField(max_length=40)
    mode = models.CharField(max_length=40)
    name = models.CharField(max_length=MAX_TABLE_NAME, blank=True)
    options = models.JSONField(default=dict)
    decks = models.JSONField(null=True, help_text="Deck ids, or null for the shipped decks.")
    turn_seconds = models.PositiveIntegerField(null=True)
    llm = models.BooleanField(default=True, help_text="Whether the host allows the LLM, where the server has one.")
    host = models.PositiveSmallIntegerField(default=0, help_text="A seat number.")
    host_since = models.PositiveIntegerField(default=0, help_text="The version at which the host last changed.")
    closed = models.BooleanField(default=False)
    trial = models.BooleanField(default=False, help_text="A curator is trying a draft deck, so nobody may join.")
    sealed = models.BooleanField(default=False, help_text="The server set it for one person, to be played as it is.")
    show_invite = models.BooleanField(null=True, help_text="Null, which is off, until the host has chosen.")
    invite_code = models.CharField(max_length=8, unique=True, default=new_invite_code)
    watch_code = models.CharField(max_length=12, unique=True, default=new_link_code)
    replay_code = models.CharField(max_length=12, unique=True, null=True, blank=True)
    codes_changed = models.BooleanField(default=False, help_text="So an earlier game's codes no longer lead here.")
    erasures = models.PositiveIntegerField(default=0)
    table_cards = models.BooleanField(default=True, help_text="Whether players may write cards, and draw on them.")
    cards_revision = models.PositiveIntegerField(default=0, help_text="Grows with each change to those. 0: none.")
    audience_votes = models.BooleanField(default=True, help_text="Whether spectators may vote.")
    crowd_waiting = models.BooleanField(default=False, help_text="Spectators have asked the AI to wait for them.")
    crowd = models.JSONField(default=list, help_text="How the audience voted before the latest verdict.")
    rematch = models.ForeignKey("self", on_delete=models.SET_NULL, null=True, related_name="+")
    night = models.ForeignKey(
        "self",
        on_delete=models.SET_NULL,
        null=True,
        related_name="+",
        help_text="In a rematch: the night's first game.",
    )
    night_place = models.PositiveSmallIntegerField(default=0, help_text="How many of the night's tables came before.")
    created_at = models.DateTimeField(default=timezone.now)
    key_digest = models.CharField(
        max_length=32, null=True, blank=True, unique=True, help_text="Of the Idempotency-Key."
    )
    body_digest = models.CharField(max_length=32, blank=True)

    status = models.CharField(max_length=10, default="lobby")
    pause_reason = models.CharField(max_length=10, blank=True, help_text="Empty unless it is paused.")
    paused_by = models.PositiveSmallIntegerField(null=True, help_text="A seat number.")
    put_away = models.BooleanField(default=False, help_text="Open, but idle for so long that it counts for nothing.")
    ended_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=1)
    log_number = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now)
    state = models.TextField(blank=True)
    step = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.title

    @property
    def rules(self) -> Ruleset[Any]:
        return RULESETS[self.ruleset]

    @property
    def mode_rules(self) -> Mode[Any]:
        return self.rules.mode_for(self.mode, self.options)

    @property
    def variant(self) -> Variant:
        return self.mode_rules.describe()

    @property
    def max_seats(self) -> int:
        """The most players that the mode takes with these options."""
        return self.mode_rules.seat_range(self.options)[-1]

    @property
    def title(self) -> str:
        return self.name or f"{self.rules.name}: {self.variant.name}"

    @property
    def first_of_night(self) -> uuid.UUID:
        return self.night_id or self.id

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def unattended(self) -> bool:
        """Whether it paused by itself, so that anyone may resume it."""
        return self.pause_reason not in ("", "host")


class Seat(models.Model):
    """One person's or character's time in a seat.

    A row never changes hands. Whoever takes a seat over gets a new one, so the log and the chat keep the right names.
    """

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, related_name="seats")
    character = models.CharField(
        max_length=40, blank=True, help_text="Empty in a person's seat, also while they are gone."
    )
    # Copied from the user, so that a move reads no other table. `receivers` keeps the copies true.
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    avatar = models.CharField(max_length=40)
    removed = models.BooleanField(default=False)
    erased = models.BooleanField(default=False)
    left = models.BooleanField(default=False, help_text="They went once the game was over, so no stand-in came.")
    claimant = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Says that they are this person on another browser, and waits for the host to agree.",
    )
    claimant_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    until = models.PositiveIntegerField(null=True, help_text="The last log number before it was given up.")
    delegates = models.BooleanField(default=False, help_text="The AI makes this person's minor choices.")
    seen = models.PositiveIntegerField(default=0, help_text="The last log number that this person has read.")
    crowd_wins = models.PositiveIntegerField(default=0, help_text="Contests in which the audience chose them.")
    next_vote = models.CharField(max_length=81, blank=True, help_text="What they would play next, as ruleset/mode.")

    kind = models.CharField(max_length=5, help_text="Who plays it now: human, bot or judge.")
    points = models.IntegerField(default=0)
    won = models.BooleanField(default=False)
    waiting = models.BooleanField(default=False, help_text="The game waits on this seat.")
    asks = models.TextField(blank=True, help_text="What the game wants of this person, in words.")
    waiting_since = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    wake_at = models.DateTimeField(null=True, help_text="From this moment the AI owes this seat's move.")
    missed = models.PositiveIntegerField(default=0, help_text="Deadlines missed in a row.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], condition=Q(until=None), name="one_to_a_seat")
        ]
        # Only the few seats that are awaited are indexed, so a sweep costs the same however many games are stored.
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="seats_to_wake"),
            models.Index(fields=["waiting_since"], condition=Q(waiting=True), name="seats_awaited"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def present(self) -> bool:
        """Whether a person holds this seat now."""
        return self.kind == "human" and self.until is None and not self.left

    @property
    def owned(self) -> bool:
        """Whether it is a person's, be they here or not."""
        return self.until is None and self.user_id is not None and not self.removed

    @property
    def kept(self) -> bool:
        """Whether a stand-in minds this seat for someone who may come back."""
        return self.kind == "bot" and self.owned


class FrozenDeck(models.Model):
    """Card faces as they were when a game began. Every game that began with the same cards shares one row."""

    digest = models.CharField(max_length=64, primary_key=True)
    faces = models.TextField()

    def __str__(self) -> str:
        return self.digest


class Deal(models.Model):
    """One game's ids for the cards of a frozen deck. It is apart from Game, whose row every move rewrites."""

    game = models.OneToOneField(Game, on_delete=models.CASCADE, primary_key=True)
    deck = models.ForeignKey(FrozenDeck, on_delete=models.PROTECT)
    card_ids = models.TextField()

    def __str__(self) -> str:
        return str(self.game_id)


class TableCard(models.Model):
    """A card that a player wrote for this game, or one writing of a `blank` that they drew on."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="cards")
    author = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="+")
    card = models.CharField(max_length=8, help_text="Its id in the game.")
    kind = models.CharField(max_length=20)
    title = models.TextField()
    text = models.TextField(blank=True)
    drawing = models.TextField(blank=True, help_text="Its strokes, as JSON.")
    blank = models.BooleanField(default=False)
    revealed = models.BooleanField(default=False, help_text="The whole table has seen it.")
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.card


def audience_mask(seats: Iterable[int] | None) -> int | None:
    """Seat numbers as bits, which either database can filter on. None is everyone."""
    return None if seats is None else sum(1 << seat for seat in set(seats))


def addressed_to(seat: int | None) -> Q:
    """A filter for the log entries or chat messages that a seat, or a spectator, may read."""
    public = Q(audience=None)
    return public if seat is None else public | Q(audience=F("audience").bitor(1 << seat))


class LogEntry(models.Model):
    """One line of the append-only turn log. It holds no name and no sentence: those are put in on reading."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.CharField(max_length=60)
    data = models.TextField(help_text="The event, as JSON.")
    audience = models.IntegerField(null=True, help_text="A bit for each seat that may read it. Null is everyone.")
    timed_out = models.BooleanField(default=False)
    skipped = models.BooleanField(default=False)
    at = models.DateTimeField()
    # A move's Idempotency-Key is written with the move, so that neither can be on disk without the other.
    key_digest = models.CharField(max_length=32, null=True)  # noqa: DJ001 (null keeps it out of the index)
    body_digest = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_to_a_number"),
            models.UniqueConstraint(
                fields=["game", "key_digest"], condition=Q(key_digest__isnull=False), name="one_move_to_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.action}"


class ChatMessage(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="chat")
    author = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="messages")
    text = models.CharField(max_length=MAX_CHAT_LENGTH)
    audience = models.IntegerField(null=True, help_text="A bit for each seat of the team. Null is the whole table.")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class Reaction(models.Model):
    """A player's response to a public log entry, or to one card in it."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="reactions")
    author = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="reactions", db_index=False)
    entry = models.PositiveIntegerField()
    card = models.CharField(max_length=32, blank=True)
    reaction = models.CharField(max_length=10)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["author", "entry", "card"], name="one_reaction_each")]

    def __str__(self) -> str:
        return self.reaction


class AudienceVote(models.Model):
    """The entry that a spectator backs in one of a step's contests."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="+", db_index=False)
    step = models.PositiveIntegerField()
    contest = models.PositiveSmallIntegerField()
    voter = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="audience_votes")
    entry = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "step", "contest", "voter"], name="one_vote_each")]

    def __str__(self) -> str:
        return self.entry
