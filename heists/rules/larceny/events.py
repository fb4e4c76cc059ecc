"""The log of a game of Larceny, as it is read."""

from typing import Literal

from msgspec import Struct

from heists.rules.engine import Card, Event, Highlight, JudgeName, Names, listing, quoted, titles
from heists.rules.larceny.state import Aim
from heists.rules.larceny.table import PlayPile, ShownModifier, ShownPlay

HEIST_STAGES = ("Gather Intel", "Get In", "Get the Score", "Get Out")


class Award(Struct, frozen=True):
    """Points, and the card that stands for them where there is one."""

    seat: int
    why: Literal["catch", "score", "modifier", "round"]
    card: Card | None = None
    points: int = 1


class CrewVote(Struct, frozen=True):
    """`play` is a position in the ruling's `plays`. `judge` is the AI judge that voted, or null for a person."""

    seat: int
    play: int
    reason: str
    judge: JudgeName | None
    author: int | None


class PileRuling(Struct, frozen=True):
    """`winner` is a position in `plays`, or null when a lone plan did not come off.

    Where everyone votes, the ruling has `votes`, and a tie has several `winners`. `winner` is the first of those.
    """

    catches: list[Card]
    plays: list[ShownPlay]
    winner: int | None
    reason: str
    winners: list[int]
    votes: list[CrewVote]

    def tell(self, names: Names) -> str:
        def whose(play: ShownPlay) -> str:
            return "" if play.seat is None else f" for {names[play.seat]}"

        against = f" against {titles(self.catches)}" if self.catches else ""
        won = [f"{titles(play.cards)} won{against}{whose(play)}." for play in self.winning_plays]
        told = [" ".join(won or ["The plan did not come off."]) + quoted(self.reason)]
        for vote in self.votes:
            told.append(f"{names[vote.seat]} chose {titles(self.plays[vote.play].cards)}.{quoted(vote.reason)}")
        for play in self.plays:
            if play.reply not in ("", self.reason):
                told.append(f"On {titles(play.cards)},{whose(play)}:{quoted(play.reply)}")
        return " ".join(told)

    @property
    def winning_plays(self) -> list[ShownPlay]:
        return [self.plays[place] for place in self.winners]


class RoundBegan(Event, frozen=True):
    round: int
    score: Card | None
    catches: list[Card]

    def tell(self, who: str, names: Names) -> str:
        chief = f", with {who} as Chief" if who else ""
        score = f" The Score is {self.score.title}." if self.score else ""
        catches = f" In the way: {titles(self.catches)}." if self.catches else ""
        return f"Round {self.round}{chief}.{score}{catches}"


class CrewSentIn(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} sent the Crew in."


class DetailAdded(Event, frozen=True):
    card: Card
    text: str

    def tell(self, who: str, names: Names) -> str:
        return f"{who} said more about {self.card.title}.{quoted(self.text)}"


class PlayedFaceDown(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} played face down."


class TookPlayBack(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} took a play back."


def _face_up(pile: PlayPile) -> str:
    """A Black Bag plan turns up a second time, with the answer to its surprise."""
    plays = [play.cards + (play.surprise.answer if play.surprise else []) for play in pile.plays]
    against = f" against {titles(pile.catches)}" if pile.catches else ""
    return f"Face up{against}: {'; '.join(' + '.join(card.title for card in cards) for cards in plays)}."


class PlaysShown(Event, frozen=True):
    piles: list[PlayPile]

    def tell(self, who: str, names: Names) -> str:
        return " ".join(map(_face_up, self.piles))


class CrewVoted(Event, frozen=True):
    """It says nothing of the vote, which is hidden until all are in."""

    def tell(self, who: str, names: Names) -> str:
        return f"{who} voted."


class TookVoteBack(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} took a vote back."


class Verdict(Event, frozen=True):
    """`judge` says which AI judge ruled, and is null when a person did or the Crew voted."""

    round: int
    score: Card | None
    modifier: ShownModifier | None
    rulings: list[PileRuling]
    awards: list[Award]
    judge: JudgeName | None
    aim: Aim

    def tell(self, who: str, names: Names) -> str:
        told = [f"{who} ruled." if who else "The votes are in.", *(ruling.tell(names) for ruling in self.rulings)]
        takers = [names[award.seat] for award in self.awards if award.why == "score"]
        if takers and self.score:
            told.append(f"{listing(takers)} took {self.score.title}.")
        for award in self.awards:
            if award.card and award.why == "modifier":
                told.append(f"{names[award.seat]} got a point for twisting a Catch with {award.card.title}.")
        return " ".join(told)

    def highlights(self) -> list[Highlight]:
        won = [(play, ruling.catches) for ruling in self.rulings for play in ruling.winning_plays]
        return [
            Highlight(play.seat, play.pitch, play.cards, catches, play.author)
            for play, catches in won
            if play.seat is not None
        ]


