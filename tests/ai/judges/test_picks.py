from hypothesis import given, settings
from hypothesis import strategies as st

from heists.ai import cast
from heists.ai.judges import Ambush, Brief, Contest, Objection, Play, Twist, TwistOption
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.questions import MAX_REMARK
from tests.ai.judges.support import (
    CROWBAR,
    DOOR,
    DYNAMITE,
    POEM,
    PORTER,
    WIG,
    attempt,
    contest,
    obstacle,
    speaker,
    tool,
    winner,
    wins,
)

READER = CardReader()
JUDGE = BuiltinJudge(READER)
STEADY = BuiltinJudge(READER, dice=False)


def test_the_card_that_suits_the_obstacle_wins():
    assert winner(STEADY, POEM, CROWBAR) == 1
    assert winner(STEADY, POEM, CROWBAR, against=PORTER) == 0


def test_an_approach_that_the_obstacle_is_proof_against_counts_against_a_card():
    assert JUDGE.fit([tool("Gizmo", "force charm")], DOOR) < JUDGE.fit([tool("Gizmo", "force speed")], DOOR)


def test_untagged_cards_are_judged_by_their_words_without_the_model():
    assert winner(STEADY, tool("Ladder"), tool("Leg of Lamb"), tool("Laptop"), against=obstacle("Hungry Wolves")) == 1


def test_the_same_card_wins_wherever_it_lies():
    cards = [CROWBAR, DYNAMITE, tool("Hammer", "force"), tool("Hairpin", "tinkering")]
    for seed in range(30):
        orders = [cards[turn:] + cards[:turn] for turn in range(4)]
        assert len({order[JUDGE.pick([contest(*order)], speaker(seed))[0].winner].title for order in orders}) == 1


def test_identical_entries_win_equally_often():
    assert 0.4 < wins(JUDGE, contest(CROWBAR, CROWBAR), tries=200) < 0.6


def test_a_close_call_can_go_either_way_and_a_clear_one_cannot():
    assert 0.3 < wins(JUDGE, contest(tool("Gizmo", "force"), tool("Widget", "force"))) < 0.7
    assert wins(JUDGE, contest(CROWBAR, POEM)) == 1


def test_each_chiefs_taste_tips_a_close_call():
    for chief in cast.CHIEFS:
        loved = chief.loves[0]
        room = obstacle("Puzzler", weak=f"protection,{loved}")
        question = contest(tool("Gizmo", f"{loved} protection"), tool("Widget", "protection"), against=room)
        assert wins(JUDGE, question, chief) > wins(JUDGE, question) + 0.1


def test_a_twisted_catch_is_ready_for_its_modifiers_approach():
    hammer, hairpin = tool("Gizmo", "force"), tool("Widget", "tinkering")
    assert winner(STEADY, hammer, hairpin) == 0
    assert winner(STEADY, hammer, hairpin, twist=Twist(DYNAMITE, "")) == 1


def test_a_twist_names_its_card_and_its_catch():
    ruling = STEADY.twist([TwistOption(DOOR, POEM), TwistOption(DOOR, CROWBAR)], speaker())
    assert ruling.winner == 1
    assert "Crowbar" in ruling.reason
    assert "the door" in ruling.reason


def test_a_catch_that_twists_another_lends_it_what_it_is_proof_against():
    guard = obstacle("Burly Guard", kind="catch", called="the guard", proof="force")
    assert winner(STEADY, tool("Gizmo", "force"), tool("Widget", "tinkering"), twist=Twist(guard, "")) == 1
    assert "the guard" in STEADY.twist([TwistOption(DOOR, guard)], speaker()).reason


def test_a_catch_holds_against_a_fix_that_does_not_suit_it():
    door = Play((obstacle("Oak Door", kind="catch", weak="force"),))
    contests = [Contest(entries=(door, Play((card,)))) for card in (POEM, CROWBAR)]
    assert [verdict.winner for verdict in STEADY.pick(contests, speaker())] == [0, 1]


def test_each_black_bag_plan_is_judged_against_its_own_surprise():
    plans = (Play((CROWBAR,)), Play((CROWBAR,)))
    for surprises, best in (((PORTER, DOOR), 1), ((DOOR, PORTER), 0)):
        assert (
            STEADY.pick([Contest(entries=plans, obstacles=(DOOR,), surprises=surprises)], speaker())[0].winner == best
        )


def test_the_surprise_is_the_catch_that_the_plan_is_least_ready_for():
    sprung = JUDGE.spring([Ambush(Play((CROWBAR, DYNAMITE)), (DOOR, PORTER))], speaker())[0]
    assert (sprung.catch, sprung.before) == (1, 1)
    assert "the porter" in sprung.reason


@settings(max_examples=25)
@given(st.text(min_size=1, max_size=60), st.text(max_size=240), st.text(max_size=500))
def test_any_cards_and_any_text_get_an_answer_that_fits_the_form(title, text, pitch):
    card, room = tool(title, text=text, line_1=text, flop=text), obstacle(title, text, called=text, beaten=text)
    question = attempt(card, pitch, room, building=obstacle(title, pitch, "building"), notes=(pitch,))
    round_ = contest((card, pitch), WIG, against=room)
    texts = [
        (verdict := JUDGE.pick([round_], speaker())[0]).reason,
        *verdict.remarks,
        JUDGE.reconsider(Objection(round_, 1, 0, pitch), speaker()).reason,
        JUDGE.rule(question, speaker()).reason,
        JUDGE.doubt(question, speaker()).text,
        JUDGE.write([Brief(cards=(card,) * 5, obstacles=(room,), style="plan")], speaker())[0].text,
    ]
    assert all(0 < len(said) <= MAX_REMARK for said in texts)
