import pytest
from django.contrib.auth.models import Group

from heists.accounts.models import User
from heists.decks.curators import CURATORS


@pytest.fixture
def curator(db):
    user = User.objects.create_user("cleo", is_staff=True)
    user.groups.add(Group.objects.get(name=CURATORS))
    return user


@pytest.fixture
def office(client, curator):
    """A client that is signed in to the admin as the curator."""
    client.force_login(curator)
    return client
