from django.apps import AppConfig
from django.db.models.signals import post_migrate

from heists.core import sweep


class DecksConfig(AppConfig):
    name = "heists.decks"
    verbose_name = "Decks and cards"

    def ready(self) -> None:
        from heists.decks import receivers  # noqa: F401 (importing connects them)
        from heists.decks.curators import set_up_curators
        from heists.decks.services.play import add_up_uses

        post_migrate.connect(set_up_curators, sender=self)
        sweep.register(add_up_uses, every=5)
