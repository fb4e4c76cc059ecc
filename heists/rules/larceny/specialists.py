"""What a Specialist does when it is discarded rather than played as a Fix."""

from collections.abc import Iterator

from heists.rules.engine import Action, CardId, Choice, ChoiceField, Move, Record
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import CardsChangedHands, CardsGlimpsed, SpecialistHired


class Specialist:
    """`key` is the value of a card's `action` column. The move is named `hire_<key>`."""

    key: str
    label: str

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        """`others` is the rest of the hand. The action is not offered while one of its fields cannot be filled."""
        return []

    def act(self, game: LarcenyGame, move: Move) -> None:
        raise NotImplementedError


def _surely_held(game: LarcenyGame, seat: int) -> int:
    """How many cards a seat holds whatever it has laid face down. A Specialist reaches no further than these.

    Otherwise it would tell how many cards a plan has, and so whose it is.
    """
    mode, held = game.mode, len(game.hand(seat))
    laid = sum(len(play.cards) for play in game.face_down(seat))
    return held + laid - max(laid, min(mode.longest_play, held + laid - mode.cards_held_back)) if laid else held


def _target(game: LarcenyGame, seat: int, *, spare: int = 0) -> ChoiceField:
    """The other Crew members who have a card within reach, and could lose `spare` cards and still play."""
    options = [
        Choice(str(other), f"Seat {other}")
        for other in game.state.crew
        if other != seat
        and _surely_held(game, other) > game.mode.cards_held_back
        and len(game.hand(other)) + sum(len(play.cards) for play in game.face_down(other)) - spare
        >= game.mode.fewest_cards
    ]
    return ChoiceField("target", "On whom", options, 1, 1)


def _hand_over(game: LarcenyGame, cards: list[CardId], *, giver: int, taker: int) -> None:
    game.hand(taker).extend(game.take(giver, cards))
    game.count(taker, "dealt", cards)
    game.log(CardsChangedHands(giver, cards), seat=taker, audience=sorted((giver, taker)))


def _at_random(game: LarcenyGame, victim: int, count: int) -> list[CardId]:
    return game.rng.sample(game.hand(victim), min(count, _surely_held(game, victim) - game.mode.cards_held_back))


def _draw(game: LarcenyGame, seat: int, count: int) -> None:
    game.log(CardsChangedHands(None, game.deal(seat, count)), seat=seat, audience=[seat])


def _glimpse(game: LarcenyGame, seat: int, cards: list[CardId], holder: int | None) -> None:
    game.state.glimpsed[seat], game.state.glimpsed_from[seat] = cards, holder
    game.log(CardsGlimpsed(holder, cards), seat=seat, audience=[seat])


class Pickpocket(Specialist):
    key = "pickpocket"
    label = "Take two random cards from a rival"

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        return [_target(game, seat, spare=2)]

    def act(self, game: LarcenyGame, move: Move) -> None:
        victim = int(move.one("target"))
        _hand_over(game, _at_random(game, victim, 2), giver=victim, taker=move.seat)


class Swindler(Specialist):
    key = "swindler"
    label = "Trade a card you choose for a rival's random one"

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        return [_target(game, seat), game.one_card("gift", "The card to give", others)]

    def act(self, game: LarcenyGame, move: Move) -> None:
        victim = int(move.one("target"))
        _hand_over(game, _at_random(game, victim, 1), giver=victim, taker=move.seat)
        _hand_over(game, move.many("gift"), giver=move.seat, taker=victim)


class Supplier(Specialist):
    key = "supplier"
    label = "Draw two Fixes"

    def act(self, game: LarcenyGame, move: Move) -> None:
        _draw(game, move.seat, 2)


class Fence(Specialist):
    key = "fence"
    label = "Discard up to three Fixes, and draw one more than that"

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        return [ChoiceField("discards", "The cards to sell", game.choices(others), 1, min(3, len(others)))]

    def act(self, game: LarcenyGame, move: Move) -> None:
        sold = game.take(move.seat, move.many("discards"))
        game.discard(sold)
        _draw(game, move.seat, len(sold) + 1)


class Lookout(Specialist):
    key = "lookout"
    label = "See a rival's hand, and draw a Fix"

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        return [_target(game, seat)]

    def act(self, game: LarcenyGame, move: Move) -> None:
        watched = int(move.one("target"))
        seen = game.rng.sample(game.hand(watched), _surely_held(game, watched))
        _glimpse(game, move.seat, sorted(seen), watched)
        _draw(game, move.seat, 1)


class Scout(Specialist):
    key = "scout"
    label = "See the next two Catches, and draw a Fix"

    def act(self, game: LarcenyGame, move: Move) -> None:
        coming = game.draw("catch", 2)
        game.state.catch_pile.cards.extend(reversed(coming))
        _glimpse(game, move.seat, coming, None)
        _draw(game, move.seat, 1)


class Scavenger(Specialist):
    key = "scavenger"
    label = "Take a Fix that was played last round"

    def fields(self, game: LarcenyGame, seat: int, others: list[CardId]) -> list[ChoiceField]:
        state = game.state
        return [game.one_card("fix", "The Fix", [fix for fix in state.last_played if fix in state.fix_pile.discards])]

    def act(self, game: LarcenyGame, move: Move) -> None:
        fix = move.one("fix")
        game.state.fix_pile.discards.remove(fix)
        game.state.last_played.remove(fix)
        game.hand(move.seat).append(fix)
        game.count(move.seat, "dealt", [fix])
        game.log(CardsChangedHands(None, [fix]), seat=move.seat, audience=[move.seat])


SPECIALISTS = {
    specialist.key: specialist
    for specialist in (Pickpocket(), Swindler(), Supplier(), Fence(), Lookout(), Scout(), Scavenger())
}


def held_specialists(game: LarcenyGame, seat: int) -> dict[CardId, tuple[str, Specialist]]:
    """Each Specialist in a hand, with its move's name. A second of a kind is `hire_<key>_2`, and so on."""
    held: dict[CardId, tuple[str, Specialist]] = {}
    for card in game.hand(seat) if game.mode.specialists else ():
        if specialist := SPECIALISTS.get(game.faces[card].traits.get("action", "")):
            earlier = sum(other is specialist for _, other in held.values())
            held[card] = f"hire_{specialist.key}" + (f"_{earlier + 1}" if earlier else ""), specialist
    return held


def hire_actions(game: LarcenyGame, seat: int) -> Iterator[Action]:
    hand = game.hand(seat)
    if len(hand) <= game.mode.fewest_cards:
        return
    for card, (name, specialist) in held_specialists(game, seat).items():
        fields = specialist.fields(game, seat, [other for other in hand if other != card])
        if all(field.options for field in fields):
            yield Action(name, specialist.label, True, [*fields])


def hire(game: LarcenyGame, move: Move) -> Record:
    held = held_specialists(game, move.seat).items()
    card, specialist = next((card, specialist) for card, (name, specialist) in held if move.action == name)
    game.state.hired += game.take(move.seat, [card])
    game.count(move.seat, "played", [card])
    specialist.act(game, move)
    return SpecialistHired(card, int(move.one("target")) if "target" in move.fields else None)
