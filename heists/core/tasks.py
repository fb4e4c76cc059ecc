from celery import shared_task

from heists.core import sweep


@shared_task
def run_sweep() -> None:
    sweep.run()
