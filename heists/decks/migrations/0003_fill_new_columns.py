"""Apart from the schema's changes, because PostgreSQL takes only one or the other in a transaction."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Greatest

from heists.decks.cells import new_key


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    cards = apps.get_model("decks", "Card").objects.using(schema_editor.connection.alias)
    flags = apps.get_model("decks", "Flag").objects.using(schema_editor.connection.alias)
    # A new column's default is worked out once, so every card has the same key.
    keyed = [cards.model(pk=pk, key=new_key()) for pk in cards.values_list("pk", flat=True)]
    cards.bulk_update(keyed, ["key"], batch_size=200)
    # A card that was swapped into a hand was not counted as dealt.
    cards.update(dealt=Greatest("dealt", "played", "won"), played=Greatest("played", "won"))
    flagged = cards.filter(pk=OuterRef("card"))
    flags.update(**{column: Subquery(flagged.values(column)) for column in ("kind", "title", "text")})


class Migration(migrations.Migration):
    dependencies = [("decks", "0002_own_decks")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
