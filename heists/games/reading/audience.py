"""What the audience may vote on, and what it chose. Both are the same for every viewer."""

from collections.abc import Sequence

from heists.accounts.models import User
from heists.games.responses import AudienceBallot, AudienceOption, CrowdChoice, CrowdFavourite
from heists.games.storage.audience import latest_tallies, open_contests
from heists.games.storage.loading import Table
from heists.rules.engine import CardId, listing
from heists.rules.engine.contests import Contender


def ballot(table: Table) -> AudienceBallot | None:
    contests = open_contests(table)
    if not contests:
        return None
    return AudienceBallot(
        contests=[_question(table, contest.question, contest.against) for contest in contests],
        options=[
            AudienceOption(contender.value, _label(table, contender), number)
            for number, contest in enumerate(contests)
            for contender in contest.contenders
        ],
    )


def crowd_choices(table: Table) -> list[CrowdChoice]:
    if not (table.game.crowd and table.game.audience_votes):
        return []
    names: dict[int | None, str] = {seat.pk: seat.name for seat in (*table.seats, *table.earlier_holders)}
    return [
        CrowdChoice(
            entry=tally.entry,
            contest=_question(table, tally.question, tally.against),
            favourites=[
                CrowdFavourite(one.label or _titles(table, one.cards), names.get(one.holder))
                for one in tally.favourites
            ],
            backers=tally.backers,
            voters=tally.voters,
        )
        for tally in latest_tallies(table)
    ]


def votes_of(user: User) -> list[dict[str, object]]:
    votes = user.audience_votes.order_by("pk")
    return [{"game": str(vote.game_id), "step": vote.step, "entry": vote.entry} for vote in votes]


def _label(table: Table, contender: Contender) -> str:
    if contender.label or contender.cards or contender.seat is None:
        return contender.label or _titles(table, contender.cards)
    return table.seats[contender.seat].name


def _question(table: Table, question: str, against: Sequence[CardId]) -> str:
    return f"{question} against {_titles(table, against)}" if against else question


def _titles(table: Table, cards: Sequence[CardId]) -> str:
    return listing(table.play.faces[card].title for card in cards) if cards else ""
