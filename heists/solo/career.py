"""A player's way through the jobs."""

from uuid import UUID

from django.db.models import Max

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.decks.selectors import faces_for
from heists.games.models import OPEN, Game
from heists.games.policies import admission
from heists.games.services import lobby
from heists.games.storage.loading import Table
from heists.rules.engine import END
from heists.solo.jobs import JOBS
from heists.solo.models import JobTry
from heists.solo.responses import CharacterView, JobView

OPEN_AT_FIRST = 2
"""Each job with a star opens one more. With two to choose from, no single job can hold a player up."""


def career_of(user: User) -> dict[str, JobView]:
    tries = user.jobs.filter(job__in=JOBS)
    best = dict(tries.values_list("job").annotate(Max("stars")))
    under_way = dict(tries.filter(game__status__in=OPEN).order_by("pk").values_list("job", "game"))
    reach = OPEN_AT_FIRST + sum(map(bool, best.values()))
    return {
        job.key: JobView(
            key=job.key,
            ruleset=job.ruleset,
            mode=job.mode,
            chief=CharacterView.of(job.chief),
            title=job.title,
            story=job.story,
            twist=job.twist,
            goals=[goal.tell(job.unit) for goal in job.goals],
            lessons=job.lessons,
            open=place < reach or job.key in best,
            stars=best.get(job.key, 0),
            game=under_way.get(job.key),
        )
        for place, job in enumerate(JOBS.values())
    }


def start_job(*, user: User, key: str) -> Table:
    if key not in JOBS:
        raise Problem(404, "not_found", "The career has no such job.")
    if not career_of(user)[key].open:
        raise Problem(409, "job_not_open", "This job is not open yet. Each job that earns a star opens another.")
    job = JOBS[key]
    rivals, judges = job.lineup()
    deck = job.deck(faces_for(ruleset=job.ruleset, deck_ids=None, user=None))
    with write_transaction():
        admission.check_room_for_another_table(user)
        game = Game(ruleset=job.ruleset, mode=job.mode, options=job.options, name=job.title)
        table = lobby.deal_sealed_game(user=user, game=game, deck=deck, rivals=rivals, judges=judges)
        JobTry.objects.create(user=user, job=key, game=game)
    return table


def note_result(*, game_id: UUID) -> None:
    """Ending a game while ahead earns nothing."""
    attempt = JobTry.objects.filter(game_id=game_id, job__in=JOBS).first()
    if attempt and not attempt.game.log.filter(action=END).exists():
        attempt.stars = JOBS[attempt.job].stars(Table.read(game_id).play.state)
        attempt.save()