class Objected(Event, frozen=True):
    catches: list[Card]
    cards: list[Card]
    text: str

    def tell(self, who: str, names: Names) -> str:
        return f"{who} objected, for {titles(self.cards)} against {titles(self.catches)}.{quoted(self.text)}"


class ObjectionRuled(Event, frozen=True):
    """An objection that is overruled has no `points`. `author` is the argument's."""

    catches: list[Card]
    play: ShownPlay
    argument: str
    points: int
    reason: str
    judge: JudgeName | None
    author: int | None

    def tell(self, who: str, names: Names) -> str:
        whose = "the" if self.play.seat is None else f"{names[self.play.seat]}’s"
        ruled = f"upheld {whose} objection, for a point" if self.points else f"overruled {whose} objection"
        return f"{who} {ruled}.{quoted(self.reason)}"

    def highlights(self) -> list[Highlight]:
        seat = self.play.seat
        if seat is None or not (self.points and self.argument):
            return []
        return [Highlight(seat, self.argument, self.play.cards, self.catches, self.author)]


class SpecialistHired(Event, frozen=True):
    card: Card
    target: int | None

    def tell(self, who: str, names: Names) -> str:
        target = "" if self.target is None else f" on {names[self.target]}"
        return f"{who} used {self.card.title}{target}."


class CardsChangedHands(Event, frozen=True):
    """Only the two players are told. `giver` is null for cards that came from a pile."""

    giver: int | None
    cards: list[Card]

    def tell(self, who: str, names: Names) -> str:
        source = "" if self.giver is None else f" from {names[self.giver]}"
        return f"{who} got {titles(self.cards)}{source}."


class CardsGlimpsed(Event, frozen=True):
    """`holder` is null for the Catches that come next."""

    holder: int | None
    cards: list[Card]

    def tell(self, who: str, names: Names) -> str:
        where = "Coming up" if self.holder is None else f"{names[self.holder]} holds"
        return f"{where}: {titles(self.cards)}."


class CatchTwisted(Event, frozen=True):
    catch: Card
    card: Card
    text: str
    judge: JudgeName | None

    def tell(self, who: str, names: Names) -> str:
        return f"{who} twisted {self.catch.title} with {self.card.title}.{quoted(self.text)}"


class Passed(Event, frozen=True):
    to_ai: bool

    def tell(self, who: str, names: Names) -> str:
        return f"{who} asked the AI to play." if self.to_ai else f"{who} left it to the others."


class CaseArgued(Event, frozen=True):
    text: str

    def tell(self, who: str, names: Names) -> str:
        return f"{who} argued the case.{quoted(self.text)}"


class CaseRested(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} had nothing to add."


class SurprisesSprung(Event, frozen=True):
    plays: list[ShownPlay]
    judge: JudgeName | None

    def tell(self, who: str, names: Names) -> str:
        sprung = [
            f"{play.surprise.catch.title} on {names[play.seat]}"
            for play in self.plays
            if play.surprise and play.seat is not None
        ]
        return f"{who} sprang {listing(sprung)}."


class HeistOpened(Event, frozen=True):
    score: Card
    catch: Card

    def tell(self, who: str, names: Names) -> str:
        return f"{who} set the Crew after {self.score.title}. {HEIST_STAGES[0]}: {self.catch.title}."


class HeistPlayed(Event, frozen=True):
    catch: Card
    card: Card
    pitch: str

    def tell(self, who: str, names: Names) -> str:
        return f"{who} played {self.card.title} against {self.catch.title}.{quoted(self.pitch)}"


class HeistRuled(Event, frozen=True):
    """`stage` counts from 0. `next_catch` opens the following stage."""

    stage: int
    catch: Card
    plays: list[ShownPlay]
    approved: bool
    reason: str
    next_catch: Card | None
    judge: JudgeName | None

    def tell(self, who: str, names: Names) -> str:
        outcome = "got past" if self.approved else "needs more against"
        following = f" {HEIST_STAGES[self.stage + 1]}: {self.next_catch.title}." if self.next_catch else ""
        return f"{who} ruled that the Crew {outcome} {self.catch.title}.{quoted(self.reason)}{following}"

    def highlights(self) -> list[Highlight]:
        play = self.plays[-1]
        return (
            [Highlight(play.seat, play.pitch, play.cards, [self.catch], play.author)]
            if self.approved and play.seat is not None
            else []
        )


class HeistEnded(Event, frozen=True):
    score: Card
    came_off: bool
    crew: list[int]

    def tell(self, who: str, names: Names) -> str:
        if self.came_off:
            return f"The Crew got away with {self.score.title}."
        return f"The Crew ran out of cards, and {self.score.title} stays where it is."
