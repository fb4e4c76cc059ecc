"""The log of a game of Gentlemen Thieves, as it is read."""

from heists.rules.engine import Card, Event, Highlight, Names, listing, quoted, titles
from heists.rules.gentlemen_thieves.state import RemarkKind
from heists.rules.gentlemen_thieves.table import Ballot, PlanRemark, ShownPlan


class ThiefTurnBegan(Event, frozen=True):
    round: int

    def tell(self, who: str, names: Names) -> str:
        return f"Round {self.round}, with {who} as Thief."


class PoolCardTaken(Event, frozen=True):
    card: Card

    def tell(self, who: str, names: Names) -> str:
        return f"{who} took {self.card.title} from the Gear pool."


class PlanTold(Event, frozen=True):
    building: Card
    plan: ShownPlan

    def tell(self, who: str, names: Names) -> str:
        plan = self.plan
        opening = {
            "first_room": f"broke into {self.building.title}, defended by {names[plan.defender]},",
            "second_room": "went on to the second Room",
            "after_second_room": "made for the Loot",
        }[plan.stage]
        return f"{who} {opening} and took on {listing(plan.against)} with {titles(plan.cards)}.{quoted(plan.text)}"


class PlanAmended(Event, frozen=True):
    cards: list[Card]
    text: str

    def tell(self, who: str, names: Names) -> str:
        added = f" with {titles(self.cards)}" if self.cards else ""
        return f"{who} amended the Plan{added}.{quoted(self.text)}"


class BlanksWritten(Event, frozen=True):
    cards: list[Card]

    def tell(self, who: str, names: Names) -> str:
        return " ".join(f"{who} wrote a new {c.kind.title()} card: {c.title}.{quoted(c.text)}" for c in self.cards)


class RemarkMade(Event, frozen=True):
    kind: RemarkKind
    text: str

    def tell(self, who: str, names: Names) -> str:
        did = {"comment": "commented", "clarification": "clarified the Room", "doubt": "raised a doubt"}[self.kind]
        return f"{who} {did}.{quoted(self.text)}"


class VoteCalled(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} called the vote."


class VoteCast(Event, frozen=True):
    """It says nothing of the vote, which is hidden until all are in."""

    def tell(self, who: str, names: Names) -> str:
        return f"{who} voted."


class VoteTakenBack(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} took a vote back."


class VotesCounted(Event, frozen=True):
    """A Plan from first word to last vote. The entry's seat is the Thief's."""

    round: int
    building: Card
    plan: ShownPlan
    remarks: list[PlanRemark]
    ballots: list[Ballot]
    passed: bool

    def tell(self, who: str, names: Names) -> str:
        yes = sum(ballot.choice == "yes" for ballot in self.ballots)
        outcome = f"{who} {'beat' if self.passed else 'did not beat'} {listing(self.plan.against)}"
        votes = " ".join(f"{names[b.seat]}: {b.choice}.{quoted(b.reason)}" for b in self.ballots)
        return f"{outcome}: {yes} for, {len(self.ballots) - yes} against. {votes}"

    def highlights(self) -> list[Highlight]:
        plan = self.plan
        if not self.passed:
            return []
        return [Highlight(plan.seat, plan.story, plan.cards, [plan.room or self.building], plan.author)]


class RoomRevealed(Event, frozen=True):
    building: Card
    room: Card

    def tell(self, who: str, names: Names) -> str:
        return f"{who} revealed the next Room of {self.building.title}: {self.room.title}."


class ThiefStopped(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} stopped after one Room."


class ThiefPaid(Event, frozen=True):
    building: Card
    gold: int
    loot: Card | None
    gold_counts: bool = True

    def tell(self, who: str, names: Names) -> str:
        haul = [f"{self.gold} Gold"] * self.gold_counts + ([self.loot.title] if self.loot else [])
        return f"{who} left {self.building.title} with {listing(haul) if haul else 'a story to tell'}."


class StorytellerChosen(Event, frozen=True):
    ballots: list[Ballot]
    winners: list[int]

    def tell(self, who: str, names: Names) -> str:
        return " ".join(f"{names[b.seat]} voted for {names[int(b.choice)]}.{quoted(b.reason)}" for b in self.ballots)
