from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solo", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="dailytry",
            options={"verbose_name": "daily pitch", "verbose_name_plural": "daily pitches"},
        ),
        migrations.AddField(
            model_name="dailytry",
            name="taken_down",
            field=models.BooleanField(default=False, help_text="Staff have stopped the showing, for good."),
        ),
    ]
