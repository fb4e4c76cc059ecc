"""Wrong passwords for one account, from many addresses."""

import pytest

from heists.accounts.models import User
from tests.accounts.support import PASSWORD, register

pytestmark = pytest.mark.django_db

HOME = "127.0.0.1"


@pytest.fixture
def attempt(api, rate_limits):
    rate_limits.update(wrong_password=(3, 900), wrong_password_here=(1, 900))
    register("magpie")

    def attempt(address, password="a guess", username="magpie"):
        body = {"username": username, "password": password}
        return api.post("/api/v1/auth/login", body, REMOTE_ADDR=address).status_code

    return attempt


@pytest.mark.parametrize("username", ["MAGPIE", "nobody"])
def test_guesses_count_against_the_name_from_every_address_whether_or_not_it_exists(attempt, username):
    assert [attempt(f"192.0.2.{host}", username=username) for host in range(4)] == [401, 401, 401, 429]


def test_past_the_limit_a_guesser_is_refused_even_the_right_password(attempt):
    for _ in range(3):
        attempt("192.0.2.1")
    assert attempt("192.0.2.1", PASSWORD) == 429


def test_guesses_never_lock_the_owner_out_at_home_or_away(attempt):
    for address in (HOME, "192.0.2.1") * 3:
        attempt(address)
    assert [attempt(address, PASSWORD) for address in (HOME, "192.0.2.99")] == [200, 200]


def test_the_admin_shares_the_limit(attempt, client):
    User.objects.update(is_staff=True)

    def admin_sign_in(address, password):
        return client.post("/admin/login/", {"username": "magpie", "password": password}, REMOTE_ADDR=address)

    for _ in range(3):
        admin_sign_in("192.0.2.1", "a guess")
    assert attempt("192.0.2.1", PASSWORD) == 429
    assert "too many tries" in admin_sign_in("192.0.2.1", PASSWORD).text
    assert admin_sign_in("192.0.2.99", PASSWORD).status_code == 302
