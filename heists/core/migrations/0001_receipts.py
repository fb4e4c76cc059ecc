import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key_digest", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("body_digest", models.CharField(max_length=32)),
                ("result", models.CharField(help_text="The id of what the request made or changed.", max_length=36)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
    ]
