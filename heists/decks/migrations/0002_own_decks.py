import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import heists.decks.cells
import heists.decks.models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="card",
            name="drawing",
            field=models.JSONField(editable=False, help_text="The strokes that its author drew at a table.", null=True),
        ),
        migrations.AddField(
            model_name="card",
            name="key",
            field=models.CharField(
                default=heists.decks.cells.new_key, editable=False, help_text="An export's `id`.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="offered_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="offered_from",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="offers",
                to="decks.deck",
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="owner",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="decks",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="share_code",
            field=models.CharField(blank=True, editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="flag",
            name="kind",
            field=models.CharField(blank=True, choices=heists.decks.models.kind_choices, max_length=20),
        ),
        migrations.AddField(
            model_name="flag",
            name="text",
            field=models.CharField(blank=True, max_length=240),
        ),
        migrations.AddField(
            model_name="flag",
            name="title",
            field=models.CharField(blank=True, max_length=140),
        ),
        migrations.AlterField(
            model_name="blank",
            name="title",
            field=models.CharField(max_length=140),
        ),
        migrations.AlterField(
            model_name="card",
            name="title",
            field=models.CharField(max_length=140),
        ),
        migrations.AlterField(
            model_name="deck",
            name="status",
            field=models.CharField(
                choices=[
                    ("draft", "Draft"),
                    ("published", "Published"),
                    ("retired", "Retired"),
                    ("private", "Private"),
                ],
                default="draft",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="flag",
            name="card",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="flags",
                to="decks.card",
            ),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("share_code", ""), _negated=True), fields=("share_code",), name="one_deck_a_link"
            ),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.CheckConstraint(
                condition=models.Q(("owner", None), ("status", "private"), _connector="XOR"),
                name="private_if_and_only_if_owned",
            ),
        ),
    ]
