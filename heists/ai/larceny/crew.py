"""An AI seat's plays as Crew, or as the Mark's team."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from msgspec.structs import replace

from heists.ai.judges import Brief, Play, Style, Twist
from heists.ai.judges.builtin.catches import twisted
from heists.ai.larceny import hand
from heists.ai.larceny.seat import LarcenySeat
from heists.ai.larceny.specialists import hire
from heists.rules.engine import CardId, ChoiceField, Face, Move, fill_at_random
from heists.rules.engine.columns import APPROACHES

_SAYS_NOTHING = 0.15
"""People often play a card without a pitch. If AI seats never did, a bare card would give its author away."""
_OFF_FORM = 0.35
"""How often a `normal` rival's pitch is an `easy` one's. Otherwise one of three rivals nearly always has a good one."""


def play_fixes(seat: LarcenySeat) -> Move:
    fixes = hand.one_for_each(seat, seat.options("fixes"), seat.catches)
    if hired := hire(seat, fixes):
        return hired
    briefs = {f"pitch_{place + 1}": _brief(seat, [fix], [seat.catches[place]]) for place, fix in enumerate(fixes)}
    return seat.answer(fixes=fixes, **_optional_pitches(seat, briefs))


def play_fix(seat: LarcenySeat) -> Move:
    """One card: for all the Catches, for the one that the seat likes best, or for a twisted one."""
    cards, modifier = seat.options("fix"), seat.table.modifier
    targets = {card.id: [seat.face(card)] for card in seat.table.catches}
    if modifier:
        targets = {"": [twisted(seat.catches[modifier.catch], Twist(seat.face(modifier.card), modifier.text))]}
    elif not seat.offers("catch"):
        targets = {"": list(seat.catches)}
    fix, catch = max(
        ((card, catch) for card in cards for catch in targets),
        key=lambda pair: hand.hunch(seat, pair[0], targets[pair[1]]),
    )
    if hired := hire(seat, [fix]):
        return hired
    brief = _brief(seat, [fix], targets[catch], notes=[modifier.text] if modifier else [])
    return seat.answer(fix=[fix], catch=[catch], **_optional_pitches(seat, {"pitch": brief}))


def play_plan(seat: LarcenySeat) -> Move:
    fixes = _plan(seat)
    if hired := hire(seat, fixes):
        return hired
    return seat.answer(fixes=fixes, pitch=seat.write([_brief(seat, fixes, seat.catches, style="plan")])[0])


def play_unfamiliar(seat: LarcenySeat) -> Move:
    """A new part's form: the best `fixes`, a `pitch` for them, and the least that any other field allows."""
    fields = fill_at_random(seat.form, seat.turn.rng)
    for field in seat.form.fields:
        if isinstance(field, ChoiceField):
            fields[field.name] = seat.options(field.name)[: field.min]
    fields["fixes"] = fixes = _plan(seat)
    if seat.offers("pitch"):
        style: Style = "plan" if len(fixes) > 1 else "pitch"
        fields["pitch"] = seat.write([_brief(seat, fixes, seat.catches, style=style)])[0]
    return seat.answer(**fields)


def _plan(seat: LarcenySeat) -> list[CardId]:
    field = seat.field("fixes")
    return hand.plan(seat, seat.options("fixes"), field.min, field.max)


def pack_bag(seat: LarcenySeat) -> Move:
    """Keep a plan for the known Catches, then as many different approaches as possible for the surprise."""
    cards = seat.options("discards")
    spare = [card for card in cards if card not in hand.one_for_each(seat, cards, seat.catches)]
    left: list[CardId] = []
    for _ in range(seat.field("discards").min):
        left.append(max(spare, key=lambda card: len(_approaches(seat, [kept for kept in spare if kept != card]))))
        spare.remove(left[-1])
    return seat.answer(discards=left)


def improvise(seat: LarcenySeat) -> Move:
    plan = next(play for play in seat.table.my_plays if play.surprise)
    catches = seat.faces([plan.surprise.catch]) if plan.surprise else ()
    fix = hand.best_card(seat, seat.options("fixes"), catches)
    brief = _brief(seat, [fix], catches, style="follow_up", story=[seat.play(plan)])
    return seat.answer(fixes=[fix], pitch=seat.write([brief])[0])


def step_up(seat: LarcenySeat) -> Move:
    """In a Heist, leave it to a mate who can still play and holds a better card."""
    table, turn, catches = seat.table, seat.turn, seat.catches[-1:]
    tried = [play for pile in table.piles if pile.catches == table.catches[-1:] for play in pile.plays]
    fix = hand.best_card(seat, seat.options("fix"), catches)
    if turn.action("pass") and not turn.for_a_person:
        out = {*_passed(seat), *(play.seat for play in tried[-1:])}
        theirs = [card.id for mate in table.crew_hands if mate.seat not in out for card in mate.cards]
        if hand.best_card(seat, [fix, *theirs], catches) != fix:
            return turn.move("pass")
    story = [seat.play(play) for pile in table.piles for play in pile.plays]
    replies = [play.reply for play in tried if play.reply]
    style: Style = "follow_up" if tried else "pitch"
    brief = _brief(seat, [fix], catches, style=style, notes=replies, story=story)
    return seat.answer(fix=[fix], pitch=seat.write([brief])[0])


def play_card(seat: LarcenySeat) -> Move:
    """Troubleshooters is played blind: lead with the most versatile Fix, or with any Catch."""
    card = max(seat.options("card"), key=lambda card: len(_approaches(seat, [card])) + seat.turn.rng.random())
    brief = _brief(seat, [card], (), style="defence" if seat.turn.faces[card].kind == "catch" else "pitch")
    return seat.answer(card=[card], **_optional_pitches(seat, {"pitch": brief}))


def _brief(
    seat: LarcenySeat,
    cards: Sequence[CardId],
    catches: Sequence[Face],
    *,
    style: Style = "pitch",
    notes: Sequence[str] = (),
    story: Sequence[Play] = (),
) -> Brief:
    return Brief(
        cards=tuple(seat.turn.faces[card] for card in cards),
        obstacles=tuple(catches),
        score=seat.score,
        style="worst" if seat.aims_worst else style,
        notes=(*seat.details, *notes),
        story=tuple(story),
        level=seat.turn.level,
    )


def _optional_pitches(seat: LarcenySeat, briefs: dict[str, Brief]) -> dict[str, str]:
    """None at a poker-face table, or when the move is made for a person, in whose mouth it would put words."""
    wanted = {name: brief for name, brief in briefs.items() if seat.offers(name)}
    quiet = not seat.turn.spoken and Random(f"{seat.seed}/quiet").random() < _SAYS_NOTHING
    if not wanted or seat.turn.for_a_person or quiet:
        return {}
    for name, brief in wanted.items():
        if brief.level == "normal" and Random(f"{seat.seed}/{name}").random() < _OFF_FORM:
            wanted[name] = replace(brief, level="easy")
    return dict(zip(wanted, seat.write(list(wanted.values())), strict=True))


def _approaches(seat: LarcenySeat, cards: Sequence[CardId]) -> set[str]:
    return {tag for card in cards for tag in seat.turn.faces[card].tags if tag in APPROACHES}


def _passed(seat: LarcenySeat) -> set[int | None]:
    """Who is out of this decision. An AI is asked only once every person has passed."""
    passes = takewhile(
        lambda entry: entry.action not in ("open_heist", "approve", "not_enough"), reversed(seat.turn.log)
    )
    people = {number for number, other in enumerate(seat.turn.seats) if other.kind == "human"}
    return {*people, *(entry.seat for entry in passes if entry.action == "pass")}
