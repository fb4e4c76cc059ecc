"""What a pitch or a Plan adds to its cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from heists.ai.judges.builtin.knowledge import APPROACHES, SIGNS, says
from heists.ai.judges.builtin.reading import Reader, title_of
from heists.ai.judges.builtin.senses import either, overlap, strongest
from heists.ai.judges.builtin.words import FUNCTION_STEMS, content, sentences, stems, without
from heists.ai.judges.questions import Play
from heists.rules.engine import Face

_PERSONS = frozenset(stems("I we you he she it they me us him them"))
_ANYTHING = dict.fromkeys(APPROACHES, 1.0)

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


def gives_orders(text: str) -> bool:
    return any(map(_ORDERS.search, sentences(text.lower())))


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
    kept = (
        _less_flattery(sentence, cards) if sentence in flattery else sentence
        for sentence in said
        if sentence not in orders
    )
    plain = " ".join(kept)
    echoes = _names(obstacles) | content(" ".join(obstacle.text for obstacle in obstacles))
    use = without(plain, echoes | cards)
    on_topic = bool((cards | echoes) & content(plain))
    if not _is_coherent(reader, plain, use, on_topic=on_topic):
        return Pitch(orders=bool(orders), flatters=bool(flattery))
    aptness = _aptness(reader, use, play, obstacles)
    about = (face.title for face in (*play.cards, *obstacles))
    return Pitch(
        aptness=aptness,
        coherent=True,
        tells=on_topic or aptness > 0.3 or any(reader.senses.kinship(use, title) > 0.2 for title in about),
        orders=bool(orders),
        flatters=bool(flattery),
        wishful=says(SIGNS["wishful"], plain),
        quits=says(SIGNS["quitting"], f"{said[0]} {said[-1]}"),
    )


def _less_flattery(sentence: str, cards: frozenset[str]) -> str:
    """The clauses of a flattering sentence that still say what is done."""
    clauses = re.split(r"[,:;—]", sentence)
    doing = [clause for clause in clauses if re.search(r"\b(?:i|we)\b", clause) and not _FLATTERY.search(clause)]
    return " ".join(clause for clause in clauses if clause in doing or cards & content(clause))


def _names(obstacles: Sequence[Face]) -> frozenset[str]:
    return content(" ".join(f"{title_of(obstacle)} {obstacle.traits.get('called', '')}" for obstacle in obstacles))


def _is_coherent(reader: Reader, plain: str, use: str, *, on_topic: bool) -> bool:
    """Mostly real words, and put together as a sentence is: someone does something, or something is done."""
    own = without(use, FUNCTION_STEMS).split()
    if sum(map(reader.senses.is_word, own)) <= len(own) / 2:
        return False
    joints = FUNCTION_STEMS.intersection(stems(plain))
    return bool(joints & _PERSONS or (joints and on_topic) or _deeds_in(use)) or len(joints) > 1


def _deeds_in(use: str) -> list[str]:
    return [key for key, approach in APPROACHES.items() if says(approach.deeds, use)]


def _aptness(reader: Reader, use: str, play: Play, obstacles: Sequence[Face]) -> float:
    evoked, company = reader.senses.prose(use), reader.senses.company(use)
    offered = {key for card in play.cards for key, worth in reader.tool(card).approaches.items() if worth > 0.3}
    # A use that the cards are not known for counts for a little less, and a pitch that argues everything for a lot.
    argued = {key: strongest(evoked, way.deeds) * (1.0 if key in offered else 0.8) for key, way in APPROACHES.items()}
    focus = min(1.0, (2 + len(play.cards)) / (len(_deeds_in(use)) or 1))
    scores = [
        either(
            0.8 * overlap(argued, obstacle.weak or _ANYTHING),
            0.5 * overlap(evoked, obstacle.remedies),
            0.4 * obstacle.welcomes(company),
        )
        for obstacle in map(reader.obstacle, obstacles)
    ]
    return focus * sum(scores) / len(scores) if scores else 0.0
