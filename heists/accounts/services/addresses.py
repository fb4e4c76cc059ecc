"""Email addresses. One belongs to an account only once its owner has confirmed it."""

from django.db import IntegrityError

from heists.accounts import links
from heists.accounts.models import User
from heists.accounts.services import outbox, passwords
from heists.core.db import write_transaction
from heists.core.errors import Problem


def change(*, user: User, email: str, password: str) -> None:
    # The address can reset the password, so a borrowed phone must not be enough to change it.
    passwords.require_password(user=user, password=password)
    if email.lower() == user.email:
        return
    user.email, user.email_confirmed = email.lower(), False
    with write_transaction():
        user.save(update_fields=["email", "email_confirmed"])
        ask_to_confirm(user=user)


def ask_to_confirm(*, user: User) -> None:
    if user.email and not user.email_confirmed:
        outbox.add(links.Purpose.CONFIRM, user=user)


def ask_again(*, user: User) -> None:
    if not user.email or user.email_confirmed:
        raise Problem(409, "nothing_to_confirm", "You have no address that needs confirming.")
    ask_to_confirm(user=user)


def confirm(*, code: str) -> None:
    user = links.user_for(code, purpose=links.Purpose.CONFIRM)
    try:
        with write_transaction():
            if not User.objects.filter(pk=user.pk, email=user.email).update(email_confirmed=True):
                raise links.expired()
            User.objects.filter(email=user.email, email_confirmed=False).update(email="")
    except IntegrityError as error:
        detail = "Another account already uses this address. If it is yours, sign in to it or reset its password."
        raise Problem(409, "email_taken", detail) from error
