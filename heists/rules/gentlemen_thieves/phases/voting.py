"""The two hidden votes: on a Plan, and for the best storyteller."""

from collections import Counter
from collections.abc import Iterator

from heists.rules.engine import Action, Choice, ChoiceField, Move, Phase, Record, TextField
from heists.rules.gentlemen_thieves.events import VoteCast, VoteTakenBack
from heists.rules.gentlemen_thieves.fields import REMARK_LENGTH
from heists.rules.gentlemen_thieves.game import ThievesGame
from heists.rules.gentlemen_thieves.phases.discussion import Discussion
from heists.rules.gentlemen_thieves.phases.turns import pay
from heists.rules.gentlemen_thieves.records import LoggedPlan, StorytellerChosen, VotesCounted
from heists.rules.gentlemen_thieves.state import Tally, Vote


class HiddenVote(Phase[ThievesGame]):
    """People vote first, so that they can take a vote back while another person is still thinking.

    Every vote is the same action, whichever way it goes: the log shows an action's name to everyone.
    """

    def yet_to_vote(self, game: ThievesGame, voters: list[int]) -> list[int]:
        voted = {ballot.seat for ballot in game.state.ballots}
        left = [seat for seat in voters if seat not in voted]
        return [seat for seat in left if game.is_person(seat)] or left

    def voting(self, game: ThievesGame, seat: int, label: str, question: ChoiceField) -> Iterator[Action]:
        if seat in self.waiting_on(game):
            yield Action("vote", label, False, [question, TextField("reason", "Your reason", 0, REMARK_LENGTH)])
        elif len(question.options) > 1 and any(ballot.seat == seat for ballot in game.state.ballots):
            yield Action("take_back", "Take your vote back", True, [])

    def on_vote(self, game: ThievesGame, move: Move) -> Record:
        game.state.ballots.append(Vote(move.seat, move.one("vote"), game.reason(move), move.judge))
        return VoteCast()

    def on_take_back(self, game: ThievesGame, move: Move) -> Record:
        game.state.ballots = [ballot for ballot in game.state.ballots if ballot.seat != move.seat]
        return VoteTakenBack()

    def open_ballots(self, game: ThievesGame) -> list[Vote]:
        ballots, game.state.ballots = game.state.ballots, []
        return sorted(ballots, key=lambda ballot: ballot.seat)


class VoteOnPlan(Discussion, HiddenVote):
    name = "vote"

    def awaited(self, game: ThievesGame) -> list[int]:
        return self.yet_to_vote(game, game.voters)

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        answers = [Choice("yes", "It works"), Choice("no", "It fails")]
        yield from self.voting(game, seat, "Vote on the Plan", ChoiceField("vote", "Does it work?", answers, 1, 1))
        yield from self.amending(game, seat)
        yield from self.talk(game, seat)

    def finish(self, game: ThievesGame) -> str:
        if again := super().finish(game):
            return again
        plan, building = game.plan, game.building
        if not self._count(game).passed:
            (building.failed_on_room if plan.room else building.failed_on_obstacle).append(plan)
            return "end_turn"
        game.break_in.beaten.append(plan)
        game.state.plans_passed[plan.seat] += 1
        game.count(plan.seat, "won", plan.cards)
        if plan.stage == ("after_second_room" if game.building_rule == "after_second_room" else "second_room"):
            pay(game, both_rooms=True)
        if plan.room:
            return "pick_room"
        building.failed_on_obstacle = []
        return "end_turn"

    def _count(self, game: ThievesGame) -> Tally:
        """Close the vote, and turn the Plan into history."""
        state, break_in, plan = game.state, game.break_in, game.plan
        ballots = self.open_ballots(game)
        yes = sum(ballot.choice == "yes" for ballot in ballots)
        plan.tally = tally = Tally(yes, len(ballots) - yes)
        plan.clarifications = [remark.text for remark in break_in.remarks if remark.kind == "clarification"]
        plan.writing = {card: words for card, words in state.writing.items() if card in (plan.room, *plan.cards)}
        building, told = game.building.card, LoggedPlan.of(game, plan)
        game.log(VotesCounted(game.round, building, told, break_in.remarks, ballots, tally.passed), seat=plan.seat)
        game.count(plan.seat, "played", plan.cards)
        game.mode.remember(game, plan)
        break_in.plan, break_in.remarks, break_in.vote_called = None, [], False
        return tally


class StorytellerVote(HiddenVote):
    name = "storyteller_vote"

    def begin(self, game: ThievesGame) -> None:
        """At a table of two, neither player has anything to decide."""
        for seat in game.players:
            only, *others = self._candidates(game, seat)
            if not others:
                game.state.ballots.append(Vote(seat, only.value))

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return self.yet_to_vote(game, game.fit_to_judge(list(range(len(game.state.seats)))))

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        question = ChoiceField("vote", "The best storyteller", self._candidates(game, seat), 1, 1)
        return self.voting(game, seat, "Vote for the best storyteller", question)

    def finish(self, game: ThievesGame) -> None:
        ballots = self.open_ballots(game)
        votes = Counter(int(ballot.choice) for ballot in ballots)
        winners = sorted(seat for seat in votes if votes[seat] == max(votes.values()))
        game.log(StorytellerChosen(ballots, winners))
        game.end(winners)

    def _candidates(self, game: ThievesGame, seat: int) -> list[Choice]:
        """The rules know no names, so a player is known by their Building."""
        owners = {other: game.faces[game.state.street[other].card].title for other in game.players if other != seat}
        return [Choice(str(other), f"Seat {other}, of {building}") for other, building in owners.items()]
