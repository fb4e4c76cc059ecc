"""An AI seat's rulings as Chief, and its votes where there is none."""

from msgspec.structs import replace

from heists.ai.judges import (
    UNREAD_NOTICE,
    Ambush,
    Attempt,
    Contest,
    Earlier,
    Objection,
    Play,
    Ruling,
    Twist,
    TwistOption,
)
from heists.ai.larceny.seat import LarcenySeat, answered
from heists.rules.engine import Filling, Move
from heists.rules.larceny.table import PlayPile, ShownPlay

# For each stage of a Heist: the kinds of Catch that belong in it, and its share of what the Chief asks for.
_STAGES = (
    ({"paperwork", "crowd", "guard"}, 0.65),
    ({"guard", "creature", "terrain", "trap"}, 1.0),
    ({"lock", "sensor", "trap", "uncanny"}, 1.25),
    ({"pursuit", "cargo"}, 1.1),
)
# By the size of the Crew, set by simulation. Four are dealt fewer cards in all than three.
_HEIST_DEMANDS = {1: 0.93, 2: 2.8, 3: 5.0, 4: 4.4, 5: 5.8, 6: 7.2, 7: 8.8}
_LONE_THIEF_DEMAND = 1.25


def verdict(seat: LarcenySeat) -> Move:
    """A Chief's verdict, or a vote: the form says which plays are in the running."""
    piles = [
        replace(pile, plays=[play for play in pile.plays if play.id in seat.options(f"winner_{number}")])
        for number, pile in enumerate(seat.table.piles, start=1)
    ]
    verdicts = seat.judge.pick([_contest(seat, pile) for pile in piles], seat.speaker)
    fields: Filling = {}
    unread: list[str] = []
    for number, (pile, ruling) in enumerate(zip(piles, verdicts, strict=True), start=1):
        fields |= {f"winner_{number}": [pile.plays[ruling.winner].id], f"reason_{number}": ruling.reason}
        fields |= {f"reply_{play.id}": remark for play, remark in zip(pile.plays, ruling.remarks, strict=False)}
        unread += (pile.plays[place].id for place in ruling.unread)
    return seat.answer(verdicts[0].judge, **fields, notice=UNREAD_NOTICE, notice_for=unread)


def rule_on_objection(seat: LarcenySeat) -> Move:
    """The round that it is about has left the table, so the objection brings its own cards."""
    objection, faces = seat.table.objections[0], seat.turn.faces
    plays, modifier = (objection.play, objection.winner), objection.modifier
    contest = Contest(
        entries=tuple(map(seat.play, plays)),
        obstacles=seat.faces(objection.catches),
        score=faces[objection.score.id] if objection.score else None,
        worst=seat.aims_worst,
        twist=Twist(faces[modifier.card.id], modifier.text) if modifier else None,
        surprises=seat.faces(play.surprise.catch for play in plays if play.surprise),
    )
    ruling = seat.judge.reconsider(Objection(contest, entry=0, winner=1, argument=objection.argument), seat.speaker)
    reason = _reason(seat, ruling, objection.play)
    return Move(seat.turn.seat, "uphold" if ruling.works else "overrule", {"reason": reason}, ruling.judge)


def twist(seat: LarcenySeat) -> Move:
    table, drawn = seat.table, seat.table.modifier
    pairs = (
        [(table.catches[drawn.catch], drawn.card)]
        if drawn
        else [(pile.catches[0], play.cards[0]) for pile in table.piles for play in pile.plays]
    )
    ruling = seat.judge.twist([TwistOption(*seat.faces(pair)) for pair in pairs], seat.speaker)
    return seat.answer(ruling.judge, modifier=[pairs[ruling.winner][1].id], text=ruling.reason)


def spring_surprises(seat: LarcenySeat) -> Move:
    plans = []
    for number in range(1, len(seat.table.crew) + 1):
        first = seat.options(f"before_{number}")[0]
        plan = next(play for play in seat.table.piles[0].plays if play.id == first)
        plans.append((number, plan, seat.options(f"catch_{number}")))
    ambushes = [Ambush(seat.play(plan), tuple(seat.turn.faces[card] for card in pair)) for _, plan, pair in plans]
    surprises = seat.judge.spring(ambushes, seat.speaker)
    fields: Filling = {}
    for (number, plan, pair), sprung in zip(plans, surprises, strict=True):
        fields[f"catch_{number}"] = [pair[sprung.catch]]
        fields[f"before_{number}"] = [plan.cards[sprung.before].id]
        fields[f"reason_{number}"] = sprung.reason
    return seat.answer(surprises[0].judge, **fields)


