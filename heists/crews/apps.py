from django.apps import AppConfig


class CrewsConfig(AppConfig):
    name = "heists.crews"

    def ready(self) -> None:
        from heists.accounts.signals import checking_invite, deleting, exporting
        from heists.crews import reading, services
        from heists.games.signals import game_over

        game_over.connect(services.enrol_players)
        checking_invite.connect(services.admits_a_newcomer)
        deleting.connect(services.forget)
        exporting.connect(reading.export)
