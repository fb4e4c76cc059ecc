from msgspec.structs import asdict
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core.errors import Problem
from heists.games.api.bodies import Body, Key, TableName, TableOptions
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.reading.catalogue import describe_options
from heists.games.responses import Description, Page
from heists.variants import services
from heists.variants.models import KeptVariant


class NewVariant(Body):
    name: TableName
    ruleset: Key
    mode: Key
    options: TableOptions = {}


class NamedVariant(Description, kw_only=True):
    """To play it, open a table with its `ruleset`, `mode`, `options` and `name`. It does not say whose it is."""

    code: str
    name: str
    ruleset: str
    mode: str


def _shown(kept: KeptVariant) -> NamedVariant:
    described = asdict(describe_options(kept.ruleset, kept.mode, kept.options))
    return NamedVariant(code=kept.code, name=kept.name, ruleset=kept.ruleset, mode=kept.mode, **described)


class MyVariants(APIView):
    throttle_scope = "account"

    @operation("variants_list", "List my variants", tag="variants", answer=NamedVariant, many=True)
    def get(self, request: Request) -> Response:
        return Response(Page([_shown(kept) for kept in signed_in(request).variants.all()], None))

    @operation("variants_keep", "Keep a variant", tag="variants", body=NewVariant, answer=NamedVariant, status=201)
    def post(self, request: Request) -> Response:
        """Under a name that you have used, it replaces that one and keeps its `code`."""
        kept = services.keep_variant(user=signed_in(request), **body_of(request, NewVariant, at=None).given())
        return Response(_shown(kept), status=201)


class MyVariant(APIView):
    throttle_scope = "account"

    @operation("variants_delete", "Delete a variant and end its link", tag="variants", answer=None)
    def delete(self, request: Request, code: str) -> Response:
        services.delete_variant(user=signed_in(request), code=code)
        return Response(status=204)


class SharedVariant(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation("variants_retrieve", "Read a variant that was passed on", tag="variants", answer=NamedVariant)
    def get(self, request: Request, code: str) -> Response:
        kept = KeptVariant.objects.filter(code=code).first()
        if kept is None:
            raise Problem(404, "not_found", "No variant has this link. Whoever made it may have deleted it.")
        return Response(_shown(kept))
