"""Labelled cases for measuring a judge, as JSON Lines."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from heists.ai.judges import Attempt, Contest, Play
from heists.decks.errors import UnreadableFileError
from heists.decks.files.decoding import decode
from heists.decks.services.shipped import shipped_faces
from heists.rules.engine import Face
from heists.rules.registry import RULESETS

MAX_BYTES = 20 * 1024 * 1024

Text = Annotated[str, Meta(max_length=5000)]


class BadCasesError(Exception):
    """The message names the line and the fault."""


class CaseCard(Struct):
    title: Text
    text: Text | None = None
    tags: list[str] | str | None = None

    def face(self, kind: str) -> Face:
        """A shipped card is the card that a game would deal, weaknesses and all. Any other is what the case says."""
        tags = self.tags.split(",") if isinstance(self.tags, str) else self.tags or ()
        own = Face(kind, self.title, self.text or "", tags=tuple(tag.strip().lower() for tag in tags))
        return _shipped().get((own.title, own.text), own)


Cards = Annotated[list[CaseCard], Meta(min_length=1, max_length=20)]


class Entry(Struct):
    cards: Cards
    pitch: Text | None = None


class _Labelled(Struct, tag_field="kind", kw_only=True):
    id: str | int
    group: str


class PickCase(_Labelled, tag="pick", kw_only=True):
    catch: CaseCard | Annotated[list[CaseCard], Meta(max_length=20)]
    options: Annotated[list[Entry], Meta(min_length=1, max_length=100)]
    best: int
    score: CaseCard | None = None
    worst: bool | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.best < len(self.options):
            raise ValueError(f"`best` is {self.best}, but the options are numbered 0 to {len(self.options) - 1}")

    def contest(self) -> Contest:
        catches = self.catch if isinstance(self.catch, list) else [self.catch]
        return Contest(
            entries=tuple(_play(option.cards, "fix", option.pitch) for option in self.options),
            obstacles=tuple(catch.face("catch") for catch in catches),
            score=self.score.face("score") if self.score else None,
            worst=bool(self.worst),
        )


class VoteCase(_Labelled, tag="vote", kw_only=True):
    room: CaseCard
    cards: Cards
    plan: Text
    succeeds: bool
    building: CaseCard | None = None
    history: Text | list[Text | dict[str, Any]] | None = None

    def attempt(self) -> Attempt:
        history = [self.history] if isinstance(self.history, str) else self.history or []
        return Attempt(
            play=_play(self.cards, "gear", self.plan),
            obstacles=(self.room.face("room"),),
            building=self.building.face("building") if self.building else None,
            notes=tuple(map(_as_text, history)),
        )


Case = PickCase | VoteCase


def read_cases(path: Path) -> list[Case]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadCasesError(f"{path} is larger than {MAX_BYTES // 1024 // 1024} MB.")
        text = decode(data)[0] if data else ""
    except OSError as error:
        raise BadCasesError(f"Cannot read {path}: {error.strerror}.") from error
    except UnreadableFileError as error:
        raise BadCasesError(f"{path} is not text in one known encoding. Save it as UTF-8.") from error
    if cases := list(_cases_in(text, path)):
        return cases
    raise BadCasesError(f"{path} holds no cases.")


def _cases_in(text: str, path: Path) -> Iterator[Case]:
    decoder: msgspec.json.Decoder[Case] = msgspec.json.Decoder(Case)
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        try:
            if line.strip():
                yield decoder.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadCasesError(f"{path}, line {number}: {error}.") from error


def _play(cards: list[CaseCard], kind: str, text: str | None) -> Play:
    return Play(tuple(card.face(kind) for card in cards), text or "")


def _as_text(event: str | dict[str, Any]) -> str:
    return event if isinstance(event, str) else ", ".join(f"{key}: {value}" for key, value in event.items())


@cache
def _shipped() -> dict[tuple[str, str], Face]:
    return {(face.title, face.text): face for ruleset in RULESETS.values() for face in shipped_faces(ruleset)}
