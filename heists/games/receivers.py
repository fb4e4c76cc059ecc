"""The tables' part in an account's life, and the AI's cue."""

from django.dispatch import receiver

from heists.accounts import signals
from heists.accounts.models import User
from heists.games import tasks
from heists.games.reading.audience import votes_of
from heists.games.reading.export import games_of
from heists.games.services import account_changes
from heists.games.signals import table_changed
from heists.games.storage.by_code import invited_game
from heists.games.storage.loading import Table


@receiver(signals.checking_invite)
def admit_with_an_invite(*, code: str, **kwargs: object) -> bool:
    game = invited_game(code, user_id=None)
    return game is not None and not (game.over or game.closed or game.trial)


@receiver(signals.profile_changed)
def show_new_profile(*, user: User, **kwargs: object) -> None:
    account_changes.copy_profile(user=user)


@receiver(signals.guest_signing_in)
def bring_solo_games(*, guest: User, user: User, **kwargs: object) -> None:
    account_changes.move_solo_games(guest=guest, user=user)


@receiver(signals.exporting)
def export_games(*, user: User, **kwargs: object) -> dict[str, object]:
    return {"games": games_of(user), "audience_votes": votes_of(user)}


@receiver(signals.deleting)
def leave_no_name_behind(*, user: User, **kwargs: object) -> None:
    account_changes.forget(user=user)


@receiver(table_changed)
def cue_the_ai(*, table: Table, **kwargs: object) -> None:
    tasks.queue_ai_moves(table)
