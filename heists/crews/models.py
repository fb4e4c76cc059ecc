from django.conf import settings
from django.db import models
from django.db.models import QuerySet

from heists.accounts.models import User
from heists.games.codes import new_link_code
from heists.games.models import MAX_TABLE_NAME, OPEN, Game, Seat
from heists.games.storage.night import games_of_nights

NAMELESS = "The crew"


class Crew(models.Model):
    """It stores no results and no one's name. Both are read from its games, so an erasure there holds here."""

    code = models.CharField(max_length=12, unique=True, default=new_link_code)
    name = models.CharField(max_length=MAX_TABLE_NAME)
    founder = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, related_name="+")
    people = models.ManyToManyField(settings.AUTH_USER_MODEL, through="Member", related_name="crews")

    def __str__(self) -> str:
        return self.name

    def games(self) -> QuerySet[Game]:
        """The latest first."""
        firsts = list(self.nights.values_list("pk", flat=True))
        return games_of_nights(firsts).defer("state").order_by("-created_at", "-night_place")

    def latest_game(self) -> Game:
        return self.games()[0]

    def open_table(self) -> Game | None:
        return self.games().filter(status__in=OPEN, put_away=False).first()

    def removals(self) -> QuerySet[Seat]:
        return Seat.objects.filter(game__in=self.games(), removed=True)

    def members(self) -> QuerySet[User]:
        """The longest-standing first. Whoever is removed from one of its tables is out of the crew."""
        removed = self.removals().exclude(user=None).values("user")
        return User.objects.filter(memberships__crew=self).exclude(pk__in=removed).order_by("memberships__pk")

    def lets_in(self, user_id: int | None) -> bool:
        """Someone who was removed still has the link, so from then on it is for members alone."""
        return not self.removals().exists() or self.members().filter(pk=user_id or 0).exists()


class Member(models.Model):
    crew = models.ForeignKey(Crew, on_delete=models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["crew", "user"], name="a_member_once")]

    def __str__(self) -> str:
        return f"{self.user} of {self.crew}"


class CrewNight(models.Model):
    """A game and all its rematches count for one crew."""

    first_game = models.OneToOneField(Game, on_delete=models.CASCADE, primary_key=True, related_name="+")
    crew = models.ForeignKey(Crew, on_delete=models.CASCADE, related_name="nights")

    def __str__(self) -> str:
        return f"A night of {self.crew}"
