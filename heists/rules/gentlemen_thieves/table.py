"""What a seat may see of a game of Gentlemen Thieves."""

from msgspec import Struct

from heists.rules.engine import Card, CardId, Exhibit, JudgeName, ShownFloor
from heists.rules.gentlemen_thieves.cards import BuildingRule, Stage, obstacle_of, rule_of
from heists.rules.gentlemen_thieves.game import (
    GOLD_FOR_BOTH_ROOMS,
    GOLD_FOR_ONE_ROOM,
    MAX_AMENDMENTS,
    ROUNDS,
    ThievesGame,
)
from heists.rules.gentlemen_thieves.state import Plan, RemarkKind, Vote


class VoteTally(Struct, frozen=True):
    yes: int
    no: int

    @property
    def passed(self) -> bool:
        return self.yes > self.no


class PlanRemark(Struct, frozen=True):
    """Something said about the Plan, after it had been amended `amendments` times."""

    seat: int
    kind: RemarkKind
    text: str
    amendments: int
    author: int | None = None


class Ballot(Struct, frozen=True):
    """`choice` is "yes" or "no" on a Plan, and a seat number in the storyteller vote.

    `judge` says which AI judge voted, and is null when a person did.
    """

    seat: int
    choice: str
    reason: str = ""
    judge: JudgeName | None = None
    author: int | None = None


class ShownPlan(Struct, frozen=True, kw_only=True):
    """A Plan meets a `room`, the Building's `obstacle`, or both. `tally` is null while its vote is open."""

    seat: int
    defender: int
    stage: Stage
    room: Card | None
    obstacle: str | None
    cards: list[Card]
    text: str
    amendments: list[str]
    clarifications: list[str]
    tally: VoteTally | None
    author: int | None = None

    @property
    def story(self) -> str:
        return " ".join(part for part in (self.text, *self.amendments) if part)

    @property
    def against(self) -> list[str]:
        return [title for title in (self.room.title if self.room else None, self.obstacle) if title]


class ShownBuilding(Struct, frozen=True, kw_only=True):
    """A player's Building, with the Plans that have failed there, and the Loot that this player has `stolen`."""

    seat: int
    card: Card
    rule: BuildingRule
    forbids: tuple[str, ...]
    obstacle: str | None
    room: Card | None
    loot: Card | None
    failed_on_room: list[ShownPlan]
    failed_on_obstacle: list[ShownPlan]
    stolen: list[Card]


class GentlemenThievesTable(Struct, frozen=True, kw_only=True):
    """`played` lies face up until the turn ends, and `beaten` holds this turn's Plans that worked.

    `voted` says who has voted, and `your_ballot` only how you did. `room_choices` is for the Defender alone.
    `stories` is filled for the storyteller vote, with the best-received Plan of each turn.
    `floor` is null unless the Thief is telling a Plan aloud.
    """

    round: int
    rounds: int
    gold_counts: bool
    gold_for_one_room: int
    gold_for_both_rooms: int
    max_amendments: int
    street: list[ShownBuilding]
    pool: list[Card]
    hand: list[Card]
    thief: int
    defender: int | None
    stage: Stage
    played: list[Card]
    from_pool: CardId | None
    beaten: list[ShownPlan]
    plan: ShownPlan | None
    remarks: list[PlanRemark]
    voted: list[int]
    your_ballot: Ballot | None
    room_choices: list[Card]
    stories: list[ShownPlan]
    floor: ShownFloor | None = None


def show_plan(game: ThievesGame, plan: Plan) -> ShownPlan:
    writing = plan.writing if plan.tally else game.state.writing
    return ShownPlan(
        seat=plan.seat,
        defender=plan.defender,
        stage=plan.stage,
        room=game.card_as_written(plan.room, writing) if plan.room else None,
        obstacle=game.obstacle_for(plan),
        cards=[game.card_as_written(card, writing) for card in plan.cards],
        text=plan.text.text,
        amendments=[words.text for words in plan.amendments],
        clarifications=[words.text for words in plan.clarifications],
        tally=VoteTally(plan.tally.yes, plan.tally.no) if plan.tally else None,
        author=plan.text.author,
    )


def _show_ballot(vote: Vote) -> Ballot:
    return Ballot(vote.seat, vote.choice, vote.reason.text, vote.judge, vote.author)


def _show_building(game: ThievesGame, seat: int) -> ShownBuilding:
    building = game.state.street[seat]
    face = game.faces[building.card]
    return ShownBuilding(
        seat=seat,
        card=game.card(building.card),
        rule=rule_of(face),
        forbids=face.listed("forbids"),
        obstacle=obstacle_of(face),
        room=game.card(building.room) if building.room else None,
        loot=game.card(building.loot) if building.loot else None,
        failed_on_room=[show_plan(game, plan) for plan in building.failed_on_room],
        failed_on_obstacle=[show_plan(game, plan) for plan in building.failed_on_obstacle],
        stolen=game.cards(game.state.stolen[seat]),
    )


def _show_floor(game: ThievesGame) -> ShownFloor | None:
    if not game.state.floor or game.over:
        return None
    plan = game.plan
    against = game.cards(filter(None, [game.building.card, plan.room]))
    return ShownFloor.of(
        game.state.floor, [Exhibit(game.cards(plan.cards), against, [plan.text, *plan.amendments][-1].text)]
    )


def table_for(game: ThievesGame, seat: int | None) -> GentlemenThievesTable:
    state, break_in = game.state, game.break_in
    return GentlemenThievesTable(
        round=game.round,
        rounds=ROUNDS,
        gold_counts=game.mode.gold_counts,
        gold_for_one_room=GOLD_FOR_ONE_ROOM,
        gold_for_both_rooms=GOLD_FOR_BOTH_ROOMS,
        max_amendments=MAX_AMENDMENTS,
        street=[_show_building(game, player) for player in game.players],
        pool=game.cards(state.pool),
        hand=game.cards(state.hands[seat]) if seat is not None and seat in game.players else [],
        thief=break_in.thief,
        defender=break_in.defender,
        stage=break_in.stage,
        played=game.cards(break_in.played),
        from_pool=break_in.from_pool,
        beaten=[show_plan(game, plan) for plan in break_in.beaten],
        plan=show_plan(game, break_in.plan) if break_in.plan else None,
        remarks=[PlanRemark(one.seat, one.kind, one.text.text, one.amendments, one.author) for one in break_in.remarks],
        voted=sorted(ballot.seat for ballot in state.ballots),
        your_ballot=next((_show_ballot(ballot) for ballot in state.ballots if ballot.seat == seat), None),
        room_choices=game.cards(break_in.room_choices) if seat == break_in.defender else [],
        stories=[] if game.turns_left else [show_plan(game, plan) for plan in state.stories],
        floor=_show_floor(game),
    )
