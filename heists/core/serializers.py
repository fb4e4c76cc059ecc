from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from heists.core import text

# DRF's fields were made for HTML forms: they take "3" for a number, 3 for text and "yes" for true.
_JSON_TYPES: list[tuple[type[serializers.Field[Any, Any, Any, Any]], tuple[type, ...], str]] = [
    (serializers.BooleanField, (bool,), "Must be true or false."),
    (serializers.IntegerField, (int,), "Must be a whole number."),
    (serializers.FloatField, (int, float), "Must be a number."),
    (serializers.CharField, (str,), "Must be text."),
    (serializers.UUIDField, (str,), "Must be text."),
    (serializers.ListField, (list,), "Must be a list."),
]


def _wrong_type(field: serializers.Field[Any, Any, Any, Any], value: object) -> str | None:
    if value is None:
        return None
    for field_class, types, message in _JSON_TYPES:
        if isinstance(field, field_class) and type(value) not in types:
            return message
    if isinstance(field, serializers.ListField) and isinstance(value, list):
        return next(filter(None, (_wrong_type(field.child, item) for item in value)), None)
    return None


class StrictSerializer(serializers.Serializer[Any]):
    """The base for request bodies: a value of the wrong JSON type is refused, not converted."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            wrong = {
                name: [message]
                for name, field in self.fields.items()
                if not field.read_only and (message := _wrong_type(field, data.get(name)))
            }
            if wrong:
                raise serializers.ValidationError(wrong)
        return super().to_internal_value(data)


class TextField(serializers.CharField):
    """Words that other people will read, passed through `text.clean`."""

    def __init__(self, *, max_length: int, lines: bool = False, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.limit, self.lines = max_length, lines

    def to_internal_value(self, data: str) -> str:
        try:
            cleaned = text.clean(super().to_internal_value(data), limit=self.limit, lines=self.lines)
        except text.TooLongError:
            self.fail("max_length", max_length=self.limit)
        if not cleaned and not self.allow_blank:
            self.fail("blank")
        return cleaned


class ProblemSerializer(serializers.Serializer[Any]):
    """A refusal, as RFC 9457 shapes it. A refused request changes nothing."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable: branch on this.")
    detail = serializers.CharField(help_text="A sentence to show the player.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # As a class attribute, this field would hide the serializer's own `errors`.
        errors = serializers.DictField(
            child=serializers.ListField(child=serializers.CharField()), help_text="By field."
        )
        return {**super().get_fields(), "errors": errors}


class ServerSerializer(serializers.Serializer[Any]):
    """What a client needs to know of this installation."""

    version = serializers.CharField()
    public_url = serializers.CharField(help_text="The address to put in links for other people, with no final slash.")
    signup = serializers.CharField(help_text="`open`, or `invite` when only people with a table's invite get in.")
