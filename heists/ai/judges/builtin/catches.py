"""A Catch as the Chief has changed it, with a detail or with a Twist."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from heists.ai.judges.builtin.knowledge import APPROACHES, SIGNS, find, says
from heists.ai.judges.builtin.words import content, stems, without
from heists.ai.judges.questions import Twist
from heists.rules.engine import Face

_CLAUSE_END = re.compile(r"[.;:!?—\n]|, and |\b(?:but|so|because|although|though)\b", re.IGNORECASE)
_CUES = SIGNS["futile"] | SIGNS["tempting"]
_WORDS = {key: way.things | way.deeds | {key} for key, way in APPROACHES.items()}


def expected_approach(card: Face) -> str | None:
    """What a Catch is ready for, once this card has modified it. Another Catch lends it what it is proof against."""
    return next((tag for tag in (*card.tags, *card.listed("proof")) if tag in APPROACHES), None)


def twisted(catch: Face, twist: Twist) -> Face:
    """Proof against the modifier's main approach, unless the Chief's account says otherwise."""
    approach = expected_approach(twist.card)
    ready = _changed(catch, proof=[approach]) if approach else catch
    return detailed(ready, twist.text)


def detailed(catch: Face, detail: str) -> Face:
    """Weak to what the detail says will work, as in "he loves cake", and proof against what it rules out."""
    for clause in _CLAUSE_END.split(detail):
        cues = {cue for cue, _, _ in find(_CUES, stems(clause))}
        # The Catch's own name is not a hint: a Robot Sentry that never sleeps is no safer from gadgets.
        rest = without(clause, content(f"{catch.title} {catch.traits.get('called', '')}"))
        named = [key for key, words in _WORDS.items() if says(words, rest)]
        if named and cues & SIGNS["futile"]:
            catch = _changed(catch, proof=named)
        elif named and cues:
            catch = _changed(catch, weak=named)
    return catch


def _changed(catch: Face, *, weak: Collection[str] = (), proof: Collection[str] = ()) -> Face:
    def column(name: str, added: Collection[str]) -> str:
        return ",".join([*added, *(key for key in catch.listed(name) if key not in weak and key not in proof)])

    return replace(catch, traits=catch.traits | {"weak": column("weak", weak), "proof": column("proof", proof)})
