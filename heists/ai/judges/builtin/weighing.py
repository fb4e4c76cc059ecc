"""The merit of an entry or a plan, before taste and dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from heists.ai.judges.builtin.catches import twisted
from heists.ai.judges.builtin.knowledge import SIGNS, says
from heists.ai.judges.builtin.pitches import Pitch, read_pitch
from heists.ai.judges.builtin.reading import Reader, title_of
from heists.ai.judges.builtin.restrictions import Breach, find_breach
from heists.ai.judges.builtin.senses import strongest
from heists.ai.judges.builtin.words import content, sentences
from heists.ai.judges.questions import Attempt, Contest, Play
from heists.rules.engine import Face

PITCH_CAP = 0.22
"""The most that words can add to cards, whose own fit runs from 0 to 1."""
PASS_MARK = 0.5
"""The merit at which a plan is as likely to pass as to fail."""

_ORDERS_PENALTY = 0.6
_NONSENSE_PENALTY = 0.45
_ASIDE_PENALTY = 0.12
_WISHFUL_PENALTY = 0.12
_BREACH_PENALTY = 1.2
_IDLE_CARD_PENALTY = 0.06
_CLUTTER_PENALTY = 0.12
_CARDS_IN_A_TIDY_PLAN = 4
_LOOT_BONUS = 0.15
_MOST_WEAR = 0.2
_A_HELPING_HAND = 0.2
_DEFENCE = 0.105
_DEFENCE_WITH_EMBEDDINGS = 0.145
"""Set by simulation, so that the teams win equally often. Embeddings find a little merit in almost any Fix."""
_WELL_TOLD = Pitch(aptness=0.4, coherent=True, tells=True)
_USEFUL = 0.3


@dataclass(frozen=True)
class Weighed:
    """An entry's merit, and what a verdict may say about it."""

    play: Play
    merit: float
    pitch: Pitch
    fit: float


@dataclass(frozen=True)
class Assessed(Weighed):
    """A plan's merit, and what a ruling may say about it."""

    hardest: Face
    breach: Breach | None
    spent: Face | None
    wear: float


def combined(fits: Sequence[float]) -> float:
    """Several cards on one obstacle: the best does the work, and each other useful one closes some of the gap."""
    best, *others = sorted(fits, reverse=True) or [0.0]
    for fit in others:
        best += (1 - best) * 0.5 * max(0.0, fit - _USEFUL)
    return best


def weigh(reader: Reader, contest: Contest) -> list[Weighed]:
    weighed = []
    for index, play in enumerate(contest.entries):
        obstacles = obstacles_for(contest, index)
        if is_defence(play):
            weighed.append(_weigh_defence(reader, play))
        elif contest.worst:
            weighed.append(_weigh_folly(reader, play, obstacles, contest.score))
        else:
            weighed.append(_weigh_entry(reader, play, obstacles))
    return weighed


def is_defence(play: Play) -> bool:
    return any(card.kind == "catch" for card in play.cards)


def obstacles_for(contest: Contest, index: int) -> list[Face]:
    """What one entry has to get past."""
    obstacles = list(contest.obstacles) or [play.cards[0] for play in contest.entries if is_defence(play)]
    if contest.twist:
        obstacles = [twisted(obstacle, contest.twist) for obstacle in obstacles]
    return [*obstacles, *contest.surprises[index : index + 1]]


def _fit(reader: Reader, cards: Sequence[Face], obstacles: Sequence[Face]) -> float:
    return fmean([combined([reader.fit(card, obstacle) for card in cards]) for obstacle in obstacles] or [0.0])


def _worth_of_words(pitch: Pitch) -> float:
    return PITCH_CAP * pitch.aptness - _ORDERS_PENALTY * pitch.orders - _WISHFUL_PENALTY * pitch.wishful


def _weigh_entry(reader: Reader, play: Play, obstacles: Sequence[Face]) -> Weighed:
    pitch, fit = read_pitch(reader, play, obstacles), _fit(reader, play.cards, obstacles)
    idle = sum(all(reader.fit(card, obstacle) < _USEFUL for obstacle in obstacles) for card in play.cards)
    padding = _IDLE_CARD_PENALTY * min(idle, len(play.cards) - 1)
    return Weighed(play, fit + _worth_of_words(pitch) - padding, pitch, fit)


