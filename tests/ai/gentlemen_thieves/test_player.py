import pytest

from harness.gentlemen_thieves import ai_move, ai_table, play_out, votes_by_sort
from heists.ai.gentlemen_thieves import inventions
from heists.ai.judges import UNREAD_NOTICE, Remark, Ruling
from heists.ai.judges.builtin import BuiltinJudge
from heists.rules.engine import Face
from heists.rules.gentlemen_thieves.events import VotesCounted
from tests.rules.gentlemen_thieves.support import Thieves

JUDGE = BuiltinJudge()
SOLO = ["human", "bot", "bot"]

DOOR = Face("room", "The Oak Door", tags=("lock",), traits={"weak": "force,tinkering", "proof": "charm"})
DOWAGER = Face("room", "The Dowager", tags=("guard",), traits={"weak": "charm", "proof": "force"})
HAMMER = Face("gear", "Sledgehammer", tags=("force", "loud"))
JEMMY = Face("gear", "Jemmy", tags=("force", "tinkering"))
SKATES = Face("gear", "Roller Skates", tags=("speed", "agility"))


class Scripted(BuiltinJudge):
    """Answers as an LLM would, keeps its questions, and rates every Plan's odds the same when it is given `chance`."""

    def __init__(self, chance=None):
        super().__init__()
        self.chance, self.asked = chance, []

    def rule(self, attempt, speaker):
        self.asked.append(attempt)
        return Ruling(True, "So ruled.", "llm")

    def doubt(self, attempt, speaker):
        return Remark("So doubted.", "llm")

    def write(self, briefs, speaker):
        return [Remark("So planned.", "llm") for _ in briefs]

    def odds(self, attempt):
        return super().odds(attempt) if self.chance is None else self.chance


def street(*, hand=(JEMMY,), pool=(), rooms=(DOOR, DOOR), players=("bot",) * 3, **options):
    """Seat 0's Gear and the others' Rooms are as given, and all other Gear is of no use."""
    table = Thieves(list(players), **options)
    faces, state = table.game.faces, table.state
    for cards, given in ((state.hands[0], hand), (state.pool, pool)):
        faces.update(zip(cards, (*given, SKATES, SKATES, SKATES), strict=False))
    faces.update((building.room, room) for building, room in zip(state.street[1:], rooms, strict=False))
    return table


def played(table):
    return [card.title for card in table.view().plan.cards]


def test_fitting_gear_passes_and_unrelated_or_forbidden_gear_does_not():
    votes = votes_by_sort(JUDGE, games=10)
    rate = {sort: sum(passed) / len(passed) for sort, passed in votes.items()}
    assert min(map(len, votes.values())) >= 10
    assert rate["fitting"] >= 0.75
    assert rate["unrelated"] <= 0.30
    assert rate["forbidden"] <= 0.10


@pytest.mark.parametrize("mode", ["classic", "storyteller"])
def test_in_a_whole_game_every_vote_has_a_reason_and_no_two_voters_give_the_same(mode):
    table = play_out(ai_table(1, mode), JUDGE)
    votes = [entry.event for entry in table.log if isinstance(entry.event, VotesCounted)]
    assert len(votes) >= 12
    assert all(len({ballot.reason for ballot in vote.ballots} - {""}) == 3 for vote in votes)


def test_a_thief_picks_the_building_that_their_gear_suits():
    table = street(rooms=(DOWAGER, DOOR))
    table.make(ai_move(table, JUDGE))
    assert (table.view().defender, played(table)) == (2, ["Jemmy"])


def test_a_thief_heeds_the_restriction():
    table = street(hand=(HAMMER,))
    table.give_building(1, "restriction", forbids="loud")
    table.make(ai_move(table, JUDGE))
    assert (table.view().defender, played(table)) == (2, ["Sledgehammer"])


def test_a_thief_with_nothing_suitable_takes_it_from_the_pool():
    table = street(hand=(), pool=(JEMMY,))
    table.make(ai_move(table, JUDGE))
    table.make(ai_move(table, JUDGE))
    assert played(table) == ["Jemmy"]


