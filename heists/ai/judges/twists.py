from msgspec.structs import replace

from heists.rules.engine import Face
from heists.rules.engine.columns import APPROACHES


def expected_approach(card: Face) -> str | None:
    """What a Catch is ready for, once this card has modified it."""
    return next((tag for tag in card.tags if tag in APPROACHES), None)


def twisted(catch: Face, card: Face) -> Face:
    """The Catch as a modifier leaves it: proof against that card's main approach."""
    approach = expected_approach(card)
    if approach is None:
        return catch
    weak = [other for other in catch.listed("weak") if other != approach]
    proof = [*catch.listed("proof"), approach]
    return replace(catch, traits=catch.traits | {"weak": ",".join(weak), "proof": ",".join(proof)})