def rule_on_lone_job(seat: LarcenySeat) -> Move:
    job = seat.table.piles[0].plays[0]
    obstacles = seat.catches + seat.faces([job.surprise.catch] if job.surprise else [])
    attempt = Attempt(
        play=seat.play(job), obstacles=obstacles, score=seat.score, notes=seat.details, demand=_LONE_THIEF_DEMAND
    )
    ruling = seat.judge.rule(attempt, seat.speaker)
    return Move(
        seat.turn.seat,
        "came_off" if ruling.works else "fell_through",
        {"reason": _reason(seat, ruling, job)},
        ruling.judge,
    )


def open_heist(seat: LarcenySeat) -> Move:
    scores = seat.options("score")
    written = [card for card in scores if seat.turn.faces[card].from_table]
    return seat.answer(score=[seat.turn.rng.choice(written or scores)], catch=_next_catch(seat))


def rule_on_heist_play(seat: LarcenySeat) -> Move:
    """A Crew that was dealt more cards is asked for more, so that every size has about the same chance."""
    table, catch = seat.table, seat.catches[-1]
    *tried, latest = next(pile.plays for pile in table.piles if pile.catches == table.catches[-1:])
    _, share = _STAGES[len(table.catches) - 1]
    attempt = Attempt(
        play=seat.play(latest),
        obstacles=(catch,),
        score=seat.score,
        history=tuple(Earlier(catch, seat.play(play), worked=False) for play in tried),
        notes=seat.details,
        together=True,
        demand=share * _HEIST_DEMANDS[len(table.crew)],
    )
    ruling = seat.judge.rule(attempt, seat.speaker)
    if not ruling.works:
        return Move(seat.turn.seat, "not_enough", {"reason": _reason(seat, ruling, latest)}, ruling.judge)
    following = {"catch": _next_catch(seat)} if seat.offers("catch") else {}
    return seat.answer(ruling.judge, reason=_reason(seat, ruling, latest), **following)


def _reason(seat: LarcenySeat, ruling: Ruling, play: ShownPlay) -> str:
    """With the notice that a play could not be read, unless its player has had it."""
    told = any(
        shown.seat == play.seat and UNREAD_NOTICE in said
        for entry in seat.turn.log
        for shown, said in answered(entry.event)
    )
    return f"{ruling.reason} {UNREAD_NOTICE}" if ruling.unread and not told else ruling.reason


def _next_catch(seat: LarcenySeat) -> list[str]:
    """One that the table wrote, or else one that belongs in the coming stage, or else one that no later stage needs."""
    (now, _), *later = _STAGES[len(seat.table.catches) :]

    def belongs(card: str) -> tuple[bool, bool, int]:
        face = seat.turn.faces[card]
        tags = face.tags
        return face.from_table, not now.isdisjoint(tags), -sum(not natures.isdisjoint(tags) for natures, _ in later)

    return [max(seat.options("catch"), key=belongs)]


def _contest(seat: LarcenySeat, pile: PlayPile) -> Contest:
    table, modifier = seat.table, seat.table.modifier
    is_twisted = modifier and pile.catches == [table.catches[modifier.catch]]
    return Contest(
        entries=tuple(_argued(seat, play) for play in pile.plays),
        obstacles=seat.faces(pile.catches),
        score=seat.score,
        worst=seat.aims_worst,
        twist=Twist(seat.face(modifier.card), modifier.text) if modifier and is_twisted else None,
        surprises=seat.faces(play.surprise.catch for play in pile.plays if play.surprise),
        notes=seat.details,
    )


def _argued(seat: LarcenySeat, shown: ShownPlay) -> Play:
    """A play, with whatever its team has argued since it turned up."""
    team = next((team for team in seat.table.teams if shown.seat in team), [])
    case = tuple(argument.text for argument in seat.table.arguments if argument.seat in team)
    return replace(seat.play(shown), amendments=case)
