"""Prepared statements agree with the ORM, on whichever database the tests run."""

from datetime import datetime
from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction

from heists.accounts.models import Token, User
from heists.core import statements
from heists.decks.models import UseBatch
from heists.games.models import Game


def values(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields}


def test_a_selected_instance_is_the_one_that_the_orm_reads(db):
    token = Token.objects.create(user=User.objects.create_guest("Odile"), digest="d", kind="api", read_only=True)
    select = statements.Select(
        User,
        "JOIN accounts_token ON user_id = accounts_user.id WHERE accounts_token.id = %s",
        token_id=Token._meta.get_field("id"),
        used_at=Token._meta.get_field("used_at"),
    )

    (user,) = select(token.pk)

    assert values(user) == values(User.objects.get())
    assert (user.token_id, user.used_at) == (token.pk, token.used_at)
    assert select(uuid4()) == []
    user.name = "Odette"
    user.save()
    assert User.objects.get().name == "Odette"


def test_ids_json_and_nulls_are_written_as_the_orm_reads_them(db):
    rows = [(uuid4(), [[1, "dealt"]]), (None, [])]

    statements.insert(UseBatch)([UseBatch(held_for=held_for, uses=uses) for held_for, uses in rows])

    assert list(UseBatch.objects.order_by("pk").values_list("held_for", "uses")) == rows


@pytest.mark.parametrize("moment", ["2030-01-01T12:00:00Z", "2030-01-01T12:00:00.000100+05:30"])
def test_times_and_foreign_keys_agree_with_the_orm_both_ways(db, moment):
    first = Game.objects.create()
    game = Game.objects.create(options={"name": "Zoë 100%s"})
    game.night_id, game.ended_at = first.pk, datetime.fromisoformat(moment)

    statements.update(Game, ["night_id", "ended_at"])([game])

    assert values(Game.objects.get(night=first, ended_at=game.ended_at)) == values(game)
    assert [values(row) for row in statements.Select(Game, "WHERE id = %s")(game.pk)] == [values(game)]


def test_statements_that_run_together_each_get_their_rows_and_see_those_before(db):
    game = Game.objects.create(name="Before")
    game.name, read = "It's 100%s'; --", statements.query("SELECT name FROM games_game WHERE id = %s", game.pk)
    (write,) = statements.update(Game, ["name"]).of([game])

    assert statements.run(read, write, read) == [[("Before",)], [], [(game.name,)]]


def test_the_drivers_errors_become_djangos(db):
    game = Game.objects.create()
    game.name = None
    with pytest.raises(IntegrityError), transaction.atomic():
        statements.update(Game, ["name"])([game])
