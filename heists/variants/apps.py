from django.apps import AppConfig


class VariantsConfig(AppConfig):
    name = "heists.variants"

    def ready(self) -> None:
        from heists.accounts.signals import exporting
        from heists.variants import services

        exporting.connect(services.export)
