"""What an audience may back in Larceny: whatever the Chief, or the Crew's vote, is about to decide."""

from heists.rules.engine.contests import Contender, Contest, yes_or_no
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.heist import RuleOnPlay
from heists.rules.larceny.parts.deciding import ChiefPicks, CrewVotes
from heists.rules.larceny.records import HeistRuled, Verdict


def open_contests(game: LarcenyGame) -> list[Contest]:
    state = game.state
    if state.phase not in (ChiefPicks.name, CrewVotes.name, RuleOnPlay.name):
        return []
    heist = state.phase == RuleOnPlay.name
    if heist or len(state.plays) == 1:
        play, verdict = state.plays[-1], HeistRuled if heist else Verdict
        return [yes_or_no("Does it come off?", seat=play.seat, author=play.pitch.author, verdict=verdict)]
    return [
        Contest(
            f"The {game.mode.aim} play",
            [Contender(play.id, cards=play.cards, seat=play.seat, author=play.pitch.author) for play in plays],
            Verdict,
            against=game.catches_met(catch),
        )
        for catch, plays in game.piles_shown().items()
    ]
