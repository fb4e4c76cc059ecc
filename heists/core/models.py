from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """A request that was carried out under an Idempotency-Key. It holds no words, so an erasure finds nothing here."""

    key_digest = models.CharField(max_length=32, primary_key=True)
    body_digest = models.CharField(max_length=32)
    result = models.CharField(max_length=36, help_text="The id of what the request made or changed.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key_digest
