"""The merit of an entry or a plan, before taste and dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.catches import twisted
from heists.ai.judges.builtin.history import spent_card, wear, what_is_left
from heists.ai.judges.builtin.knowledge import SIGNS, says
from heists.ai.judges.builtin.pitches import Heard, hear_play
from heists.ai.judges.builtin.restrictions import Breach, find_breach
from heists.ai.judges.builtin.words import named_in
from heists.ai.judges.questions import Attempt, Contest, Play
from heists.ai.reader import Fault
from heists.rules.engine import Face

PASS_MARK = 0.5
"""The merit at which a plan is as likely to pass as to fail. A bare card's merit is its fit, from 0 to 1."""

Worth = dict[Fault | Literal["works"], tuple[float, float]]
"""For each way to take some words: what they are worth by themselves, and how much of their cards' fit they keep."""

_IN_A_VOTE: Worth = {
    "works": (0.94, 0.08),
    "vague": (0.1, 0.4),
    "futile": (0.02, 0.04),
    "backfires": (-0.05, 0.04),
    "off_subject": (0.0, 0.04),
    "empty": (0.0, 0.04),
}
# Between ideas that all work, the better card wins. And a pitch is optional, so an empty one leaves the cards to speak.
_IN_A_CONTEST = _IN_A_VOTE | {"works": (0.86, 0.24), "futile": (0.03, 0.15), "empty": (-0.17, 0.8)}

_TERSE = 0.6
_ENOUGH_WORDS = 10
_WELL_TOLD = 0.09
_BREACH_PENALTY = 1.2
_SPENT_PENALTY = 0.6
_IDLE_CARD_PENALTY = 0.06
_CLUTTER_PENALTY = 0.15
_CARDS_IN_A_TIDY_PLAN = 4
_LOOT_BONUS = 0.15
_A_HELPING_HAND = 0.1
_EFFORT_WITHOUT_EMBEDDINGS = 1.22
"""Cards fit less well without them, which would add up to a harder Heist. Set by simulation."""
_DEFENCE = 0.25
_DEFENCE_WITH_EMBEDDINGS = 0.28
"""Set by simulation, so that the teams win equally often. Embeddings find a little merit in almost any Fix."""
_A_GOOD_DEFENCE = 0.7
_USEFUL = 0.3


@dataclass(frozen=True)
class Weighed:
    """An entry's merit, and what a verdict may say about it."""

    play: Play
    merit: float
    fit: float
    tellings: Sequence[Heard]

    @property
    def unread(self) -> bool:
        return any(heard.foreign for heard in self.tellings)

    @property
    def heard(self) -> Heard | None:
        """The words at their weakest, or None if it is the cards that are judged."""
        return None if self.unread else min(self.tellings, key=lambda heard: heard.works, default=None)

    @property
    def stale(self) -> bool:
        """Whether the words were set aside as a repeat."""
        return self.play.repeated and not self.tellings


@dataclass(frozen=True)
class Assessed(Weighed):
    """A plan's merit, and what a ruling may say about it."""

    hardest: Face
    breach: Breach | None
    spent: Face | None
    wear: float

    @property
    def cluttered(self) -> bool:
        return len(self.play.cards) > _CARDS_IN_A_TIDY_PLAN


def combined(fits: Sequence[float]) -> float:
    """Several cards on one obstacle: the best does the work, and each other useful one closes some of the gap."""
    best, *others = sorted(fits, reverse=True) or [0.0]
    for fit in others:
        best += (1 - best) * 0.5 * max(0.0, fit - _USEFUL)
    return best


def weigh(reader: CardReader, contest: Contest) -> list[Weighed]:
    weighed = []
    for index, play in enumerate(contest.entries):
        obstacles = obstacles_for(contest, index)
        if is_defence(play):
            weighed.append(_weigh_defence(reader, play, contest))
        elif contest.worst:
            weighed.append(_weigh_folly(reader, play, obstacles))
        elif any(map(is_defence, contest.entries)):
            # It was played blind, so words that miss the Catch are not held against it.
            tries = (_weigh_entry(reader, one, obstacles) for one in (Play(play.cards), play))
            weighed.append(max(tries, key=lambda entry: entry.merit if not entry.heard or entry.heard.sound else -1))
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


def _tellings(play: Play, obstacles: Sequence[Face]) -> list[Heard]:
    """A pitch that works earns its credit once, and after that the cards speak. One that fails does so every time."""
    tellings = [heard for obstacle in obstacles if (heard := hear_play(play, obstacle))]
    if play.repeated and any(heard.sound and not heard.foreign for heard in tellings):
        return _tellings(Play(play.cards, amendments=play.amendments), obstacles)
    return tellings


def _fits(reader: CardReader, play: Play, obstacles: Sequence[Face]) -> list[float]:
    return [combined([reader.fit(card, obstacle) for card in play.cards]) for obstacle in obstacles] or [0.0]


def _told(tellings: Sequence[Heard], fits: Sequence[float], worth: Worth, *, bare: float = 0.0) -> list[float]:
    """The merit against each obstacle."""
    if not tellings or any(heard.foreign for heard in tellings):
        return [fit + bare for fit in fits]
    return [_merit_of(heard, fit, worth) for heard, fit in zip(tellings, fits, strict=True)]