@pytest.mark.parametrize(("chance", "action"), [(5.0, "go_on"), (-5.0, "stop")])
def test_a_thief_goes_on_only_at_good_odds(chance, action):
    table = street()
    table.play(0, "take_from_pool")
    table.beat_first_room()
    assert ai_move(table, Scripted(chance)).action == action


def test_in_the_last_round_a_thief_risks_anything_that_stopping_would_lose():
    table = street()
    table.fail(turns=6)
    table.state.seats[1].points = 3
    table.play(0, "take_from_pool")
    table.beat_first_room()
    assert ai_move(table, Scripted(-5.0)).action == "go_on"


def test_a_thief_answers_doubts_with_a_card_that_helps_and_otherwise_calls_the_vote():
    table = street(hand=(SKATES, JEMMY))
    table.break_in()
    table.play_until("answer_doubts")
    table.make(ai_move(table, JUDGE))
    assert played(table) == ["Roller Skates", "Jemmy"]
    table.play_until("answer_doubts")
    assert ai_move(table, JUDGE).action == "call_vote"


def test_a_move_for_a_person_leaves_their_plan_and_their_loot_alone():
    table = street(hand=(SKATES, JEMMY), players=SOLO)
    table.game.faces[table.give_loot()] = Face("loot", "Master Key", tags=("force", "tinkering"))
    assert "loot" not in ai_move(table, JUDGE).fields
    table.break_in()
    table.play_until("answer_doubts")
    assert ai_move(table, JUDGE).action == "call_vote"


def test_a_thief_writes_on_a_blank_what_their_plan_described():
    table = street(hand=())
    table.give_blank_gear(table.state.hands[0])
    table.make(ai_move(table, JUDGE))
    table.make(ai_move(table, JUDGE))
    [title] = played(table)
    assert title in table.view().plan.text
    assert {"force", "tinkering"} & set(inventions.BY_TITLE["gear", title].tags)


def test_a_defender_picks_a_hard_room_that_the_thiefs_gear_does_not_suit():
    table = street()
    table.break_in()
    table.vote("yes")
    rooms = [Face("room", r.title, tags=r.tags, traits=r.traits | {"difficulty": n}) for r, n in (
        (DOOR, "3"), (DOWAGER, "1"), (DOWAGER, "3"),
    )]  # fmt: skip
    choices = table.state.break_in.room_choices
    table.game.faces.update(zip(choices, rooms, strict=True))
    assert ai_move(table, JUDGE).fields == {"room": [choices[2]]}


def test_the_ai_writes_a_blank_room_for_a_defender_who_picked_it_and_left():
    table = street()
    blank = table.put_blank_room_on_top()
    table.break_in()
    table.vote("yes")
    table.play(1, "pick_room", room=[blank])
    table.make(ai_move(table, JUDGE))
    assert ("room", table.building().room.title) in inventions.BY_TITLE


def test_plans_doubts_and_votes_all_come_from_the_judge_and_a_vote_says_which():
    table, judge = street(), Scripted()
    while table.state.phase != "pick_room":
        table.make(ai_move(table, judge))
    vote = next(entry.event for entry in table.log if isinstance(entry.event, VotesCounted))
    assert (vote.plan.text, vote.remarks[0].text) == ("So planned.", "So doubted.")
    assert [(ballot.reason, ballot.judge) for ballot in vote.ballots] == [("So ruled.", "llm")] * 2


def test_a_voter_is_told_the_restriction_the_history_and_the_clarifications():
    table, judge = street(players=("human", "human", "bot")), Scripted()
    table.give_building(1, "restriction", forbids="loud")
    table.beat_first_room(plan="I lever it.")
    table.tell("go_on", gear=table.state.break_in.played, plan="Again.")
    table.play(1, "clarify", text="It is bolted.")
    table.tell("amend", plan="Harder.")
    table.play(1, "vote")
    ai_move(table, judge)
    [attempt] = judge.asked
    [earlier] = attempt.history
    assert (attempt.play.story, attempt.notes) == ("Again. Harder.", ("It is bolted.",))
    assert attempt.building.listed("forbids") == ("loud",)
    assert (earlier.obstacle, earlier.play.cards, earlier.worked) == (DOOR, (JEMMY,), True)


