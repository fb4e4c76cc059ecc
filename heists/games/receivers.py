"""The tables' part in an account's life."""

from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from heists.games.codes import as_invite_code
from heists.games.models import OPEN, Game
from heists.games.services import people


@receiver(signals.checking_invite)
def admit_with_an_invite(*, code: str, **kwargs: object) -> bool:
    return Game.objects.filter(invite_code=as_invite_code(code), status__in=OPEN, closed=False, trial=False).exists()


@receiver(signals.profile_changed)
def show_new_profile(*, user: User, **kwargs: object) -> None:
    people.copy_profile(user=user)


@receiver(signals.exporting)
def export_games(*, user: User, **kwargs: object) -> dict[str, object]:
    return people.export(user=user)


@receiver(signals.deleting)
def leave_no_name_behind(*, user: User, **kwargs: object) -> None:
    people.forget(user=user)
