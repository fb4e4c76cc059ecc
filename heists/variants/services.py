from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem, not_found
from heists.core.text import printable
from heists.games import refusals
from heists.games.policies import choices
from heists.rules.engine import Options
from heists.variants.models import KeptVariant

MAX_VARIANTS = 50


def keep_variant(*, user: User, name: str, ruleset: str, mode: str, options: Options) -> KeptVariant:
    """Under a name that they have used, it replaces that one and keeps its link."""
    name = " ".join(printable(name).split())
    if not name:
        raise refusals.invalid("name", "Give it a name.")
    options = choices.without_seats(ruleset, mode, choices.checked_options(ruleset, mode, options))
    with write_transaction():
        if user.variants.exclude(name=name).count() >= MAX_VARIANTS:
            raise Problem(409, "too_many_variants", f"You keep {MAX_VARIANTS} variants already. Delete one first.")
        chosen = {"ruleset": ruleset, "mode": mode, "options": options}
        return KeptVariant.objects.update_or_create(owner=user, name=name, defaults=chosen)[0]


def delete_variant(*, user: User, code: str) -> None:
    with write_transaction():
        if not user.variants.filter(code=code).delete()[0]:
            raise not_found()


def export(*, user: User, **_: object) -> dict[str, object]:
    return {"variants": list(user.variants.values("code", "name", "ruleset", "mode", "options"))}
