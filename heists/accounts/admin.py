from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html

from heists.accounts import links, signals
from heists.accounts.models import User
from heists.accounts.services import guesses, profiles, tokens
from heists.core import throttles
from heists.core.errors import Problem


# Django's own username field cannot be empty, as a guest's is. The model checks the name instead.
class ChangeForm(UserChangeForm):  # type: ignore[type-arg]
    class Meta:
        fields = ["username"]


class CreationForm(AdminUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        fields = ["username", "name"]


class SignInForm(AdminAuthenticationForm):
    """Wrong passwords count here as they do in the API."""

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        username, address = self.cleaned_data.get("username", ""), throttles.address(self.request)
        try:
            guesses.check(username=username, address=address)
            try:
                cleaned = super().clean()
            except ValidationError:
                guesses.note_wrong(username=username, address=address)
                raise
        except Problem as refusal:
            raise ValidationError(refusal.detail) from None
        if isinstance(user := self.get_user(), User):
            guesses.note_right(user=user, address=address)
        return cleaned


admin.site.login_form = SignInForm


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    form = ChangeForm
    add_form = CreationForm
    list_display = ["name", "username", "email", "email_confirmed", "is_guest", "is_staff", "is_active", "date_joined"]
    list_filter = ["is_guest", "is_staff", "is_active", "groups"]
    search_fields = ["name", "username", "email"]
    ordering = ["-date_joined"]
    readonly_fields = ["is_guest", "date_joined", "last_login"]
    actions = ["hand_over_link"]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_guest"]}),
        ("Profile", {"fields": ["name", "email", "email_confirmed", "time_zone"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
    ]
    add_fieldsets = [(None, {"fields": ["username", "name", "usable_password", "password1", "password2"]})]

    @admin.action(description="Make a link that lets them back in", permissions=["change"])
    def hand_over_link(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            if user.is_guest:
                label, url = "Seat link", tokens.create_seat_link(user=user)
            else:
                label, url = "Password reset link", links.signed(links.Purpose.RESET, user=user)
            self.log_change(request, user, f"Made a {label.lower()}.")
            text = format_html("{} for {}. Give it to them alone: <code>{}</code>", label, user, url)
            self.message_user(request, text, messages.SUCCESS)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:  # noqa: A002
        """As with a reset link, whoever had the old password keeps no token."""
        response = super().user_change_password(request, id, form_url)
        if isinstance(response, HttpResponseRedirect):
            profiles.shut_out(user=User.objects.get(pk=id))
        return response

    def save_model(self, request: HttpRequest, obj: User, form: "ModelForm[User]", change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "name" in form.changed_data:
            signals.profile_changed.send(User, user=obj)
        if not obj.is_active:
            profiles.shut_out(user=obj)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list what goes with them, their private decks' cards too, and ask for the right to each."""
        return [str(user) for user in objs], {"users": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        profiles.delete(user=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            profiles.delete(user=user)
