"""What a player can ask about the table that they sit at: who judges it, and what to play."""

from uuid import UUID

from heists.accounts.models import User
from heists.ai import cast, hints
from heists.ai.players import PLAYERS, choose_move, search_move
from heists.ai.turn import turn_for
from heists.core import cpu
from heists.games import refusals
from heists.games.reading.history import History
from heists.games.storage.loading import Table
from heists.judging.services import builtin_judge
from heists.solo import career, daily
from heists.solo.responses import Briefing, CharacterView, HintView


def briefing_for(*, user: User, game_id: UUID) -> Briefing:
    table = Table.read(game_id)
    table.seat_of(user.pk)
    day, job = user.dailies.filter(game_id=game_id).first(), user.jobs.filter(game_id=game_id).first()
    return Briefing(
        characters=[CharacterView.of(key) for key in _judges(table)],
        daily=daily.daily_view(user, day.date) if day else None,
        job=career.career_of(user).get(job.job) if job else None,
        stars=job.stars if job else 0,
    )


def hint_for(*, user: User, game_id: UUID) -> HintView:
    """What the AI would play from this seat's view, with no answer key and with dice that are not the game's."""
    table = Table.read(game_id)
    game, seat = table.game, table.seat_of(user.pk)
    table.require("playing")
    if len(table.people) > 1:
        raise refusals.not_now("Hints are for playing alone, since they would be unfair to the others.")
    if game.options.get("notebook") is False:
        raise refusals.not_now("This game is played from memory, so it has no hints.")
    if not seat.waiting or game.ruleset not in PLAYERS:
        raise refusals.not_now("There is nothing for you to decide right now.")
    player, history = PLAYERS[game.ruleset], History(game, seat.number)
    rows = list(history.entries().filter(number__lte=game.log_number).reverse()[: player.log_entries])
    log = [history.as_entry(row) for row in reversed(rows)]
    turn = turn_for(game.rules, table.play, seat.number, log=log, seed=f"hint/{game.step}").as_printed()
    move = cpu.run(search_move, turn) if player.heavy else choose_move(turn, builtin_judge())
    judges = [cast.character(one.character) for one in table.seats if one.kind == "judge"]
    hint = hints.put_into_words(turn, move, names=[one.name for one in table.seats], judges=judges)
    return HintView(game.step, hint.lines, hint.cards)


def _judges(table: Table) -> list[str]:
    return [seat.character for seat in table.seats if seat.kind == "judge"]
