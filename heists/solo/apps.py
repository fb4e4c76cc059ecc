from django.apps import AppConfig


class SoloConfig(AppConfig):
    name = "heists.solo"

    def ready(self) -> None:
        from heists.solo import receivers  # noqa: F401
