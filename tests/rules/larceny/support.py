import msgspec

from harness.rules import Table, numbered_deck
from heists.rules.engine import Face

DECK = numbered_deck(score=20, catch=40, fix=100)


def larceny(mode="classic", players=3, deck=DECK, **options):
    """Seat 0 is the first Chief, unless the test says otherwise."""
    return Table("larceny", mode, players, deck, **{"first_seat": 0} | options)


def hand(table, seat):
    return [card.id for card in table.view(seat).hand]


def ids(cards):
    return [card.id for card in cards]


def sent(table, seat):
    """Everything that a viewer has been or would now be sent."""
    actions = [] if seat is None else list(table.actions(seat).values())
    log = [entry.event for entry in table.log if entry.is_for(seat)]
    return msgspec.json.encode([table.view(seat), actions, log]).decode()


def rule_for(table, *seats, **fields):
    """The Chief picks these seats' plays, one for each pile."""
    piles = table.game.piles_shown().values()
    winners = {
        f"winner_{number}": [next(play.cards[0] for play in plays if play.seat == seat)]
        for number, (plays, seat) in enumerate(zip(piles, seats, strict=True), start=1)
    }
    return table.play(table.state.chief, "verdict", **winners, **fields)


def play_round(table):
    number = table.state.round
    while table.state.round == number and not table.game.over:
        table.play_required()


def give_specialist(table, seat, action):
    """Turn the first card of a hand into a Specialist."""
    card = hand(table, seat)[0]
    table.game.faces[card] = Face("fix", f"Hire a {action.title()}", traits={"action": action})
    return card
