"""Brings the tables of release 0.1.0 into line with what is now always true."""

from typing import Any

from django.db import migrations
from django.db.models import F

from heists.core.text import printable
from heists.games.policies.names import told_apart

OVER = ("finished", "abandoned")


def fill_in_columns(apps: Any, editor: Any) -> None:
    games, seats = apps.get_model("games", "Game").objects, apps.get_model("games", "Seat").objects
    games.filter(status="paused").update(pause_reason="host")
    games.filter(status="paused", unattended=True).update(pause_reason="missed")
    games.filter(status__in=OVER).update(ended_at=F("updated_at"))
    games.filter(seats__removed=True).update(codes_changed=True)
    seats.filter(kind="human", user=None).update(left=True)


def replace_deleted_hosts(apps: Any, editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.defer("state")
    for game in games.filter(status__in=OVER, seats__number=F("host"), seats__until=None, seats__user=None):
        if heir := game.seats.filter(until=None, user__isnull=False).order_by("-kind", "number").first():
            games.filter(pk=game.pk).update(host=heir.number)
        else:
            games.filter(pk=game.pk).update(replay_code=None)


def tell_names_apart(apps: Any, editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects
    table = None
    names: list[str] = []
    for pk, game, name in list(seats.filter(until=None).order_by("game", "pk").values_list("pk", "game", "name")):
        if game != table:
            table, names = game, []
        names.append(told_apart(name, names))
        if names[-1] != name:
            seats.filter(pk=pk).update(name=names[-1])


def drop_control_characters(apps: Any, editor: Any) -> None:
    for model, field in (("Game", "name"), ("ChatMessage", "text")):
        rows = apps.get_model("games", model).objects
        for pk, text in list(rows.values_list("pk", field)):
            if (safe := printable(text, lines=True)) != text:
                rows.filter(pk=pk).update(**{field: safe})


class Migration(migrations.Migration):
    dependencies = [("games", "0002_pauses_claims_and_erasures")]

    operations = [
        migrations.RunPython(fill_in_columns),
        migrations.RunPython(replace_deleted_hosts),
        migrations.RunPython(tell_names_apart),
        migrations.RunPython(drop_control_characters),
    ]
