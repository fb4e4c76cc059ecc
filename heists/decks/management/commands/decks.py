"""`heists decks check|import|export|list`."""

import io
import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from heists.core.db import write_transaction
from heists.core.serving.startup import prepare_database
from heists.core.text import printable
from heists.decks.cells import quoted
from heists.decks.errors import CurationError, KindNeededError, UnreadableFileError
from heists.decks.files.reader import read_deck
from heists.decks.files.sheets import Remark
from heists.decks.files.writer import CONTENT_TYPES, write_deck
from heists.decks.models import Deck
from heists.decks.selectors import decks_named, stored_cards
from heists.decks.services.decks import set_status
from heists.decks.services.imports import Plan, apply_import, plan_import
from heists.rules.registry import RULESETS

_MAX_LINES = 200


class Command(BaseCommand):
    help = "Check, import, export and list decks."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="Read a deck file, store nothing, and print its cards as JSON.")
        store = actions.add_parser("import", help="Store a deck from a file, or update one.")
        export = actions.add_parser("export", help="Write a deck to a file.")
        actions.add_parser("list", help="List the stored decks.")
        for action in (check, store, export):
            action.add_argument("file", type=Path, help="A CSV, TSV or XLSX file; to read, also a text or JSON list.")
            action.add_argument("--ruleset", choices=list(RULESETS), required=action is check, help="The deck's game.")
        for action in (check, store):
            action.add_argument("--kind", default="", help="The kind of each card that the file gives none.")
        store.add_argument("--deck", help="A deck's id or name; a new name makes a draft. Default: the file's name.")
        store.add_argument("--remove-others", action="store_true", help="Delete the cards that the file lacks.")
        store.add_argument("--publish", action="store_true", help="Let hosts choose the deck.")
        answer = store.add_mutually_exclusive_group()
        answer.add_argument("--yes", action="store_true", help="Store it without asking.")
        answer.add_argument("--dry-run", action="store_true", help="Show the preview, and store nothing.")
        export.add_argument("--deck", help="A deck's id or name. Default: the shipped deck of --ruleset.")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A card can hold any letter, whatever the locale.
        if action == "check":
            self._check(options["file"], options["ruleset"], options["kind"])
            return
        prepare_database()
        if action == "import":
            self._import(**options)
        elif action == "export":
            self._export(options["file"], options["ruleset"], options["deck"])
        else:
            for deck in Deck.objects.curated().order_by("id"):
                name = printable(deck.name)
                self.stdout.write(f"{deck.pk}\t{deck.ruleset}\t{deck.status}\t{deck.cards.count()} cards\t{name}")

    def _check(self, path: Path, ruleset: str, kind: str) -> None:
        with _opened(path, "rb") as file:
            reading = read_deck(file, RULESETS[ruleset], kind=kind)
        self._report(path, reading.notes, reading.faults)
        cards = [
            {"kind": face.kind, "title": face.title, "text": face.text, "tags": face.tags, "icon": face.icon}
            | face.traits
            for face in reading.faces
        ]
        self.stdout.write(json.dumps(cards, indent=2, ensure_ascii=False))

    def _import(self, *, file: Path, ruleset: str | None, deck: str | None, **options: Any) -> None:
        stored = _find_deck(ruleset, deck) if deck else _deck_named(ruleset, file.stem)
        target = stored or _new_deck(ruleset, deck or file.stem)
        with _opened(file, "rb") as opened:
            plan = plan_import(deck=target, file=opened, kind=options["kind"], remove_others=options["remove_others"])
        self._report(file, plan.notes, plan.faults)
        self._preview(plan)
        if options["dry_run"]:
            return
        if not options["yes"] and not self._confirmed():
            raise CommandError("Nothing was stored. Answer y, or pass --yes.")
        try:
            with write_transaction():
                apply_import(plan=plan, file_name=file.name, user=None)
                if options["publish"]:
                    set_status(deck=target, status=Deck.Status.PUBLISHED, user=None)
        except CurationError as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Stored deck {target.pk}, {quoted(target.name)} ({target.status}).")

    def _preview(self, plan: Plan) -> None:
        lines = [f"{edit.place}: new {edit.face.kind} {quoted(edit.face.title)}" for edit in plan.new]
        for edit in plan.changed:
            lines += [
                f"{edit.place}, column {column}: {quoted(old)} becomes {quoted(new)}"
                for column, old, new in edit.differences
            ]
        lines += [f"removed: {card.kind} {quoted(card.title)}" for card in plan.removed]
        for line in _first(lines):
            self.stdout.write(line)
        self.stdout.write(f"{quoted(plan.deck.name)}: {plan.summary}.")

    def _confirmed(self) -> bool:
        self.stdout.write("Store this? [y/N] ", ending="")
        self.stdout.flush()
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def _export(self, path: Path, ruleset: str | None, name: str | None) -> None:
        file_type = path.suffix.lower().removeprefix(".")
        if file_type not in CONTENT_TYPES:
            raise CommandError(f"{path} must end in .csv, .tsv or .xlsx.")
        if not name and not ruleset:
            raise CommandError("Name a deck with --deck, or a game with --ruleset for its shipped deck.")
        deck = _find_deck(ruleset, name) if name else Deck.objects.get(ruleset=ruleset, shipped=True)
        if deck is None:
            raise CommandError(f"There is no deck {quoted(name or '')}. `heists decks list` shows them all.")
        cards = stored_cards(deck)
        data = write_deck([card.face for card in cards], deck.rules, file_type, [card.key for card in cards])
        with _opened(path, "wb") as file:
            file.write(data)
        self.stdout.write(f"Wrote {len(cards)} cards to {path}.")

    def _report(self, path: Path, notes: list[Remark], faults: list[Remark]) -> None:
        for line in _first([f"Note: {note}" for note in notes]):
            self.stderr.write(line, style_func=self.style.WARNING)
        if faults:
            raise CommandError("\n".join([f"{path.name} has faults:", *_first([str(fault) for fault in faults])]))


def _first(lines: list[str]) -> list[str]:
    return lines if len(lines) <= _MAX_LINES else [*lines[:_MAX_LINES], f"...and {len(lines) - _MAX_LINES} more."]


@contextmanager
def _opened(path: Path, mode: str) -> Iterator[IO[bytes]]:
    try:
        with path.open(mode) as file:
            yield file
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from None
    except KindNeededError as error:
        raise CommandError(f"{path.name}: {error} If they are all of one kind, give it with --kind.") from None
    except UnreadableFileError as error:
        raise CommandError(f"{path.name}: {error}") from None


def _find_deck(ruleset: str | None, name_or_id: str) -> Deck | None:
    decks = Deck.objects.curated()
    by_id = (deck for deck in decks if str(deck.pk) == name_or_id and ruleset in (None, deck.ruleset))
    return next(by_id, None) or _deck_named(ruleset, name_or_id)


def _deck_named(ruleset: str | None, name: str) -> Deck | None:
    found = decks_named(name, ruleset=ruleset)
    if len(found) > 1:
        ids = ", ".join(str(deck.pk) for deck in found)
        raise CommandError(f"{quoted(name)} could mean any of the decks {ids}. Give one id with --deck.")
    return found[0] if found else None


def _new_deck(ruleset: str | None, name: str) -> Deck:
    if ruleset is None:
        raise CommandError(f"There is no deck {quoted(name)}. To make it, name its game with --ruleset.")
    deck = Deck(ruleset=ruleset, name=printable(name))
    try:
        deck.clean_fields()
    except ValidationError as error:
        raise CommandError(f"{quoted(name)} cannot be a deck's name. {error.messages[0]}") from None
    return deck