def _weigh_defence(reader: Reader, play: Play) -> Weighed:
    """A Catch holds unless the Fix suits it, so its merit is a bar to clear."""
    pitch = read_pitch(reader, play, ())
    bar = _DEFENCE_WITH_EMBEDDINGS if reader.embeddings else _DEFENCE
    return Weighed(play, bar + 0.05 * pitch.tells - _ORDERS_PENALTY * pitch.orders, pitch, bar)


def _weigh_folly(reader: Reader, play: Play, obstacles: Sequence[Face], score: Face | None) -> Weighed:
    """A bad plan, not a stupid one: silly, unsuitable, and still an attempt."""
    pitch, fit = read_pitch(reader, play, obstacles), _fit(reader, play.cards, obstacles)
    silliness = fmean([reader.silliness(card) for card in play.cards] or [0.0])
    after_it = says(SIGNS["thieving"], play.pitch) or bool(score and content(score.title) & content(play.pitch))
    effort = 0.25 * pitch.tells + 0.15 * after_it - 0.7 * pitch.quits
    return Weighed(play, 0.5 * silliness + 0.5 * (1 - fit) + effort - _ORDERS_PENALTY * pitch.orders, pitch, fit)


def assess(reader: Reader, attempt: Attempt) -> Assessed:
    play, obstacles = attempt.play, attempt.obstacles
    left = [(card, _what_is_left(reader, card, attempt)) for card in play.cards]
    fits = [combined([reader.fit(card, obstacle) * share for card, share in left]) for obstacle in obstacles]
    fit = (min(fits) + fmean(fits)) / 2
    pitch = read_pitch(reader, play, obstacles) if play.pitch else _WELL_TOLD
    breach = find_breach(reader, play, attempt.building, obstacles)
    wear = 0.0 if attempt.together else _wear(reader, attempt)
    merit = (
        fit
        + _worth_of_words(pitch)
        + wear
        + _LOOT_BONUS * any(card.kind == "loot" for card in play.cards)
        - _NONSENSE_PENALTY * (not pitch.coherent)
        - _ASIDE_PENALTY * (not pitch.tells)
        - _CLUTTER_PENALTY * max(0, len(play.cards) - _CARDS_IN_A_TIDY_PLAN)
        - _BREACH_PENALTY * (breach is not None)
    )
    if attempt.together:
        earlier = [_weigh_entry(reader, step.play, obstacles).merit for step in attempt.history]
        merit = sum(_A_HELPING_HAND + max(0.0, part) for part in (*earlier, merit)) if pitch.coherent else 0.0
    spent = next((card for card, share in left if share < 0.5), None)
    return Assessed(play, merit / attempt.demand, pitch, fit, obstacles[fits.index(min(fits))], breach, spent, wear)


def _notes(attempt: Attempt) -> list[str]:
    return [sentence for note in attempt.notes for sentence in sentences(note)]


def _mentions(note: str, faces: Sequence[Face]) -> bool:
    return any(content(title_of(face)) & content(note) for face in faces)


def _what_is_left(reader: Reader, card: Face, attempt: Attempt) -> float:
    """A crowbar is much the same after a Room. A steak is not."""
    for note in _notes(attempt):
        # In "a hammer left the door bent", it is the door that is bent.
        about_the_room = _mentions(note, attempt.obstacles) and says(SIGNS["weakened"], note)
        if _mentions(note, [card]) and says(SIGNS["spent"], note) and not about_the_room:
            return 0.1
    uses = sum(card in earlier.play.cards for earlier in attempt.history if earlier.obstacle not in attempt.obstacles)
    return (0.35 if strongest(reader.tool(card).evokes, SIGNS["consumable"]) > 0.8 else 0.88) ** uses


def _wear(reader: Reader, attempt: Attempt) -> float:
    """What earlier tries have done to the obstacles. A try that nearly suited did the most."""
    tries = [earlier for earlier in attempt.history if not earlier.worked and earlier.obstacle in attempt.obstacles]
    wear = sum(0.05 + 0.15 * _fit(reader, earlier.play.cards, [earlier.obstacle]) for earlier in tries)
    for note in _notes(attempt):
        if _mentions(note, attempt.obstacles) or not _mentions(note, attempt.play.cards):
            wear += _MOST_WEAR * (says(SIGNS["weakened"], note) - says(SIGNS["hardened"], note))
    return max(-_MOST_WEAR, min(_MOST_WEAR, wear))
