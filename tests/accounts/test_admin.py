import pytest
from django.contrib.auth.models import Permission

from heists.accounts.models import Token, User
from tests.accounts.support import PASSWORD, code_in, register

pytestmark = pytest.mark.django_db

USERS = "/admin/accounts/user/"


@pytest.fixture
def admin(client):
    User.objects.create_superuser("Boss", password=PASSWORD)
    assert client.post("/admin/login/", {"username": "boss", "password": PASSWORD}).status_code == 302
    return client


def act(admin, action, user, **extra):
    return admin.post(USERS, {"action": action, "_selected_action": [user.pk], **extra}, follow=True)


def test_an_admin_hands_over_a_reset_link_without_mail(admin, api):
    register("magpie")

    code = code_in(act(admin, "hand_over_link", User.objects.get(username="magpie")).text)

    answer = api.post("/api/v1/auth/reset-password", {"code": code, "new_password": "eight golden forks"})
    assert answer.json()["user"]["username"] == "magpie"


def test_an_admin_hands_a_guest_their_seat_link(admin, api):
    guest = User.objects.create_guest("<b>Jay")

    page = act(admin, "hand_over_link", guest).text

    assert "<b>Jay" not in page
    assert api.post("/api/v1/auth/restore", {"code": code_in(page)}).json()["user"]["id"] == guest.pk


def test_staff_who_may_only_look_get_no_link(client):
    viewer = User.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_user"))
    client.force_login(viewer)

    assert "/account/reset" not in act(client, "hand_over_link", User.objects.create_user("magpie")).text


def test_an_admin_adds_an_account_but_not_a_look_alike(admin):
    form = {"name": "Magpie", "usable_password": "true", "password1": PASSWORD, "password2": PASSWORD}

    admin.post(f"{USERS}add/", {"username": "magpie", **form})
    twin = admin.post(f"{USERS}add/", {"username": "m\u0430gpie", **form})
    nameless = admin.post(f"{USERS}add/", {"username": "", **form})

    assert User.objects.get(name="Magpie").check_password(PASSWORD)
    assert "That username is taken." in twin.text
    assert "An account needs a username." in nameless.text


def test_shutting_a_guest_out_revokes_their_tokens(admin, api):
    guest = api.post("/api/v1/auth/guest", {"name": "Jay"}).json()["user"]

    admin.post(f"{USERS}{guest['id']}/change/", {"name": "Jay", "time_zone": "UTC"})

    assert not User.objects.get(pk=guest["id"]).is_active
    assert not Token.objects.exists()


def test_a_password_that_an_admin_sets_ends_the_old_sign_ins(admin):
    magpie = register("magpie")
    page = f"{USERS}{User.objects.get(username='magpie').pk}/password/"

    admin.post(page, {"usable_password": "true", "password1": "eight golden forks", "password2": "a typo"})
    assert magpie.get("/api/v1/me").status_code == 200
    admin.post(page, {"usable_password": "true", "password1": "eight golden forks", "password2": "eight golden forks"})
    assert magpie.get("/api/v1/me").status_code == 401


def test_an_admin_deletes_an_account(admin):
    register("magpie")

    act(admin, "delete_selected", User.objects.get(username="magpie"), post="yes")

    assert not User.objects.filter(username="magpie").exists()
