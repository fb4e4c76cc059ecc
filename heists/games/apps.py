from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "heists.games"

    def ready(self) -> None:
        from heists.core import sweep
        from heists.games import receivers, tasks  # noqa: F401 (they register themselves)

        sweep.register(tasks.queue_due_moves)
        sweep.register(tasks.find_idle_tables, every=600)
