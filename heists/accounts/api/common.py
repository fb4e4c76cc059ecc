from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer

from heists.accounts.credentials import Caller
from heists.accounts.models import User


def signed_in(request: Request) -> User:
    """The user of a view that requires one."""
    assert isinstance(request.user, User)
    return request.user


def caller_of(request: Request) -> Caller:
    assert isinstance(request.auth, Caller)
    return request.auth


def body(request: Request, serializer_class: type[Serializer[Any]]) -> dict[str, Any]:
    serializer = serializer_class(data=request.data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
