from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import Group
from django.db import connection, transaction

from heists.core.db import write_transaction

pytestmark = pytest.mark.django_db(transaction=True)


def in_threads(function, count):
    def run(_):
        try:
            function()
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(run, range(count)))


def create(name):
    with write_transaction():
        Group.objects.create(name=name)


def test_writers_who_read_first_never_overwrite_each_other():
    counter = Group.objects.create(name="0")

    def add_ten():
        for _ in range(10):
            with write_transaction():
                group = Group.objects.select_for_update().get(pk=counter.pk)
                group.name = str(int(group.name) + 1)
                group.save()

    in_threads(add_ten, 6)
    assert Group.objects.get(pk=counter.pk).name == "60"


def test_a_failed_write_changes_nothing_and_frees_the_queue():
    with pytest.raises(ZeroDivisionError), write_transaction():  # noqa: PT012
        create("nested, and lost")
        _ = 1 / 0
    in_threads(lambda: create("kept"), 1)
    assert [group.name for group in Group.objects.filter(name__in=["nested, and lost", "kept"])] == ["kept"]


def test_the_next_writer_does_not_wait_for_what_follows_a_commit():
    with write_transaction():
        transaction.on_commit(lambda: in_threads(lambda: create("next"), 1))
    assert Group.objects.filter(name="next").exists()
