"""What a viewer sees of a game of Larceny."""

from msgspec import Struct

from heists.rules.engine import Card, CardId, Exhibit, ShownFloor
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.shape import LarcenyShape
from heists.rules.larceny.specialists import held_specialists
from heists.rules.larceny.state import Modifier, Objection, Play

NO_CHIEF = -1
"""Clients have been promised a number, never null."""


class ShownSurprise(Struct, frozen=True):
    """A Catch that strikes just before the Fix whose id is `before`, and the thief's answer once it is face up."""

    catch: Card
    before: CardId
    remark: str
    answer: list[Card]
    story: str


class ShownPlay(Struct, frozen=True):
    """`id` is the value that picks this play in a verdict. `seat` is null while the play is anonymous."""

    id: CardId
    seat: int | None
    cards: list[Card]
    pitch: str
    catch: int | None
    surprise: ShownSurprise | None
    reply: str
    author: int | None = None


class PlayPile(Struct, frozen=True):
    """Plays that are judged against each other, and the Catches that they meet."""

    catches: list[Card]
    plays: list[ShownPlay]


class ShownModifier(Struct, frozen=True):
    """The card that twists the Catch at position `catch`."""

    catch: int
    card: Card
    text: str


class Argument(Struct, frozen=True):
    seat: int
    text: str
    author: int | None = None


class ShownObjection(Struct, frozen=True):
    """A new `argument` for a `play` that lost to `winner`, which the Chief has yet to rule on."""

    play: ShownPlay
    winner: ShownPlay
    catches: list[Card]
    score: Card | None
    modifier: ShownModifier | None
    argument: str


class OpenHand(Struct, frozen=True):
    seat: int
    cards: list[Card]


class LarcenyTable(Struct, frozen=True):
    """`teams` is the Mark's and then the Crew's. `details` is what the Chief has added, by card id.

    `chief` is -1 where everyone votes. `hires` names the action that spends each Specialist in the hand.
    `floor` is null unless someone is pitching aloud.
    """

    shape: LarcenyShape
    round: int
    rounds: int | None
    target: int | None
    chief: int
    crew: list[int]
    teams: list[list[int]]
    score: Card | None
    catches: list[Card]
    details: dict[CardId, str]
    modifier: ShownModifier | None
    played: list[int]
    piles: list[PlayPile]
    arguments: list[Argument]
    hand: list[Card]
    my_plays: list[ShownPlay]
    crew_hands: list[OpenHand]
    crew_cards_left: int | None
    chief_cards: list[Card]
    specialists: dict[CardId, str]
    hires: dict[CardId, str]
    specialist_rules: dict[CardId, str]
    voted: list[int]
    objections: list[ShownObjection]
    glimpsed: list[Card]
    glimpsed_from: int | None
    floor: ShownFloor | None = None


def show_play(game: LarcenyGame, play: Play, *, named: bool) -> ShownPlay:
    surprise = None
    if sprung := play.surprise:
        surprise = ShownSurprise(
            game.card(sprung.catch), sprung.before, sprung.remark.text, game.cards(sprung.answer), sprung.story.text
        )
    seat, author = (play.seat, play.pitch.author) if named else (None, None)
    return ShownPlay(
        play.id, seat, game.cards(play.cards), play.pitch.text, play.catch, surprise, play.reply.text, author
    )


def show_piles(game: LarcenyGame, *, named: bool) -> list[PlayPile]:
    return [
        PlayPile(
            game.cards(game.catches_met(catch)),
            [show_play(game, play, named=named) for play in plays],
        )
        for catch, plays in game.piles_shown().items()
    ]


def show_modifier(game: LarcenyGame, modifier: Modifier | None) -> ShownModifier | None:
    return ShownModifier(modifier.catch, game.card(modifier.card), modifier.text.text) if modifier else None


def _show_objection(game: LarcenyGame, objection: Objection) -> ShownObjection:
    loss = objection.loss
    return ShownObjection(
        play=show_play(game, loss.play, named=True),
        winner=show_play(game, loss.winner, named=True),
        catches=game.cards(loss.catches),
        score=game.card(loss.score) if loss.score else None,
        modifier=show_modifier(game, loss.modifier),
        argument=objection.argument.text,
    )


def _exhibit(game: LarcenyGame, play: Play) -> Exhibit:
    state, surprise = game.state, play.surprise
    if surprise:
        return Exhibit(game.cards(surprise.answer), [game.card(surprise.catch)], surprise.story.text)
    against = game.catches_met(play.catch) or list(filter(None, [state.score]))
    if state.modifier and state.modifier.catch == play.catch:
        against.append(state.modifier.card)
    return Exhibit(game.cards(play.cards), game.cards(against), play.pitch.text)


def _show_floor(game: LarcenyGame) -> ShownFloor | None:
    floor, plays = game.state.floor, game.state.plays
    if not floor or game.over:
        return None
    pitched = plays[-1:] if game.mode.shape.layout == "heist" else [play for play in plays if play.seat == floor[0]]
    return ShownFloor.of(floor, [_exhibit(game, play) for play in pitched])


def table_for(game: LarcenyGame, seat: int | None) -> LarcenyTable:
    state, mode = game.state, game.mode
    hand = [] if seat is None else game.hand(seat)
    side = [] if seat is None else game.side(seat)
    mates = [mate for mate in state.crew if mate != seat] if mode.open_hands and seat in state.crew else []
    specialists = {} if seat is None else held_specialists(game, seat)
    return LarcenyTable(
        shape=mode.shape,
        round=state.round,
        rounds=state.rounds,
        target=mode.target(game),
        chief=NO_CHIEF if state.chief is None else state.chief,
        crew=state.crew,
        teams=state.teams,
        score=game.card(state.score) if state.score else None,
        catches=game.cards(state.catches),
        details={card: " ".join(words.text for words in said if words) for card, said in state.details.items()},
        modifier=show_modifier(game, state.modifier),
        played=sorted({member for play in state.face_down for member in game.side(play.seat)}),
        piles=show_piles(game, named=not game.anonymous),
        arguments=[Argument(case.seat, case.text.text, case.text.author) for case in state.arguments],
        hand=game.cards(hand),
        my_plays=[show_play(game, play, named=True) for play in state.plays + state.face_down if play.seat in side],
        crew_hands=[OpenHand(mate, game.cards(game.hand(mate))) for mate in mates],
        # Elsewhere the size of a hand would tell who played the plan with that many cards.
        crew_cards_left=sum(len(game.hand(member)) for member in state.crew) if mode.open_hands else None,
        chief_cards=game.cards(state.chief_cards) if seat is not None and seat == state.chief else [],
        specialists={card: specialist.key for card, (_, specialist) in specialists.items()},
        hires={card: action for card, (action, _) in specialists.items()},
        specialist_rules={card: specialist.label for card, (_, specialist) in specialists.items()},
        voted=sorted(state.votes),
        objections=[_show_objection(game, objection) for objection in state.objections],
        glimpsed=[] if seat is None else game.cards(state.glimpsed.get(seat, ())),
        glimpsed_from=None if seat is None else state.glimpsed_from.get(seat),
        floor=_show_floor(game),
    )
