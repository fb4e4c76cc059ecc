from django.apps import AppConfig

from heists.core import sweep
from heists.core.signals import worker_starting


class JudgingConfig(AppConfig):
    name = "heists.judging"

    def ready(self) -> None:
        from heists.judging.ledger import forget_old_calls

        worker_starting.connect(_warm_up)
        sweep.register(forget_old_calls, every=3600)


def _warm_up(**kwargs: object) -> None:
    """Load what the judges need now, and not within the time limit of a first ruling."""
    from heists.judging.asking import configured_model, warm_up_in_background
    from heists.judging.services import llm_enabled, reader_loader

    reader_loader()
    if llm_enabled():
        configured_model()
        warm_up_in_background()
