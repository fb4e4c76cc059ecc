import msgspec

from harness.rules import Table, numbered_deck
from heists.rules.engine import Face
from heists.rules.gentlemen_thieves.cards import BLANK_GEAR, BLANK_ROOM

DECK = numbered_deck(building=8, room=40, gear=60, loot=12)


class Thieves(Table):
    """Seat 0 is the first Thief and robs seat 1. The blanks lie at the bottom until a test asks for one."""

    def __init__(self, players=3, mode="classic", deck=DECK, **options):
        super().__init__("gentlemen_thieves", mode, players, deck, **{"first_seat": 0} | options)
        for pile in (self.state.gear_pile, self.state.room_pile):
            pile.cards.sort(key=lambda card: not self.game.is_unwritten(card))

    @property
    def thief(self):
        return self.view().thief

    def building(self, seat=1):
        return self.view().street[seat]

    def hand(self, seat=0):
        return ids(self.view(seat).hand)

    def give_building(self, seat, rule, **traits):
        face = Face("building", "The Manor", traits={"rule": rule, **traits})
        self.game.faces[self.building(seat).card.id] = face

    def give_blank_gear(self, cards, position=0):
        """Swap a blank from the pile into a hand or the pool."""
        pile = self.state.gear_pile.cards
        place = next(place for place, card in enumerate(pile) if self.game.faces[card] == BLANK_GEAR)
        pile[place], cards[position] = cards[position], pile[place]
        return cards[position]

    def put_blank_room_on_top(self):
        pile = self.state.room_pile.cards
        pile.sort(key=lambda card: self.game.faces[card] == BLANK_ROOM)
        return pile[-1]

    def give_loot(self, seat=0):
        self.state.stolen[seat].append(loot := self.state.loot_pile.cards.pop())
        return loot

    def tell(self, action, **fields):
        """A Plan or an amendment with only what `fields` says, and one Gear card where one is needed."""
        thief = self.thief
        least = {field.name: [] for field in self.actions(thief)[action].fields if field.name == "loot"}
        if any(field.name == "gear" for field in self.actions(thief)[action].fields):
            least["gear"] = self.options(thief, action, "gear")[: self.field(thief, action, "gear").min]
        return self.play(thief, action, **least | {"plan": "I climb in."} | fields)

    def break_in(self, defender=None, **fields):
        defender = self.game.player_after(self.thief) if defender is None else defender
        return self.tell("break_in", building=[self.building(defender).card.id], **fields)

    def vote(self, choice):
        """Everyone votes the same way, after any doubts."""
        self.play_until("vote")
        while self.state.phase == "vote":
            entries = self.play(self.waiting[0], "vote", vote=[choice])
        return entries

    def pick_room(self):
        if self.state.phase == "pick_room":
            printed = [card for card in self.state.break_in.room_choices if not self.game.is_unwritten(card)]
            self.play(self.waiting[0], "pick_room", room=printed[:1])

    def beat_first_room(self, defender=None, **fields):
        self.break_in(defender, **fields)
        self.vote("yes")
        self.pick_room()

    def beat_both_rooms(self, defender=None):
        self.beat_first_room(defender)
        self.tell("go_on")
        self.vote("yes")
        self.pick_room()

    def stop_after_one_room(self):
        self.beat_first_room()
        self.play(self.thief, "stop")

    def fail(self, turns=1, **fields):
        for _ in range(turns):
            self.break_in(**fields)
            self.vote("no")

    def sent(self, seat):
        """Everything that a viewer has been or would now be sent."""
        actions = [] if seat is None else list(self.actions(seat).values())
        log = [(entry.seat, entry.action, entry.event) for entry in self.log if entry.is_for(seat)]
        return msgspec.json.encode([self.view(seat), actions, self.waiting, self.points, self.state.step, log]).decode()


def ids(cards):
    return [card.id for card in cards]
