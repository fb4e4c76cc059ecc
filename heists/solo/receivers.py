"""Solo play's part in a game's end and in an account's download. Its rows are deleted with the account."""

from uuid import UUID

import msgspec
from django.dispatch import receiver

from heists.accounts.models import User
from heists.accounts.signals import exporting
from heists.games.signals import game_over
from heists.solo import career, daily, scrapbook


@receiver(game_over)
def note_result(*, game_id: UUID, user_ids: list[int], **kwargs: object) -> None:
    if len(user_ids) == 1:
        daily.note_result(game_id=game_id)
        career.note_result(game_id=game_id)


@receiver(exporting)
def export_solo_play(*, user: User, **kwargs: object) -> dict[str, object]:
    sections = {
        "scrapbook": scrapbook.pages(scrapbook.clippings_of(user)),
        "record": scrapbook.record_of(user),
        "daily": list(user.dailies.order_by("date").values("date", "game", "points", "shown")),
        "career": list(user.jobs.order_by("pk").values("job", "game", "stars")),
    }
    return {name: msgspec.to_builtins(section) for name, section in sections.items()}
