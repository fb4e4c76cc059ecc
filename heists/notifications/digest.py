"""What a message says. It names tables and times, and never a card, a pitch or an invite code."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import dateformat

from heists.accounts.models import User
from heists.core import text
from heists.notifications.models import Kind, Notice

HEADLINES: dict[str, str] = {
    Kind.WARNING: "Time is running out",
    Kind.YOUR_MOVE: "Your move",
    Kind.PAUSED: "Paused",
    Kind.GAME_OVER: "Game over",
}
URGENCY = list(HEADLINES)


@dataclass(frozen=True)
class Item:
    notice: Notice
    due_at: datetime | None
    earliest: datetime


@dataclass(frozen=True)
class Line:
    kind: str
    table: str
    sentence: str
    path: str

    @property
    def url(self) -> str:
        return f"{settings.HEISTS_PUBLIC_URL}{self.path}"


@dataclass(frozen=True)
class Digest:
    user: User
    lines: list[Line]
    occasion: str
    """The same for the same notices, however often they are tried."""

    @classmethod
    def of(cls, user: User, items: Sequence[Item]) -> "Digest":
        """One line for each table, the most urgent first."""
        lines: dict[str, Line] = {}
        for item in sorted(items, key=lambda item: URGENCY.index(item.notice.kind)):
            game = item.notice.game
            path = f"/t/{game.pk}"
            lines.setdefault(path, Line(item.notice.kind, text.printable(game.title), _sentence(item, user), path))
        occasion = ",".join(f"{item.notice.pk}/{item.notice.since}" for item in items)
        return cls(user, list(lines.values()), occasion)

    @property
    def subject(self) -> str:
        first = self.lines[0]
        if len(self.lines) == 1:
            return f"{HEADLINES[first.kind]}: {first.table}"
        if len({line.kind for line in self.lines}) == 1:
            return f"{HEADLINES[first.kind]} at {len(self.lines)} tables"
        others = len(self.lines) - 1
        return f"{HEADLINES[first.kind]}: {first.table}, and {others} more {'table' if others == 1 else 'tables'}"


def _sentence(item: Item, user: User) -> str:
    if item.notice.kind == Kind.GAME_OVER:
        return "The game is over. See how it ended."
    if item.notice.kind == Kind.PAUSED:
        return "Everyone kept missing their moves, so the table has paused. Open it to resume."
    if item.due_at is None:
        return "It is your move."
    deadline = dateformat.format(item.due_at.astimezone(ZoneInfo(user.time_zone)), "l j F, H:i T")
    if item.notice.kind == Kind.WARNING:
        return f"Move by {deadline}, or the AI makes this move for you."
    return f"It is your move. You have until {deadline}."
