"""What the sockets are told after a commit. Nothing is built for a group with no listener."""

from collections.abc import Iterator
from uuid import UUID

import msgspec

from heists.core import live
from heists.games import refusals
from heists.games.models import Seat
from heists.games.reading.game_view import encoded_view, summary_for
from heists.games.responses import GamesMessage, GoneMessage, GoneReason, TableMessage
from heists.games.storage.loading import Table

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


def change(table: Table) -> None:
    live.publish_all(_news(table))


def departure(game_id: UUID, user_id: int | None, reason: GoneReason) -> None:
    _close(player_group(game_id, user_id), reason)
    live.publish(games_group(user_id), as_text(GamesMessage(games=[], gone=[game_id])))


def dead_watch_code(code: str) -> None:
    _close(watch_group(code), "link_changed")


def _close(group: str, reason: GoneReason) -> None:
    live.close(group, code=4404, farewell=as_text(GoneMessage(reason, _FAREWELLS[reason])))


def _news(table: Table) -> Iterator[tuple[str, str]]:
    game_id, people = table.game.id, table.viewers
    for seat in people:
        if live.is_listening(group := player_group(game_id, seat.user_id)):
            yield group, view_message(table, seat)
    if live.is_listening(group := watch_group(table.game.watch_code)):
        yield group, view_message(table, None)
    for seat in people:
        if live.is_listening(group := games_group(seat.user_id)):
            yield group, as_text(GamesMessage(games=[summary_for(table, seat)], gone=[]))


def talk(table: Table, message: TableMessage, *, team: list[int] | None = None) -> None:
    """Tell the whole table and its spectators, or one team alone."""
    text = as_text(message)
    for seat in table.viewers:
        if team is None or seat.number in team:
            live.publish(player_group(table.game.id, seat.user_id), text)
    if team is None:
        live.publish(watch_group(table.game.watch_code), text)
