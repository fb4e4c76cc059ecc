"""Becoming a guest or an account, and signing in."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError

from heists.accounts import signals
from heists.accounts.credentials import all_sessions_group, close_sockets
from heists.accounts.errors import bad_field
from heists.accounts.models import Token, User
from heists.accounts.names import MAX_NAME_LENGTH, name_key
from heists.accounts.services import addresses, guesses, passwords, tokens
from heists.core import throttles
from heists.core.db import write_transaction
from heists.core.errors import Problem

# Each try costs a password hash, so a pile of unconfirmed claims on one address must not all be tried.
MAX_ACCOUNTS_TRIED = 3


def create_guest(*, name: str, address: str, invite: str = "", **profile: str) -> User:
    _check_invite(invite, address=address)
    with write_transaction():
        return User.objects.create_guest(name, **profile)


def register(
    *,
    username: str,
    password: str,
    address: str,
    email: str = "",
    invite: str = "",
    guest: User | None = None,
    **profile: str,
) -> User:
    """Make an account. A `guest` becomes that account, and so keeps their games."""
    if guest is None:
        _check_invite(invite, address=address)
    user = guest or User(name=username[:MAX_NAME_LENGTH].strip())
    user.username, user.email, user.is_guest = username, email.lower(), False
    for field, value in profile.items():
        setattr(user, field, value)
    passwords.check_strength(password, user=user, field="password")
    user.set_password(password)  # Slow on purpose, so it stays outside the writers' queue.
    try:
        with write_transaction():
            if guest and not User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).exists():
                raise Problem(409, "not_a_guest", "This guest has just become an account. Sign in to it.")
            user.save()
            if guest:
                tokens.revoke(tokens=user.tokens.filter(kind=Token.Kind.SEAT_LINK))
                close_sockets(all_sessions_group(user.pk))  # Setting a password ends the guest's sessions.
                signals.profile_changed.send(User, user=user)
            addresses.ask_to_confirm(user=user)
    except IntegrityError as error:
        raise bad_field("username", "username_taken", "That username is taken.") from error
    return user


def check_sign_in(*, username: str, password: str, address: str) -> User:
    """The account with this username or email address, in any letter case, and this password."""
    guesses.check(username=username, address=address)
    accounts = User.objects.filter(is_active=True, is_guest=False)
    if "@" in username:
        accounts = accounts.filter(email=username.lower()).order_by("-email_confirmed", "-pk")
    else:
        accounts = accounts.filter(username_key=name_key(username))
    candidates = list(accounts[:MAX_ACCOUNTS_TRIED])
    for user in candidates:
        if user.check_password(password):
            return user
    if not candidates:
        make_password(password)  # An unknown name takes as long as a wrong password.
    guesses.note_wrong(username=username, address=address)
    raise Problem(
        401, "invalid_credentials", "That name and password do not match.", headers={"WWW-Authenticate": "Bearer"}
    )


def _check_invite(code: str, *, address: str) -> None:
    """Wrong codes count against the caller's network `address`, as they do when joining a table."""
    if settings.HEISTS_SIGNUP == "open":
        return
    if not code:
        raise Problem(403, "invite_required", "This server is by invitation. Open a table's invite link to join.")
    throttles.check("invite_flood", address)
    if not any(admits for _, admits in signals.checking_invite.send(User, code=code)):
        throttles.count("invite_flood", address)
        throttles.spend("invite_guess", address)
        raise Problem(403, "invite_required", "That invite does not open a table here. Ask the host for a new one.")
