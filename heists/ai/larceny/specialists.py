"""When an AI seat discards a Specialist for its action."""

from collections.abc import Sequence

from heists.ai.larceny.hand import least_useful_first
from heists.ai.larceny.seat import LarcenySeat
from heists.rules.engine import Action, CardId, Filling, Move

_CONTENT = 0.55
_SPITEFUL = ("hire_pickpocket", "hire_swindler")


def hire(seat: LarcenySeat, wanted: Sequence[CardId]) -> Move | None:
    """Spend a Specialist that is not wanted as a Fix: to mend a weak hand, or to slow a rival who is ahead."""
    turn = seat.turn
    if turn.for_a_person:
        return None
    needed = {action for card, action in seat.table.hires.items() if card in wanted}
    wanted_faces = [turn.faces[card] for card in wanted]
    hand_is_weak = not seat.aims_worst and any(seat.judge.fit(wanted_faces, catch) < _CONTENT for catch in seat.catches)
    trailing = any(turn.seats[rival].points > turn.seats[turn.seat].points for rival in seat.table.crew)
    for form in turn.actions:
        worth_it = hand_is_weak or (trailing and form.name.startswith(_SPITEFUL))
        if form.name.startswith("hire_") and form.name not in needed and worth_it:
            filling = _fill(seat, form, wanted)
            if filling is not None:
                return turn.move(form.name, filling)
    return None


def _fill(seat: LarcenySeat, form: Action, wanted: Sequence[CardId]) -> Filling | None:
    """None when the action would do no good, or asks for something that this player does not know."""
    filling: Filling = {}
    for name in (field.name for field in form.fields):
        options = seat.options(name, form)
        match name:
            case "target":
                if form.name.startswith(_SPITEFUL):
                    options = [rival for rival in options if not _is_choosing(seat, int(rival))]
                seat.turn.rng.shuffle(options)
                chosen = sorted(options, key=lambda rival: seat.turn.seats[int(rival)].points)[-1:]
            case "gift" | "discards":
                junk = least_useful_first(seat, [card for card in options if card not in wanted])
                chosen = junk[: seat.field(name, form).max]
            case "fix":
                best = least_useful_first(seat, [*options, *wanted])[-len(wanted) :]
                chosen = [card for card in best if card in options][-1:]
            case _:
                return None
        if not chosen:
            return None
        filling[name] = chosen
    return filling


def _is_choosing(seat: LarcenySeat, rival: int) -> bool:
    """A person who is robbed while they choose could send a card that they no longer hold, and be refused."""
    return seat.turn.seats[rival].kind == "human" and rival not in seat.table.played
