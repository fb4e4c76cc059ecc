from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "heists.notifications"

    def ready(self) -> None:
        from heists.accounts.signals import exporting
        from heists.core import sweep
        from heists.games.signals import game_over, game_paused
        from heists.notifications import finding, services, tasks, timing

        game_over.connect(finding.note_game_over)
        game_paused.connect(finding.note_pause)
        exporting.connect(services.export)
        sweep.register(finding.note_waits, every=timing.ALL_WAITS_EVERY.total_seconds())
        sweep.register(tasks.find_and_send, every=5)
        sweep.register(finding.forget_ended_waits, every=3600)
