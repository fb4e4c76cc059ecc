"""Setting a table up, and starting it."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, TypedDict, Unpack, cast
from uuid import UUID

from heists.accounts.models import User
from heists.ai.players import PLAYERS
from heists.core.db import write_transaction
from heists.core.idempotency import digest, key_reused
from heists.decks.models import Deck
from heists.decks.selectors import decks_for, faces_for
from heists.games import refusals
from heists.games.models import OVER, Game
from heists.games.policies import admission, choices, clock
from heists.games.services import seating, table_cards
from heists.games.services.saving import Change, changing
from heists.games.storage import night, selectors
from heists.games.storage.frozen_decks import keep_faces
from heists.games.storage.loading import Table
from heists.games.storage.table_cards import with_table_cards
from heists.rules.engine import Face, Options, SeatKind


class Settings(TypedDict, total=False):
    """What a host may choose. The first four are fixed once the game starts."""

    ruleset: str
    mode: str
    options: Options
    decks: list[int] | None
    name: str
    turn_seconds: int | None
    llm: bool
    closed: bool
    table_cards: bool
    audience_votes: bool
    show_invite: bool | None


FIXED_AT_THE_START = frozenset({"ruleset", "mode", "options", "decks"})


def create_game(*, user: User, bots: int = 0, key: str | None = None, **settings: Unpack[Settings]) -> Table:
    """Asked for again under the same `key`, it is the same table."""
    game = Game(version=0, **settings)
    with write_transaction(), refusals.asking_the_rules():
        if key is not None:
            game.key_digest, game.body_digest = digest(user.pk, key), digest(bots, settings)
            if earlier := _made_earlier(game, user):
                return earlier
        admission.check_room_for_another_table(user)
        _check_choices(game, user)
        most = game.max_seats - 1
        if bots > most:
            raise refusals.invalid("bots", f"This mode has room for at most {most} besides you.")
        game.save(force_insert=True)
        table = Change(game, [])
        seating.seat_person(table, user, 0)
        for _ in range(bots):
            seating.seat_character(table, "rival")
        table.save()
    return table


def _made_earlier(game: Game, user: User) -> Table | None:
    # The two halves of a double click queue up here, so the second finds what the first has made.
    User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()
    earlier = Game.objects.filter(key_digest=game.key_digest).only("body_digest").first()
    if earlier is None:
        return None
    if earlier.body_digest != game.body_digest:
        raise key_reused()
    return Table.read(earlier.id)


def edit_game(*, game_id: UUID, user: User, **settings: Unpack[Settings]) -> Table:
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require_unsealed()
        game = table.game
        changed = {name: value for name, value in settings.items() if getattr(game, name) != value}
        if changed.keys() & FIXED_AT_THE_START:
            table.require("lobby")
            draft = Game(**settings_after(game, settings, user))
            _check_choices(draft, user)
            _check_people_fit(draft, table)
            changed |= {name: getattr(draft, name) for name in (*FIXED_AT_THE_START, "trial")}
        table.set(game, **changed)
        if "turn_seconds" in changed:
            clock.restart_waits(table)
    return table


def add_bot(*, game_id: UUID, user: User) -> Table:
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require("lobby")
        admission.check_free_seat_in_lobby(table)
        seating.seat_character(table, "rival")
    return table


def start_game(*, game_id: UUID, user: User, seed: str | None = None) -> Table:
    """Deal the cards. Only tests give a `seed`: whoever knows it knows every hand."""
    with changing(game_id) as table:
        table.host_seat(user.pk)
        table.require("lobby")
        game, rules = table.game, table.game.rules
        rules.check_seats(game.mode, len(table.seats), game.options)
        table.set(game, decks=_without_withdrawn(game, game.decks, user))
        _deal(table, faces_for(ruleset=game.ruleset, deck_ids=game.decks, user=user), seed=seed)
    return table


def deal_sealed_game(
    *, user: User, game: Game, deck: list[Face], rivals: Sequence[str], judges: Sequence[str], seed: str | None = None
) -> Table:
    """Start an unsaved `game` for one person, who can change nothing about it. The built-in judge rules.

    `rivals` and `judges` are characters' keys. Any further judges that the mode seats are recruited.
    """
    game.version, game.sealed, game.closed, game.llm, game.table_cards = 0, True, True, False, False
    with write_transaction(), refusals.asking_the_rules():
        _check_choices(game, user)
        game.save(force_insert=True)
        table = Change(game, [])
        seating.seat_person(table, user, 0)
        for key in rivals:
            seating.seat_character(table, "rival", key=key)
        _deal(table, deck, seed=seed, judges=judges)
        table.save()
    return table


def _deal(table: Change, deck: list[Face], *, seed: str | None, judges: Sequence[str] = ()) -> None:
    game, rules = table.game, table.game.rules
    seed = seed or secrets.token_hex(16)
    faces = rules.faces(deck, seed)
    players = [cast(SeatKind, seat.kind) for seat in table.seats]
    table_cards.settle_before_the_deal(table)
    dealt = with_table_cards(game, faces)
    outcome = rules.start(mode=game.mode, options=game.options, players=players, faces=dealt, seed=seed)
    keep_faces(game, faces)
    role = PLAYERS[game.ruleset].judge_role if game.ruleset in PLAYERS else "chief"
    named = iter(judges)
    for number in outcome.game.judges:
        seating.seat_character(table, role, key=next(named, ""), rng=Random(f"{seed}/cast/{number}"))
    game.status, game.put_away = "playing", False
    table.record(outcome)


def rematch(*, game_id: UUID, user: User, **settings: Unpack[Settings]) -> Table:
    """A new lobby with the people and AI rivals of a game that is over. Asked for twice, it is the same one."""
    with changing(game_id) as old:
        old.host_seat(user.pk)
        old.require_unsealed()
        old.require(*OVER)
        if following := selectors.standing_rematch(old.game):
            with changing(following.id) as table:
                if not table.game.over:
                    seating.sit(table, user)
            return table
        admission.check_room_for_another_table(user)
        game = Game(
            version=0, **settings_after(old.game, {"closed": False, **settings}, user), **night.following(old.game)
        )
        _check_choices(game, user)
        if "options" not in settings:
            game.options = choices.without_seats(game.ruleset, game.mode, game.options)
        # Whoever was shut out of a rematch that came to nothing is shut out of this one too.
        dropped = old.game.rematch if old.game.rematch and old.game.rematch.codes_changed else None
        game.codes_changed = dropped is not None
        game.save(force_insert=True)
        table = Change(game, [])
        seating.seat_person(table, user, 0)
        for seat in old.people:
            if seat.user and seat.user != user and (not dropped or selectors.has_seat(dropped, seat.user_id)):
                seating.seat_person(table, seat.user, len(table.seats))
        _check_people_fit(game, table)
        rivals = [seat.character for seat in old.seats if seat.kind == "bot" and seat.character]
        for key in rivals[: game.max_seats - len(table.seats)]:
            seating.seat_character(table, "rival", key=key)
        table_cards.carry_over(old, table)
        table.save()
        old.set(old.game, rematch=game)
    return table


def settings_after(game: Game, settings: Settings, host: User) -> dict[str, Any]:
    """A game's settings with some changed. Decks belong to a ruleset and options to a mode, and go with it."""
    after = {name: getattr(game, name) for name in Settings.__annotations__}
    ruleset, mode = settings.get("ruleset", game.ruleset), settings.get("mode", game.mode)
    if ruleset != game.ruleset:
        after["decks"] = None
    if (ruleset, mode) != (game.ruleset, game.mode):
        after["options"] = {}
    after |= settings
    return after | {"decks": _without_withdrawn(game, after["decks"], host)}


def _without_withdrawn(game: Game, decks: list[int] | None, host: User) -> list[int] | None:
    """Leave out a deck that this table chose and can no longer have. With none left it plays the usual one."""
    if not (decks and game.decks):
        return decks
    withdrawn = set(game.decks) - {deck.pk for deck in selectors.decks_left(game, host)}
    return [deck for deck in decks if deck not in withdrawn] or None


def _check_choices(game: Game, user: User) -> None:
    """Refuse what cannot be played, and fill in what follows from the rest."""
    game.options = choices.checked_options(game.ruleset, game.mode, game.options)
    chosen = decks_for(ruleset=game.ruleset, deck_ids=game.decks, user=user) if game.decks else []
    game.trial = any(deck.status == Deck.Status.DRAFT for deck in chosen)


def _check_people_fit(game: Game, table: Table) -> None:
    if len(table.seats) > game.max_seats:
        game.rules.check_seats(game.mode, len(table.seats), game.options)
    if game.trial and len(table.people) > 1:
        raise refusals.invalid("decks", "A draft deck can be played only solo.")
