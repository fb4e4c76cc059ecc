"""The AI as Thief."""

from math import inf

from heists.ai.gentlemen_thieves.schemes import Scheme, best_scheme, inventions_for
from heists.ai.gentlemen_thieves.seat import ThievesSeat
from heists.ai.judges import Brief, Style
from heists.rules.engine import Face, Move

_LOOT_IN_GOLD = 0.6
_OBSTACLE_AHEAD = 0.1
"""How much less a Building is worth when its obstacle lies beyond the first Room."""
_DARING = 0.08
"""How far a character's temper moves the odds at which they go on."""
_ODDS_FOR_A_STORY = 0.35
_WORTH_AMENDING = 0.15


def break_in(seat: ThievesSeat) -> Move:
    def appeal(scheme: Scheme) -> float:
        ahead = scheme.building.rule in ("second_room", "after_second_room")
        return scheme.odds - _OBSTACLE_AHEAD * ahead

    others = [building for building in seat.table.street if building.seat != seat.turn.seat]
    scheme = max((best_scheme(seat, building, "first_room") for building in others), key=appeal)
    return _fetch(seat, scheme) or _tell(seat, "break_in", scheme, building=[scheme.building.card.id])


def stop_or_go_on(seat: ThievesSeat) -> Move:
    scheme = best_scheme(seat, seat.building, "second_room")
    odds = scheme.odds
    if seat.building.rule == "after_second_room":
        odds = min(odds, best_scheme(seat, seat.building, "after_second_room").odds) - _OBSTACLE_AHEAD
    if odds < _odds_needed(seat):
        return seat.move("stop")
    return _fetch(seat, scheme) or _tell(seat, "go_on", scheme)


def face_obstacle(seat: ThievesSeat) -> Move:
    scheme = best_scheme(seat, seat.building, "after_second_room")
    return _fetch(seat, scheme) or _tell(seat, "face_obstacle", scheme)


def answer_doubts(seat: ThievesSeat) -> Move:
    """Amend only if another card would change minds. A person's own Plan goes to the vote as they told it."""
    plan = seat.plan
    scheme = best_scheme(seat, seat.building, plan.stage, told=plan.cards)
    added = scheme.cards[len(plan.cards) :]
    gain = seat.judge.odds(scheme.attempt) - seat.judge.odds(seat.open_attempt)
    if seat.turn.for_a_person or not added or gain < _WORTH_AMENDING:
        return seat.move("call_vote")
    doubts = tuple(remark.text for remark in seat.table.remarks)
    gear, loot = ([card.id for card in added if card.kind == kind] for kind in ("gear", "loot"))
    faces = scheme.attempt.play.cards[len(plan.cards) :]
    return _fetch(seat, scheme) or seat.move(
        "amend", gear=gear, loot=loot, plan=_write(seat, scheme, faces, "follow_up", doubts)
    )


def write_gear(seat: ThievesSeat) -> Move:
    blanks = [card for card in seat.plan.cards if seat.is_unwritten(card)]
    fields: dict[str, str] = {}
    for number, face in enumerate(inventions_for(seat, seat.open_attempt)[: len(blanks)], start=1):
        fields |= {f"title_{number}": face.title, f"text_{number}": face.text}
    return seat.move("write_gear", "builtin", **fields)


def _odds_needed(seat: ThievesSeat) -> float:
    """The odds at which the second Room is worth risking the first one's Gold."""
    table, me = seat.table, seat.turn.seat
    if not table.gold_counts:
        return _ODDS_FOR_A_STORY
    safe, whole = table.gold_for_one_room, table.gold_for_both_rooms
    if table.round == table.rounds:
        behind = max(other.points for n, other in enumerate(seat.turn.seats) if n != me) - seat.turn.seats[me].points
        if safe < behind <= whole:
            return -inf
    loot = _LOOT_IN_GOLD if seat.building.loot else 0.0
    return safe / (whole + loot) - _DARING * seat.character.temper


def _fetch(seat: ThievesSeat, scheme: Scheme) -> Move | None:
    """Take the scheme's pool card, if it has one. The seat is then asked again."""
    wanted = [card.id for card in scheme.cards if card in seat.table.pool]
    return seat.move("take_from_pool", card=wanted) if wanted else None


def _tell(seat: ThievesSeat, action: str, scheme: Scheme, **fields: list[str]) -> Move:
    plan = _write(seat, scheme, scheme.attempt.play.cards, "plan", scheme.attempt.notes)
    return seat.move(action, gear=scheme.ids("gear"), loot=scheme.ids("loot"), plan=plan, **fields)


def _write(seat: ThievesSeat, scheme: Scheme, cards: tuple[Face, ...], style: Style, notes: tuple[str, ...]) -> str:
    if seat.turn.spoken and seat.turn.for_a_person:
        return ""
    attempt = scheme.attempt
    brief = Brief(
        cards=cards,
        obstacles=attempt.obstacles,
        building=attempt.building,
        style=style,
        notes=notes,
        story=(seat.play(seat.plan),) if style == "follow_up" else (),
        level=seat.turn.level,
    )
    return seat.judge.write([brief], seat.speaker)[0].text
