from django.conf import settings
from django.db import models

from heists.games.codes import new_link_code
from heists.games.models import MAX_TABLE_NAME


class KeptVariant(models.Model):
    """A table copies its name and options, so no change here can touch a game."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="variants", db_index=False
    )
    code = models.CharField(max_length=12, unique=True, default=new_link_code)
    name = models.CharField(max_length=MAX_TABLE_NAME)
    ruleset = models.CharField(max_length=40)
    mode = models.CharField(max_length=40)
    options = models.JSONField(default=dict)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_variant_to_a_name")]

    def __str__(self) -> str:
        return self.name
