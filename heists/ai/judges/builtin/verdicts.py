"""The reason for a verdict: name the winner, tell how it went, and tease a loser."""

from collections.abc import Sequence

from heists.ai.cast import Character
from heists.ai.judges.builtin.reading import Reader
from heists.ai.judges.builtin.speech import TASTES, Voice, called, joined, name, names
from heists.ai.judges.builtin.weighing import Weighed, is_defence, obstacles_for
from heists.ai.judges.builtin.words import content
from heists.ai.judges.questions import Contest, Play
from heists.rules.engine import Face

_POOR_FIT = 0.3
_GOOD_FIT = 0.55
_A_NOSE = 0.03


def taste_for(reader: Reader, character: Character, play: Play) -> str | None:
    """What the character loves about these cards."""
    return next((tag for tag in character.loves if any(tag in _appeals(reader, card) for card in play.cards)), None)


def _appeals(reader: Reader, card: Face) -> set[str | None]:
    """A card's tags, and its main approach, which is guessed when it has none."""
    return {reader.approach(card), *card.tags}


def explain(reader: Reader, voice: Voice, contest: Contest, entries: Sequence[Weighed], index: int) -> str:
    winner = entries[index]
    losers = [entry for entry in entries if entry is not winner]
    obstacles = obstacles_for(contest, index)
    cards = sorted(winner.play.cards, key=lambda card: -_best_fit(reader, card, obstacles))
    obstacle = max(obstacles, key=lambda face: reader.fit(cards[0], face), default=None)
    slots = {"card": names(cards[:2]), "obstacle": called(obstacle)}
    if contest.stories:
        return joined([voice.say("best_story", **slots)])
    if is_defence(winner.play):
        praise, story = voice.say("defence", card=name(cards[0])), voice.quote([cards[0].traits.get("unbeaten")])
    elif obstacle and any(is_defence(entry.play) for entry in losers):
        praise, story = voice.say("break_in", **slots), voice.quote([obstacle.traits.get("beaten")])
    elif contest.worst:
        praise, story = voice.say("folly", **slots), voice.quote([card.traits.get("flop") for card in cards[:2]])
    else:
        praise = _praise(reader, voice, winner, losers, cards[0], obstacle, slots)
        story = voice.quote([obstacle.traits.get("beaten")]) if obstacle and winner.fit > _POOR_FIT else ""
    teased = [entry for entry in losers if not is_defence(entry.play)]
    tease = _tease(reader, voice, contest, teased, obstacle) if teased else ""
    whole = joined([praise, story, tease])
    return whole if whole.endswith(tease) else joined([praise, tease])


def _best_fit(reader: Reader, card: Face, obstacles: Sequence[Face]) -> float:
    return max((reader.fit(card, obstacle) for obstacle in obstacles), default=0.0)


def _praise(
    reader: Reader,
    voice: Voice,
    winner: Weighed,
    losers: Sequence[Weighed],
    card: Face,
    obstacle: Face | None,
    slots: dict[str, str],
) -> str:
    """Say why it won, where the reason is one that players can learn from."""
    lead = winner.merit - max((entry.merit for entry in losers), default=0.0)
    taste = taste_for(reader, voice.character, winner.play)
    why = []
    if taste and lead < _A_NOSE:
        why.append("win_by_taste")
        loved = next(one for one in winner.play.cards if taste in _appeals(reader, one))
        slots = slots | {"card": name(loved)}
    elif lead > 0 and winner.pitch.aptness > 0.4 and any(entry.fit > winner.fit + _A_NOSE for entry in losers):
        why.append("win_by_pitch")
    elif winner.fit < _POOR_FIT:
        why.append("win_of_a_bad_lot")
    elif lead < _A_NOSE:
        why.append("win_by_a_nose")
    approach = reader.approach(card, obstacle)
    if obstacle and reader.obstacle(obstacle).weak.get(approach or "", 0) > 0.5 and voice.rng.random() < 0.6:
        why.append(f"win.{approach}")
    return voice.say_in_character("win", *why, **slots, taste=TASTES.get(taste or "", ""))


def _tease(reader: Reader, voice: Voice, contest: Contest, losers: Sequence[Weighed], obstacle: Face | None) -> str:
    loser = max(losers, key=lambda entry: (entry.pitch.orders, entry.pitch.flatters, -entry.merit))
    choose = max if contest.worst else min
    card = choose(loser.play.cards, key=lambda face: reader.fit(face, obstacle) if obstacle else 0)
    slots = {"card": name(card), "obstacle": called(obstacle)}
    if loser.pitch.orders:
        return voice.say("tease_orders", "tease", **slots)
    if loser.pitch.flatters:
        return voice.say("tease_flattery", "tease", **slots)
    if contest.worst:
        return voice.say("tease_quitting" if loser.pitch.quits else "too_sensible", "too_sensible", "tease", **slots)
    if voice.rng.random() < 0.6 and (flop := voice.quote([card.traits.get("flop")])):
        return _as_a_warning(voice, card, flop)
    if obstacle and reader.fit(card, obstacle) > _GOOD_FIT:
        return voice.say("runner_up", "tease", **slots)
    approach = reader.approach(card)
    futile = [f"tease.{approach}"] if obstacle and approach in reader.obstacle(obstacle).proof else []
    return voice.say_in_character("tease", *futile, **slots)


def _as_a_warning(voice: Voice, card: Face, flop: str) -> str:
    """Straight after the winner's story, a flop would read as part of it."""
    if flop.startswith(("The ", "A ")) and content(card.title) & content(flop):
        return f"{voice.say('otherwise')} {flop[0].lower()}{flop[1:]}"
    return f"{voice.say('whereas', 'tease', card=name(card))} {flop}"
