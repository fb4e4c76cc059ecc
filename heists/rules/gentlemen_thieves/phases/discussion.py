"""Talking a Plan over: comments, clarifications, doubts and amendments."""

from collections.abc import Iterator

from heists.rules.engine import Action, Move, Record, TextField
from heists.rules.gentlemen_thieves import fields
from heists.rules.gentlemen_thieves.events import VoteCalled
from heists.rules.gentlemen_thieves.game import MAX_AMENDMENTS, ThievesGame
from heists.rules.gentlemen_thieves.phases.planning import ThiefPlays
from heists.rules.gentlemen_thieves.records import PlanAmended, RemarkMade
from heists.rules.gentlemen_thieves.state import Remark, RemarkKind

# For each seat and Plan. They keep the snapshot small; longer talk belongs in the chat.
MAX_COMMENTS = 4
MAX_CLARIFICATIONS = 2


def _may_amend(game: ThievesGame) -> bool:
    return len(game.plan.amendments) < MAX_AMENDMENTS and not game.break_in.vote_called


def _hears_doubts(game: ThievesGame) -> bool:
    """With no person to argue with, the AI voters object first, for as long as the Thief can answer."""
    return _may_amend(game) and not game.spoken and not any(map(game.is_person, game.voters))


class Discussion(ThiefPlays):
    """Any step with a Plan before the table. An amendment ends it, and the Plan comes round again."""

    def awaited(self, game: ThievesGame) -> list[int]:
        raise NotImplementedError

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return [] if game.break_in.just_amended else self.awaited(game)

    def finish(self, game: ThievesGame) -> str | None:
        return "write_gear" if game.break_in.just_amended else None

    def talk(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        said = [remark.kind for remark in game.break_in.remarks if remark.seat == seat]
        if said.count("comment") < MAX_COMMENTS:
            yield Action("comment", "Comment on the Plan", True, [fields.remark("Your comment")])
        if seat == game.defender and said.count("clarification") < MAX_CLARIFICATIONS:
            yield Action("clarify", "Clarify the Room", True, [fields.remark("What the Thief should know")])

    def amending(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.thief and _may_amend(game):
            more = fields.tools(game, least_gear=0, without=game.plan.cards)
            text = TextField("plan", "What you add to the Plan", 1, fields.PLAN_LENGTH)
            yield Action("amend", "Amend the Plan", True, [*more, *game.to_type(seat, text)])
            yield from self.pool_action(game)

    def say(self, game: ThievesGame, move: Move, kind: RemarkKind) -> Record:
        game.break_in.remarks.append(Remark(move.seat, kind, game.words(move, "text"), len(game.plan.amendments)))
        return RemarkMade(kind, game.words(move, "text"))

    def on_comment(self, game: ThievesGame, move: Move) -> Record:
        return self.say(game, move, "comment")

    def on_clarify(self, game: ThievesGame, move: Move) -> Record:
        return self.say(game, move, "clarification")

    def on_amend(self, game: ThievesGame, move: Move) -> Record:
        cards = self.lay(game, move)
        game.plan.cards += cards
        game.plan.amendments.append(game.words(move, "plan"))
        game.state.ballots = []
        game.break_in.just_amended = True
        return PlanAmended([game.logged(card) for card in cards], game.words(move, "plan"))


class RaiseDoubts(Discussion):
    name = "raise_doubts"

    def awaited(self, game: ThievesGame) -> list[int]:
        if not _hears_doubts(game):
            return []
        amendments = len(game.plan.amendments)
        spoken = {r.seat for r in game.break_in.remarks if r.kind == "doubt" and r.amendments == amendments}
        # Everyone has had their say by the first amendment, so the Defender alone answers it.
        return [seat for seat in ([game.defender] if amendments else game.voters) if seat not in spoken]

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat in self.awaited(game):
            yield Action("doubt", "Raise a doubt", False, [fields.remark("Your doubt")])
        yield from self.talk(game, seat)

    def on_doubt(self, game: ThievesGame, move: Move) -> Record:
        return self.say(game, move, "doubt")


class AnswerDoubts(Discussion):
    name = "answer_doubts"

    def awaited(self, game: ThievesGame) -> list[int]:
        return [game.thief] if _hears_doubts(game) else []

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.thief:
            yield Action("call_vote", "Call the vote", False, [])
        yield from self.amending(game, seat)
        yield from self.talk(game, seat)

    def on_call_vote(self, game: ThievesGame, move: Move) -> Record:
        game.break_in.vote_called = True
        return VoteCalled()
