"""Solo play's part in a game's end, a guest's sign-in and a download. Its rows are deleted with the account."""

from uuid import UUID

import msgspec
from django.dispatch import receiver

from heists.accounts.models import User
from heists.accounts.signals import exporting, guest_signing_in
from heists.games.signals import game_over
from heists.solo import career, daily, scrapbook


@receiver(game_over)
def note_result(*, game_id: UUID, user_ids: list[int], **kwargs: object) -> None:
    if len(user_ids) == 1:
        daily.note_result(game_id=game_id)
        career.note_result(game_id=game_id)


@receiver(guest_signing_in)
def bring_progress(*, guest: User, user: User, **kwargs: object) -> None:
    """There is one try a day, so on a day when both had one, the account's stands."""
    guest.dailies.filter(date__in=user.dailies.values("date")).delete()
    for rows in (guest.dailies, guest.jobs, guest.clippings):
        rows.update(user=user)


@receiver(exporting)
def export_solo_play(*, user: User, **kwargs: object) -> dict[str, object]:
    sections = {
        "scrapbook": scrapbook.pages(scrapbook.clippings_of(user)),
        "record": scrapbook.record_of(user),
        "daily": list(user.dailies.order_by("date").values("date", "game", "points", "shown")),
        "career": list(user.jobs.order_by("pk").values("job", "game", "stars")),
    }
    return {name: msgspec.to_builtins(section) for name, section in sections.items()}
