from django.apps import AppConfig
from django.db.models.signals import post_migrate

from heists.core import signals, sweep


def _load_shipped_decks(**kwargs: object) -> None:
    from heists.decks.services import load_shipped_decks

    load_shipped_decks()


class DecksConfig(AppConfig):
    name = "heists.decks"
    verbose_name = "Decks and cards"

    def ready(self) -> None:
        from heists.decks.curators import set_up_curators
        from heists.decks.services.play import add_up_uses

        post_migrate.connect(set_up_curators, sender=self)
        signals.database_ready.connect(_load_shipped_decks)
        sweep.register(add_up_uses, every=5)
