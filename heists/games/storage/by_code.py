"""Finding a table by one of its codes, for a caller who may be guessing.

Each look-up checks the code again on the table that it read. Otherwise a request that crossed a removal would be shown
the new codes.
"""

from heists.core import throttles
from heists.games import refusals
from heists.games.codes import as_invite_code
from heists.games.models import Game
from heists.games.storage import prepared_sql, selectors
from heists.games.storage.loading import Table


def watched_table(code: str, *, guesser: str) -> Table:
    table = Table.read(watched_game(code, guesser=guesser).id)
    if table.game.watch_code != code:
        raise refusals.no_such_code()
    return table


def watched_game(code: str, *, guesser: str) -> Game:
    return _linked(prepared_sql.read_watched_game(code), guesser)


def replayed_game(code: str, *, guesser: str) -> Game:
    return _linked(Game.objects.defer("state").filter(sealed=False, replay_code=code).first(), guesser)


def invited_table(code: str, *, user_id: int | None, guesser: str) -> Table:
    """The right code gets in after any number of slips. Only a flood of wrong ones shuts out their whole address.

    An invite is short enough to type, so without that ceiling it could be guessed.
    """
    throttles.check("invite_flood", guesser)
    game = invited_game(code, user_id=user_id)
    if game is None:
        throttles.count("invite_flood", guesser)
        throttles.spend("invite_guess", guesser)
        raise refusals.no_such_code()
    table = Table.read(game.id)
    if table.game.invite_code != game.invite_code:
        raise refusals.no_such_code()
    return table


def invited_game(code: str, *, user_id: int | None) -> Game | None:
    """One invite lasts the evening: it leads on from a game that is over to its latest rematch."""
    game = Game.objects.defer("state").filter(sealed=False, invite_code=as_invite_code(code)).first()
    while game and (following := selectors.rematch_of(game, user_id)) and not selectors.was_removed(game, user_id):
        game = following
    return game


def _linked(game: Game | None, guesser: str) -> Game:
    """These codes are too long to guess, so the right one is never refused."""
    if game is None:
        throttles.spend("invite_guess", guesser)
        raise refusals.no_such_code()
    return game
