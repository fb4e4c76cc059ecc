"""A table as one viewer may see it. Each view is built up from what they may know."""

from typing import cast

import msgspec
from msgspec.structs import replace

from heists.ai import cast as characters
from heists.ai.players import PLAYERS
from heists.games.models import Game, PauseReason, Seat, Status
from heists.games.reading.audience import ballot, crowd_choices
from heists.games.reading.history import STAND_IN_NAME
from heists.games.reading.night import next_games, scoreboard
from heists.games.responses import GameSummary, GameView, Pause, Rematch, SeatClaim, SeatView
from heists.games.storage.loading import Table
from heists.games.storage.selectors import decks_left, readable_by, rematch_of
from heists.judging.ledger import trouble_at
from heists.judging.services import llm_enabled
from heists.rules.engine import STAND_IN, SeatKind


def llm_available(ruleset: str) -> bool:
    """Whether the server has an LLM, and this game's AI ever asks a judge."""
    player = PLAYERS.get(ruleset)
    return llm_enabled() and player is not None and not player.heavy


def uses_llm(game: Game) -> bool:
    return game.llm and llm_available(game.ruleset)


def seat_views(table: Table) -> list[SeatView]:
    return [
        SeatView(
            seat=seat.number,
            name=seat.name,
            kind=cast(SeatKind, seat.kind),
            points=seat.points,
            due_at=seat.due_at if seat.waiting else None,
            avatar=seat.avatar,
            blurb=characters.character(seat.character).blurb if seat.character else "",
            stand_in=seat.kind == "bot" and not seat.character,
            kept=seat.kept,
        )
        for seat in table.seats
    ]


def authors(table: Table) -> dict[int, str]:
    return {STAND_IN: STAND_IN_NAME} | {seat.pk: seat.name for seat in table.earlier_holders}


def view_for(table: Table, seat: Seat | None) -> GameView:
    """The view of the person in `seat`, or of a spectator."""
    game, rules = table.game, table.game.rules
    shared = shared_view(table)
    play = table.play if table.started else None
    if seat is None:
        return replace(shared, table=rules.view(play, None) if play else None, rematch=_rematch(game, None))
    hosting = seat.number == game.host
    return replace(
        shared,
        invite_code=game.invite_code,
        you=seat.number,
        left=not seat.present,
        claims=_claims(table) if hosting and not game.over else [],
        table=rules.view(play, seat.number) if play else None,
        actions=rules.legal_actions(play, seat.number, hosting=hosting) if play and game.status == "playing" else [],
        seen=seat.seen,
        missed=seat.missed,
        team=rules.team(play, seat.number) if play else [],
        delegates=seat.delegates,
        llm_trouble=trouble_at(game.id) if shared.llm and hosting and not game.over else None,
        rematch=_rematch(game, seat),
    )


def shared_view(table: Table) -> GameView:
    """What every viewer may know. A change builds a view for each listener, and they all start from this."""
    if table.shared_view is None or table.shared_view.version != table.game.version:
        table.shared_view = _read_shared_view(table)
    return table.shared_view


def _read_shared_view(table: Table) -> GameView:
    game, rules, mode = table.game, table.game.rules, table.game.mode_rules
    allowed = mode.seat_range(game.options)
    available = llm_available(game.ruleset)
    return GameView(
        id=game.id,
        ruleset=game.ruleset,
        mode=game.mode,
        variant=mode.describe(),
        name=game.name,
        status=cast(Status, game.status),
        invite_code=game.invite_code if game.show_invite else None,
        watch_code=game.watch_code,
        version=game.version,
        step=game.step,
        phase=table.play.state.phase if table.started else "lobby",
        you=None,
        left=False,
        host=game.host,
        host_since=game.host_since,
        waiting_on=table.waiting_on,
        winners=table.winners,
        seats=seat_views(table),
        authors=authors(table),
        claims=[],
        table=None,
        actions=[],
        log_number=game.log_number,
        seen=0,
        erasures=game.erasures,
        missed=0,
        team=[],
        delegates=False,
        options=game.options,
        decks=game.decks,
        deck_names=_deck_names(table) if game.decks and game.status == "lobby" else [],
        turn_seconds=game.turn_seconds,
        min_seats=allowed[0],
        max_seats=allowed[-1],
        closed=game.closed or game.trial,
        sealed=game.sealed,
        show_invite=bool(game.show_invite),
        show_invite_chosen=game.show_invite is not None,
        table_cards=game.table_cards,
        card_kinds=rules.writable_kinds(game.mode, game.options),
        cards_revision=game.cards_revision,
        audience=ballot(table),
        audience_votes=game.audience_votes if rules.has_contests and not game.sealed else None,
        crowd_waiting=game.crowd_waiting,
        crowd=crowd_choices(table),
        pause=Pause(cast(PauseReason, game.pause_reason), game.paused_by) if game.status == "paused" else None,
        unattended=game.unattended,
        put_away=game.put_away,
        llm=available and game.llm,
        llm_available=available,
        llm_trouble=None,
        night=scoreboard(table),
        next_games=next_games(table),
        rematch=None,
        replay_code=game.replay_code,
    )


def _deck_names(table: Table) -> list[str]:
    return [deck.name for deck in decks_left(table.game, table.seats[table.game.host].user)]


def _claims(table: Table) -> list[SeatClaim]:
    return [SeatClaim(seat.claimant_id, seat.number, seat.claimant_name) for seat in table.seats if seat.claimant_id]


def _rematch(game: Game, seat: Seat | None) -> Rematch | None:
    following = rematch_of(game, seat.user_id if seat else None)
    if following is None:
        return None
    seated = seat is not None and readable_by(seat.user_id).filter(game=following).exists()
    return Rematch(following.id, following.watch_code, seated, following.invite_code if seat else None)


def encoded_view(table: Table, seat: Seat | None) -> bytes:
    number = seat.number if seat else None
    if number not in table.encoded_views:
        table.encoded_views[number] = msgspec.json.encode(view_for(table, seat))
    return table.encoded_views[number]


def summary_for(table: Table, seat: Seat) -> GameSummary:
    """Built from the rows alone: a list of games decodes no snapshot."""
    game = table.game
    awaited = seat.waiting and seat.present
    return GameSummary(
        id=game.id,
        ruleset=game.ruleset,
        mode=game.mode,
        name=game.name,
        status=cast(Status, game.status),
        put_away=game.put_away,
        version=game.version,
        you=seat.number,
        host=game.host,
        waiting_on=table.waiting_on,
        winners=table.winners,
        seats=seat_views(table),
        asks=seat.asks if awaited else None,
        waiting_since=seat.waiting_since if awaited else None,
        due_at=seat.due_at if awaited else None,
        turn_seconds=game.turn_seconds,
        log_number=game.log_number,
        seen=seat.seen,
        updated_at=game.updated_at,
    )
