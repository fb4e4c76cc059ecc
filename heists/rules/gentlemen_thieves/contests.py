"""What an audience may back in Gentlemen Thieves: the two votes that the table takes."""

from heists.rules.engine.contests import Contender, Contest, yes_or_no
from heists.rules.gentlemen_thieves.game import ThievesGame
from heists.rules.gentlemen_thieves.phases.voting import StorytellerVote, VoteOnPlan
from heists.rules.gentlemen_thieves.records import StorytellerChosen, VotesCounted


def open_contests(game: ThievesGame) -> list[Contest]:
    if game.state.phase == VoteOnPlan.name:
        plan = game.plan
        return [yes_or_no("Does the Plan work?", seat=plan.seat, author=plan.text.author, verdict=VotesCounted)]
    if game.state.phase == StorytellerVote.name:
        players = [Contender(str(seat), seat=seat) for seat in game.players]
        return [Contest("The best storyteller", players, StorytellerChosen)]
    return []
