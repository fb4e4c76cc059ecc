"""What the sockets are told after a commit. Nothing is built for a group with no listener."""

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import msgspec

from heists.core import live
from heists.games import refusals
from heists.games.models import Seat
from heists.games.reading.game_view import encoded_view, shared_view, summary_for
from heists.games.responses import GamesMessage, GoneMessage, GoneReason, TableMessage
from heists.games.storage.loading import Table

logger = logging.getLogger(__name__)

_builder = ThreadPoolExecutor(1, thread_name_prefix="views")

_FAREWELLS: dict[GoneReason, str] = {
    "left": refusals.LEFT,
    "removed": refusals.REMOVED,
    "seat_moved": "The host moved your seat to another browser.",
    "link_changed": "This table has a new link. Ask the host for it.",
}


def player_group(game_id: UUID, user_id: int | None) -> str:
    # By person and not by seat, because seats are renumbered in the lobby and change hands in play.
    return f"game.{game_id.hex}.{user_id}"


def watch_group(code: str) -> str:
    # By code, so that a socket which missed its closing hears no more once the code has changed.
    return f"watch.{code}"


def presence_group(game_id: UUID) -> str:
    return f"presence.{game_id.hex}"


def games_group(user_id: int | None) -> str:
    return f"games.{user_id}"


def as_text(message: TableMessage | GamesMessage) -> str:
    return msgspec.json.encode(message).decode()


def view_message(table: Table, seat: Seat | None) -> str:
    """A `ViewMessage`, put together around the view that is already encoded."""
    return f'{{"type":"view","view":{encoded_view(table, seat).decode()}}}'


def build_ahead(table: Table) -> None:
    """Just before a commit: another thread builds the views while this one waits for the disk. It sends nothing.

    That thread could not see what is uncommitted, so it is given only views that take no query.
    """
    if table.game.status == "playing" and not shared_view(table).llm:
        _builder.submit(_build_views, table)


def _build_views(table: Table) -> None:
    views, _ = _audience(table)
    for group in live.listened_to(*views):
        encoded_view(table, views[group])


def changes(tables: Iterable[Table]) -> None:
    audiences = [(table, *_audience(table)) for table in tables]
    heard = set(live.listened_to(*(group for _, views, lists in audiences for group in (*views, *lists))))
    live.publish_all(news for table, views, lists in audiences for news in _news(table, views, lists, heard))


def departure(game_id: UUID, user_id: int | None, reason: GoneReason) -> None:
    _close(player_group(game_id, user_id), reason)
    live.publish(games_group(user_id), as_text(GamesMessage(games=[], gone=[game_id])))


def dead_watch_code(code: str) -> None:
    _close(watch_group(code), "link_changed")


def _close(group: str, reason: GoneReason) -> None:
    live.close(group, code=4404, farewell=as_text(GoneMessage(reason, _FAREWELLS[reason])))


def _audience(table: Table) -> tuple[dict[str, Seat | None], dict[str, Seat]]:
    """The groups that are sent a view, and those that are sent a line for their list of games."""
    people = table.viewers
    views = {player_group(table.game.id, seat.user_id): seat for seat in people}
    return {**views, watch_group(table.game.watch_code): None}, {games_group(seat.user_id): seat for seat in people}


def _news(
    table: Table, views: dict[str, Seat | None], lists: dict[str, Seat], heard: set[str]
) -> Iterator[tuple[str, str]]:
    try:
        for group, viewer in views.items():
            if group in heard:
                yield group, view_message(table, viewer)
        for group, seat in lists.items():
            if group in heard:
                yield group, as_text(GamesMessage(games=[summary_for(table, seat)], gone=[]))
    except Exception:  # The other tables of the same commit must still be told.
        logger.exception("A change to game %s was saved but not announced.", table.game.id)


def talk(table: Table, message: TableMessage, *, team: list[int] | None = None) -> None:
    """Tell the whole table and its spectators, or one team alone."""
    text = as_text(message)
    for seat in table.viewers:
        if team is None or seat.number in team:
            live.publish(player_group(table.game.id, seat.user_id), text)
    if team is None:
        live.publish(watch_group(table.game.watch_code), text)
