from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "heists.games"

    def ready(self) -> None:
        from heists.core import sweep
        from heists.games import receivers, tasks, waking  # noqa: F401 (they register themselves)

        sweep.register(waking.wake_all_due)
        sweep.register(tasks.find_idle_tables, every=600)
