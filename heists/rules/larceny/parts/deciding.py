"""Who decides. Each part is the step in which the plays turn up and their winners are chosen."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from heists.rules.engine import Action, Choice, ChoiceField, Move, Phase, Record, TextField, listing
from heists.rules.larceny.events import CrewVoted, TookVoteBack
from heists.rules.larceny.fields import REASON_LENGTH, reason
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.objections import note_losses
from heists.rules.larceny.phases.judging import ChiefDecides, turn_up
from heists.rules.larceny.records import Award, LoggedPlay, PileRuling, Verdict
from heists.rules.larceny.state import Play, Vote


class Deciding(Phase[LarcenyGame]):
    """A subclass gives its `name` and its `rule`, asks for `picks`, and hands the rulings to `settle`."""

    has_chief = True

    def rule(self, wanted: str) -> str:
        """This part's sentence in the mode's rules. `wanted` is what wins, such as "the best plan"."""
        raise NotImplementedError

    def begin(self, game: LarcenyGame) -> None:
        super().begin(game)
        turn_up(game, game.state.plays)

    def picks(self, game: LarcenyGame, seat: int) -> Iterator[ChoiceField | TextField]:
        """For each contest, a winner that is not this seat's own play, and a reason."""
        for number, (catch, plays) in enumerate(game.piles_shown().items(), start=1):
            options = [Choice(play.id, listing(map(game.title, play.cards))) for play in plays if play.seat != seat]
            catches = game.catches_met(catch)
            against = f" against {listing(map(game.title, catches))}" if catches else ""
            yield ChoiceField(f"winner_{number}", f"The winner{against}", options, 1, 1)
            yield reason(f"reason_{number}")
        if not game.is_person(seat):
            others = [play.id for pile in game.piles_shown().values() for play in pile if play.seat != seat]
            yield TextField("notice", "What a player should be told only once", 0, REASON_LENGTH)
            yield ChoiceField("notice_for", "The plays whose players need it", game.choices(others), 0, len(others))

    def pass_on_notice(self, game: LarcenyGame, move: Move) -> None:
        """The AI cannot tell whose play is whose, and so who has heard it before."""
        notice, state = game.words(move, "notice"), game.state
        for play in state.plays:
            if (
                notice
                and play.id in move.many("notice_for")
                and game.is_person(play.seat)
                and play.seat not in state.noticed
            ):
                state.noticed.append(play.seat)
                play.reply = replace(notice, text=f"{play.reply.text} {notice.text}".strip())

    def picked(self, move: Move, number: int, plays: Sequence[Play]) -> int:
        return [play.id for play in plays].index(move.one(f"winner_{number}"))

    def settle(self, game: LarcenyGame, rulings: list[PileRuling], move: Move | None = None) -> Verdict:
        """Score the round. `move` is the Chief's."""
        state, piles = game.state, game.piles_shown().values()
        winners = [plays[place] for plays, ruling in zip(piles, rulings, strict=True) for place in ruling.winners]
        awards = list(game.mode.awards(game, winners))
        for award in awards:
            state.seats[award.seat].points += award.points
        state.won += dict.fromkeys(award.card for award in awards if award.card and award.why in ("catch", "score"))
        _count_uses(game, winners, awards)
        note_losses(game, winners)
        judge = move.judge if move else None
        return Verdict(state.round, state.score, state.modifier, rulings, awards, judge, game.mode.aim)


def _count_uses(game: LarcenyGame, winners: list[Play], awards: list[Award]) -> None:
    """A Score or a Catch is won once, if a person won it."""
    won = [award.card for award in awards if award.why == "score" and game.is_person(award.seat)]
    for play in winners:
        game.count(play.seat, "won", play.cards)
        won += game.catches_met(play.catch) if game.is_person(play.seat) else ()
    game.count_for_table("played", filter(None, [game.state.score, *game.state.catches]))
    game.count_for_table("won", filter(None, dict.fromkeys(won)))


def _logged(plays: Sequence[Play]) -> list[LoggedPlay]:
    return [LoggedPlay.of(play) for play in plays]


class ChiefPicks(Deciding, ChiefDecides):
    """The Chief picks every contest's winner in one visit. An AI Chief also has a line for each play."""

    name = "judge"

    def rule(self, wanted: str) -> str:
        return f"The Chief picks {wanted}."

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        fields = list(self.picks(game, game.chief))
        if not game.is_person(game.chief):
            plays = (play for pile in game.piles_shown().values() for play in pile)
            fields += (TextField(f"reply_{play.id}", "Your line for this play", 0, REASON_LENGTH) for play in plays)
        yield Action("verdict", game.mode.question, False, fields)

    def on_verdict(self, game: LarcenyGame, move: Move) -> Record:
        # The Chief could not tell whose plays it answered. Nobody needs to read what it said to another AI.
        for play in game.state.plays:
            if game.is_person(play.seat):
                play.reply = game.words(move, f"reply_{play.id}")
        self.pass_on_notice(game, move)
        rulings = [
            self.ruling(game, move, catch, self.picked(move, number, plays), f"reason_{number}")
            for number, (catch, plays) in enumerate(game.piles_shown().items(), start=1)
        ]
        return self.settle(game, rulings, move)

    def ruling(self, game: LarcenyGame, move: Move, catch: int | None, winner: int | None, field: str) -> PileRuling:
        return PileRuling(game.catches_met(catch), _logged(game.piles_shown()[catch]), winner, game.reason(move, field))


class CrewVotes(Deciding):
    """People vote first, so that they can take a vote back while another person is still thinking."""

    name = "vote"
    has_chief = False

    def rule(self, wanted: str) -> str:
        return (
            f"There is no Chief: everyone plays, then votes in secret for {wanted}, never their own. "
            "Plays that tie all win a point, but a Score is never shared."
        )

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        left = [seat for seat in game.fit_to_judge(game.state.crew) if seat not in game.state.votes]
        return [seat for seat in left if game.is_person(seat)] or left

    def actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        if seat in self.waiting_on(game):
            yield Action("vote", f"Vote for {game.mode.wanted}", False, list(self.picks(game, seat)))
        elif seat in game.state.votes:
            yield Action("take_back", "Take your vote back", True, [])

    def on_vote(self, game: LarcenyGame, move: Move) -> Record:
        game.state.votes[move.seat] = [
            Vote(move.seat, self.picked(move, number, plays), game.reason(move, f"reason_{number}"), move.judge)
            for number, plays in enumerate(game.piles_shown().values(), start=1)
        ]
        self.pass_on_notice(game, move)
        return CrewVoted()

    def on_take_back(self, game: LarcenyGame, move: Move) -> Record:
        del game.state.votes[move.seat]
        return TookVoteBack()

    def finish(self, game: LarcenyGame) -> None:
        cast, game.state.votes = game.state.votes, {}
        rulings = []
        for contest, (catch, plays) in enumerate(game.piles_shown().items()):
            votes = [cast[seat][contest] for seat in sorted(cast)]
            counts = [sum(vote.play == place for vote in votes) for place in range(len(plays))]
            winner, *tied = (place for place, count in enumerate(counts) if count == max(counts))
            rulings.append(PileRuling(game.catches_met(catch), _logged(plays), winner, tied=tied, votes=votes))
        game.log(self.settle(game, rulings))


DECIDERS: dict[str, Deciding] = {"rotate": ChiefPicks(), "ai": ChiefPicks(), "crew": CrewVotes()}
"""By the value of the `chief` option."""
