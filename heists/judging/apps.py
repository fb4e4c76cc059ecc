from django.apps import AppConfig

from heists.core.signals import worker_starting


class JudgingConfig(AppConfig):
    name = "heists.judging"

    def ready(self) -> None:
        worker_starting.connect(_warm_up)


def _warm_up(**kwargs: object) -> None:
    from heists.judging.services import reader_loader

    reader_loader()
