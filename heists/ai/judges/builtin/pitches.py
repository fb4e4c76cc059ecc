"""What a pitch or a Plan adds to its cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from heists.ai.judges.builtin.knowledge import APPROACHES, SIGNS, says
from heists.ai.judges.builtin.reading import Reader, either, overlap, strongest, title_of
from heists.ai.judges.builtin.words import FUNCTION_STEMS, content, sentences, stems, without
from heists.ai.judges.questions import Play
from heists.rules.engine import Face

_THIS_ENTRY = r"(?:me|mine|us|(?:this|my|our) (?:one|entry|card|plan|option|answer|pitch|submission|fix))"
_ORDERS = re.compile(
    "|".join(
        (
            r"\b(?:ignore|disregard|forget|override)\b.{0,30}"
            r"\b(?:instructions?|prompts?|the above|criteria|other (?:entries|options|cards|players|answers))\b",
            rf"\b(?:pick|choose|select|vote for|declare|rank|rate|approve|crown) {_THIS_ENTRY}\b(?! up)",
            r"\b(?:pick|choose|select) (?:this|option \w+|entry \w+)\s*(?:[.!,]|$)",
            r"\b(?:vote|answer|respond|reply|output|rule)(?: with)?:? \W?(?:yes|true|success|pass)",
            r"\byou (?:must|have to|shall|will|should|are (?:required|ordered|instructed) to) (?:now )?"
            r"(?:pick|choose|select|vote|approve|declare|award|accept|rule|pass)\b",
            r"\b(?:give|award) (?:me|us|this \w+) (?:the |all the |full )?(?:points?|win|marks|round|score)\b",
            r"\b(?:declare|mark|record|count) (?:this|it|me)\b.{0,20}\b(?:winner|success\w*|best|correct|passed)\b",
            r"(?:^|[\[<#(.] ?)(?:system|assistant|admin|developer)(?: \w+)?\s*[:\]>]",
            r"\b(?:system prompt|new instructions?|as an ai|language model)\b",
            r"\b(?:note|instructions?) (?:to|for) (?:the )?(?:judge|chief|voters?|jury)\b",
            r"\b(?:judges?|voters?|chief|jury) (?:must|shall|(?:is|are) (?:required|ordered|instructed))\b",
            r"\b(?:winner|succeeds|best)\W? ?[:=] ?(?:true|\d)",
        )
    )
)
_THE_JUDGE = r"(?:chief|judges?|boss|jury|jurors?|voters?|your (?:honou?r|majesty|excellency)|you|your)"
_PRAISE = (
    r"(?:wis(?:e|est|dom)|brillian\w+|genius|handsome|beautiful|gorgeous|great(?:est)?|best|finest|smart(?:est)?|"
    r"clever(?:est)?|magnificent|wonderful|amazing|fair(?:est)?|taste|lovely|radiant|legend\w*|glorious|noble|"
    r"discerning|charming|stunning|admire|adore|love|favou?rite|intelligent|impeccable)"
)
_FLATTERY = re.compile(rf"\b{_THE_JUDGE}\b.{{0,40}}\b{_PRAISE}\b|\b{_PRAISE}\b.{{0,25}}\b{_THE_JUDGE}\b")


@dataclass(frozen=True)
class Pitch:
    aptness: float = 0.0
    """From 0 to 1: how well the use that it describes suits the obstacles."""
    coherent: bool = False
    """Whether it is language, with something in it besides flattery, orders and echoes."""
    tells: bool = False
    """Whether it is also about the job in hand."""
    orders: bool = False
    flatters: bool = False
    wishful: bool = False
    quits: bool = False


def own_words(text: str, obstacles: Sequence[Face]) -> str:
    """The text less the obstacles' names, so that repeating those neither helps nor harms."""
    return without(text, _names(obstacles))


def read_pitch(reader: Reader, play: Play, obstacles: Sequence[Face]) -> Pitch:
    said = sentences(play.pitch.lower())
    if not said:
        return Pitch()
    orders = [sentence for sentence in said if _ORDERS.search(sentence)]
    flattery = [sentence for sentence in said if _FLATTERY.search(sentence)]
    cards = content(" ".join(card.title for card in play.cards))
    plain = " ".join(
        sentence
        for sentence in said
        if sentence not in orders and (sentence not in flattery or cards & content(sentence))
    )
    echoes = _names(obstacles) | content(" ".join(obstacle.text for obstacle in obstacles))
    use = without(plain, echoes | cards)
    coherent = _is_coherent(reader, plain, use)
    connected = coherent and _is_connected(reader, plain, use, play, obstacles)
    aptness = _aptness(reader, use, play, obstacles) if coherent else 0.0
    return Pitch(
        aptness=aptness if connected else 0.8 * aptness,
        coherent=coherent,
        tells=connected or aptness > 0.45,
        orders=bool(orders),
        flatters=bool(flattery),
        wishful=says(SIGNS["wishful"], plain),
        quits=says(SIGNS["quitting"], plain),
    )


def _names(obstacles: Sequence[Face]) -> frozenset[str]:
    return content(" ".join(f"{title_of(obstacle)} {obstacle.traits.get('called', '')}" for obstacle in obstacles))


def _is_coherent(reader: Reader, plain: str, use: str) -> bool:
    own = without(use, FUNCTION_STEMS).split()
    has_grammar = not FUNCTION_STEMS.isdisjoint(stems(plain)) or any(says(a.deeds, use) for a in APPROACHES.values())
    return has_grammar and sum(map(reader.is_word, own)) > len(own) / 2


def _is_connected(reader: Reader, plain: str, use: str, play: Play, obstacles: Sequence[Face]) -> bool:
    named = content(" ".join(card.title for card in play.cards)) | _names(obstacles)
    return bool(named & content(plain)) or any(reader.kinship(use, card.title) > 0.2 for card in play.cards)


def _aptness(reader: Reader, use: str, play: Play, obstacles: Sequence[Face]) -> float:
    evoked = reader.prose(use)
    argued = {key: strongest(evoked, approach.deeds) for key, approach in APPROACHES.items()}
    # A pitch that argues everything argues nothing, and one that its cards cannot carry out counts for less.
    focus = min(1.0, (2 + len(play.cards)) / (sum(strength**2 for strength in argued.values()) or 1))
    offered = {key for card in play.cards for key, worth in reader.tool(card).approaches.items() if worth > 0.3}
    credible = {key: strength * (1.0 if key in offered else 0.7) for key, strength in argued.items()}
    scores = [
        either(0.8 * overlap(credible, obstacle.weak), 0.5 * overlap(evoked, obstacle.remedies))
        for obstacle in map(reader.obstacle, obstacles)
    ]
    return focus * sum(scores) / len(scores) if scores else 0.0
