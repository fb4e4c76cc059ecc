from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "heists.accounts"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_out

        from heists.accounts.api import schema  # noqa: F401 (registers the security schemes)
        from heists.accounts.services import outbox, sessions
        from heists.core import sweep

        user_logged_out.connect(sessions.close_sockets_on_logout)
        sweep.register(sessions.clear_expired, every=3600)
        sweep.register(outbox.queue_due, every=5)