def _merit_of(heard: Heard, fit: float, worth: Worth) -> float:
    """Every way to take the words, by how likely it is. A few words say little of an attempt, so the cards say more."""
    left_to_cards = _TERSE * min(1.0, max(0.0, (_ENOUGH_WORDS - len(heard.words.split())) / _ENOUGH_WORDS * 2))

    def value(way: Fault | Literal["works"]) -> float:
        own, kept = worth[way]
        told = own + kept * fit
        return told + left_to_cards * (fit + _WELL_TOLD - told) if way in ("works", "vague", "futile") else told

    failing = sum(share * value(fault) for fault, share in heard.faults.items())
    merit = heard.works * value("works") + (1 - heard.works) * failing
    return min(merit, fit - _WELL_TOLD) if heard.idle else merit


def _weigh_entry(reader: CardReader, play: Play, obstacles: Sequence[Face]) -> Weighed:
    tellings, fits = _tellings(play, obstacles), _fits(reader, play, obstacles)
    unsung = [card for card in play.cards if not named_in(card.title, play.story)]
    idle = sum(all(reader.fit(card, obstacle) < _USEFUL for obstacle in obstacles) for card in unsung)
    padding = _IDLE_CARD_PENALTY * min(idle, len(play.cards) - 1)
    return Weighed(play, fmean(_told(tellings, fits, _IN_A_CONTEST)) - padding, fmean(fits), tellings)


def _weigh_defence(reader: CardReader, play: Play, contest: Contest) -> Weighed:
    """A Catch holds unless the Fix suits it, so its merit is a bar to clear. Telling how the Fix fails raises it."""
    bar = _DEFENCE_WITH_EMBEDDINGS if reader.embeddings else _DEFENCE
    fixes = tuple(card for entry in contest.entries if not is_defence(entry) for card in entry.cards)
    case = _tellings(Play(fixes, " ".join(play.amendments)), play.cards[:1])
    raised = sum(_goes_wrong(heard) for heard in case if not heard.foreign)
    return Weighed(play, bar + _A_GOOD_DEFENCE * raised, bar, case)


def _goes_wrong(heard: Heard) -> float:
    return (1 - heard.works) * (heard.faults["backfires"] + 0.5 * heard.faults["futile"])


def quits(play: Play) -> bool:
    return says(SIGNS["quitting"], play.story)


def _weigh_folly(reader: CardReader, play: Play, obstacles: Sequence[Face]) -> Weighed:
    """A bad plan, not an absent one: it backfires, with silly cards, and is still an attempt."""
    fit = fmean(_fits(reader, play, obstacles))
    cards = (fmean([reader.silliness(card) for card in play.cards] or [0.0]) + 1 - fit) / 2
    if play.repeated:
        return Weighed(play, 0.8 * cards - 0.9 * quits(play), fit, ())
    tellings = _tellings(play, obstacles)
    if not tellings or any(heard.foreign for heard in tellings):
        return Weighed(play, 0.8 * cards, fit, tellings)
    return Weighed(play, 0.8 * fmean(map(_goes_wrong, tellings)) + 0.3 * cards - 0.9 * quits(play), fit, tellings)


def _share(merit: float, fit: float) -> float:
    """One play's part in a joint effort. The right card goes further, so that a Crew gains by sparing it."""
    return _A_HELPING_HAND + max(0.0, merit) * (0.4 + fit)


def assess(reader: CardReader, attempt: Attempt) -> Assessed:
    play, obstacles = attempt.play, attempt.obstacles
    left = [(card, what_is_left(reader, card, attempt)) for card in play.cards]
    fits = [combined([reader.fit(card, obstacle) * share for card, share in left]) for obstacle in obstacles]
    tellings = _tellings(play, obstacles)
    merits = _told(tellings, fits, _IN_A_VOTE, bare=_WELL_TOLD)
    breach, spent = find_breach(reader, play, attempt.building, obstacles), spent_card(reader, attempt)
    worn = 0.0 if attempt.together else wear(reader, attempt)
    # Luck and Loot help an attempt, and do nothing for words that make none.
    trying = not any(heard.idle or heard.backfires for heard in tellings if not heard.foreign)
    merit = (
        (3 * min(merits) + fmean(merits)) / 4
        + trying * (worn + _LOOT_BONUS * any(card.kind == "loot" for card in play.cards))
        - _CLUTTER_PENALTY * max(0, len(play.cards) - _CARDS_IN_A_TIDY_PLAN)
        - _SPENT_PENALTY * (spent is not None)
        - _BREACH_PENALTY * (breach is not None)
    )
    if attempt.together:
        earlier = (_weigh_entry(reader, step.play, obstacles) for step in attempt.history)
        merit = trying * (_share(merit, min(fits)) + sum(_share(part.merit, part.fit) for part in earlier))
        merit *= 1 if reader.embeddings else _EFFORT_WITHOUT_EMBEDDINGS
    hardest = obstacles[merits.index(min(merits))]
    return Assessed(play, merit / attempt.demand, min(fits), tellings, hardest, breach, spent, worn)
