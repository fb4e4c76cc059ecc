"""Prepared statements agree with the ORM, on whichever database the tests run."""

from uuid import uuid4

from heists.accounts.models import Token, User
from heists.core import statements
from heists.decks.models import UseBatch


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
