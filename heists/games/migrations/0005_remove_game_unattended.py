from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0004_sign_earlier_words")]

    operations = [migrations.RemoveField(model_name="game", name="unattended")]
