from django.apps.registry import Apps
from django.db import migrations

MAX_GAMES = 100


def gather_nights(apps: Apps, _: object) -> None:
    games = apps.get_model("games", "Game").objects
    rematches = dict(games.exclude(rematch=None).values_list("pk", "rematch"))
    for start in rematches.keys() - set(rematches.values()):
        game, first, place = start, start, 0
        while following := rematches.get(game):
            game, place = following, (place + 1) % MAX_GAMES
            if place:
                games.filter(pk=game).update(night=first, night_place=place)
            else:
                first = game


class Migration(migrations.Migration):
    dependencies = [("games", "0009_nights")]

    operations = [migrations.RunPython(gather_nights, migrations.RunPython.noop)]
