"""Changing and resetting a password."""

from contextlib import suppress

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from heists.accounts import links
from heists.accounts.credentials import Caller, all_sessions_group, close_sockets
from heists.accounts.errors import bad_field
from heists.accounts.models import Token, User
from heists.accounts.names import name_key
from heists.accounts.services import outbox, tokens
from heists.core import throttles
from heists.core.db import write_transaction
from heists.core.errors import Problem


def check_strength(password: str, *, user: User, field: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise bad_field(field, "weak_password", *error.messages) from error


def require_password(*, user: User, password: str) -> None:
    if user.is_guest:
        raise Problem(409, "account_required", "Guests have no password or address. Create an account first.")
    throttles.check("sign_in", f"user:{user.pk}")
    if not user.check_password(password):
        throttles.count("sign_in", f"user:{user.pk}")
        raise bad_field("password", "wrong_password", "That is not your password.")


def change(*, caller: Caller, password: str, new_password: str) -> None:
    """Ends every other sign-in. Named API tokens go on working."""
    user = caller.user
    require_password(user=user, password=password)
    check_strength(new_password, user=user, field="new_password")
    user.set_password(new_password)
    with write_transaction():
        user.save(update_fields=["password"])
        sign_ins = user.tokens.filter(kind=Token.Kind.SIGN_IN)
        tokens.revoke(tokens=sign_ins.exclude(pk=caller.token_id) if caller.token_id else sign_ins)
        close_sockets(all_sessions_group(user.pk))


def request_reset(*, username: str) -> None:
    """Mail a reset link if there is a confirmed address for it, and say nothing either way."""
    who = {"email": username.lower()} if "@" in username else {"username_key": name_key(username)}
    user = User.objects.filter(is_active=True, email_confirmed=True, **who).first()
    if user:
        with suppress(Problem):  # A 429 would give away that the account exists.
            outbox.add(links.Purpose.RESET, user=user)


def reset(*, code: str, new_password: str) -> User:
    """Ends every sign-in and token, because whoever had the old password could have made them."""
    user = links.user_for(code, purpose=links.Purpose.RESET)
    check_strength(new_password, user=user, field="new_password")
    forgotten = user.password
    user.set_password(new_password)
    with write_transaction():
        if not User.objects.filter(pk=user.pk, password=forgotten).update(password=user.password):
            raise links.expired()
        tokens.revoke(tokens=user.tokens.all())
        close_sockets(all_sessions_group(user.pk))
    return user
