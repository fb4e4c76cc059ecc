from django.apps import AppConfig
from django.core import checks

from heists.core.checks import spa_is_built


class CoreConfig(AppConfig):
    name = "heists.core"

    def ready(self) -> None:
        checks.register(spa_is_built, checks.Tags.staticfiles)
