from django.conf import settings
from django.db import models

from heists.games.models import Game, Seat


class DailyDeck(models.Model):
    """The cards as the day's first player found them, so that a curator's edit at noon changes nobody's deal."""

    date = models.DateField(primary_key=True)
    faces = models.TextField()

    def __str__(self) -> str:
        return str(self.date)


class DailyTry(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="dailies", db_index=False)
    date = models.DateField(db_index=True)
    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="+")
    points = models.IntegerField(null=True, help_text="Null until the game is finished.")
    played_out = models.BooleanField(default=False, help_text="It was finished, and not by being ended early.")
    shown = models.BooleanField(default=False, help_text="Others who have finished may read its winning pitches.")
    taken_down = models.BooleanField(default=False, help_text="Staff have stopped the showing, for good.")

    class Meta:
        verbose_name = "daily pitch"
        verbose_name_plural = "daily pitches"
        constraints = [models.UniqueConstraint(fields=["user", "date"], name="one_try_a_day")]

    def __str__(self) -> str:
        return str(self.date)


class JobTry(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="jobs")
    job = models.CharField(max_length=40, help_text="Its key in jobs.toml.")
    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="+")
    stars = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.job


class Clipping(models.Model):
    """Where a kept pitch is in a log. Nothing is copied, so the name and words of someone erased go from here too."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="clippings")
    seat = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="+", db_index=False)
    entry = models.PositiveIntegerField(help_text="The verdict's log number.")
    place = models.PositiveSmallIntegerField(help_text="Among the plays that it rules on.")

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["seat", "entry", "place"], name="one_clipping_to_a_pitch")]

    def __str__(self) -> str:
        return f"{self.entry}.{self.place}"