def odds_put_to_the_voters(table):
    judge = Scripted()
    table.play_until("vote")
    ai_move(table, judge)
    return JUDGE.odds(judge.asked[0])


def test_voters_count_failed_plans_as_wear_and_loot_as_stronger_than_gear():
    pin, plan = Face("gear", "Hatpin", tags=("wits", "tinkering")), "I try the lock with the hatpin."
    fresh, worn, geared, looted = (street(hand=(pin,)) for _ in range(4))
    worn.game.faces[worn.hand(2)[0]] = JEMMY
    worn.state.break_in.thief = 2
    worn.fail(defender=1)
    looted.game.faces[loot := looted.give_loot()] = Face("loot", SKATES.title, tags=SKATES.tags)
    fresh.break_in(plan=plan)
    worn.break_in(plan=plan)
    geared.break_in(plan=plan, gear=geared.hand()[:2])
    looted.break_in(plan=plan, loot=[loot])
    assert odds_put_to_the_voters(worn) > odds_put_to_the_voters(fresh)
    assert odds_put_to_the_voters(looted) > odds_put_to_the_voters(geared)


def test_a_plan_of_nothing_but_spaces_is_not_taken_as_well_told():
    told, blank = street(), street()
    told.break_in(plan="I force the door with the jemmy.")
    blank.break_in(plan="   ")
    assert odds_put_to_the_voters(blank) < 0.5 < odds_put_to_the_voters(told)


def test_the_standings_do_not_sway_a_vote():
    level, leading = street(), street()
    leading.state.seats[0].points = 6
    for table in (level, leading):
        table.break_in(plan="I force the door with the jemmy.")
        table.play_until("vote")
    assert ai_move(level, JUDGE) == ai_move(leading, JUDGE)


def test_a_kind_voter_passes_more_close_plans_than_a_stern_one():
    table = street(hand=(Face("gear", "Hatpin", tags=("wits", "tinkering")),))
    table.break_in(plan="Abro la cerradura con la aguja.")  # It is judged by its card, which is a close call.
    table.play_until("vote")

    def passes(persona):
        votes = []
        for table.state.seed in map(str, range(40)):
            votes += ai_move(table, JUDGE, persona=persona).fields["vote"]
        return votes.count("yes")

    assert passes("marigold") > passes("pettifog")


def test_the_storyteller_vote_follows_the_plans_told_and_not_the_gold():
    table = street(mode="storyteller")
    table.state.seats[1].points = 9
    for _ in range(3):
        table.fail(turns=2, plan="asdf qwer")
        table.stop_after_one_room()
    table.state.seats[2].points = 0
    assert ai_move(table, JUDGE, 0).fields["vote"] == ["2"]


def test_a_move_made_for_a_person_takes_nothing_from_the_pool():
    table = street(hand=(SKATES,), pool=(JEMMY,), players=SOLO)
    assert ai_move(table, JUDGE).action == "break_in"


def test_a_thief_cannot_see_what_a_room_is_weak_to():
    def opening(weak):
        room = Face("room", "The Puzzler", traits={"weak": weak})
        return ai_move(street(hand=(JEMMY, SKATES), rooms=(room, room)), JUDGE)

    assert opening("force") == opening("speed")


def test_a_thief_is_told_once_that_their_language_cannot_be_read():
    table = street(players=SOLO)
    table.play(0, "break_in", plan="Abro la puerta con la palanca, sin hacer ruido.")
    said = []
    while table.state.phase in ("raise_doubts", "answer_doubts", "vote"):
        move = ai_move(table, JUDGE)
        said += [move.fields.get("text", ""), move.fields.get("reason", "")]
        table.make(move)
    assert sum(UNREAD_NOTICE in text for text in said) == 1


@pytest.mark.parametrize(("second", "repeated"), [("I lever it open!", True), ("I lever the hinges off.", False)])
def test_a_voter_knows_a_plan_that_has_been_told_before(second, repeated):
    table, judge = street(players=("human", "human", "bot")), Scripted()
    table.beat_first_room(plan="I lever it open.")
    table.tell("go_on", plan=second)
    table.play_until("vote")
    ai_move(table, judge, seat=2)
    assert judge.asked[0].play.repeated == repeated
