"""The pitches that today's heist shows to strangers, so that staff can take some down. It lists no others."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from heists.rules.engine import counted
from heists.solo import daily
from heists.solo.models import DailyTry


@admin.register(DailyTry)
class DailyPitchAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("user", "points", "pitches")
    list_display_links = None
    list_select_related = ("user",)
    list_per_page = 3 * daily.PLAYERS_SHOWN
    actions = ("take_down",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyTry]:
        return daily.on_show()

    def pitches(self, attempt: DailyTry) -> str:
        return format_html_join("", "<p>{}</p>", ((pitch.text,) for pitch in daily.pitches_to_show(attempt)))

    @admin.action(description="Take these pitches down", permissions=["take_down"])
    def take_down(self, request: HttpRequest, queryset: QuerySet[DailyTry]) -> None:
        people = counted(daily.take_down(attempts=queryset), "player", "players")
        self.message_user(request, f"Took down today’s pitches of {people}.")

    def has_take_down_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: DailyTry | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: DailyTry | None = None) -> bool:
        return False
