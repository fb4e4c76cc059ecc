import json
import os
import re

import pytest

from harness.server import Server
from harness.waiting import wait_until
from heists.games.storage.loading import Table
from heists.judging.models import LlmCall
from heists.rules.larceny.ruleset import Larceny
from tests.games.support import Party, filling, ok
from tests.judging.llm_server import WORDS, LlmServer, answers, fails_with, stays_silent

QUESTIONS = {
    "twist": {"write", "twist", "pick"},
    "heist": {"rule"},
    "black_bag_job": {"write", "spring", "pick"},
}
FRENCH = "Je passe par la fenêtre du grenier."


def solo(mode="classic", **settings):
    rounds = {} if mode == "troubleshooters" else {"rounds": 1}
    return Party(1, mode=mode, bots=2, options={"chief": "ai", **rounds}, **settings)


def judges(party):
    return {entry["data"]["judge"] for entry in party.log() if entry["data"].get("judge")}


@pytest.mark.parametrize("mode", Larceny.modes)
def test_the_model_is_chief_in_every_mode_and_never_learns_a_name(ai, llm, mode):
    party = solo(mode)
    party.play_to_the_end()

    assert (party.view()["status"], judges(party)) == ("finished", {"llm"})
    assert set(llm.questions()) >= QUESTIONS.get(mode, {"write", "pick"})
    assert party.host.user.name not in json.dumps(llm.requests)


def test_rivals_write_while_the_person_thinks_and_both_verdicts_take_one_call(ai, llm):
    party = solo()
    assert llm.questions() == ["write", "write"]
    party.play_to_the_end()
    assert llm.questions() == ["write", "write", "pick"]
    assert WORDS in next(entry["text"] for entry in party.log() if entry["action"] == "verdict")


def test_the_model_plans_doubts_and_votes_in_gentlemen_thieves(ai, llm):
    party = Party(1, ruleset="gentlemen_thieves", bots=1, options={"jurors": 0})
    party.play_to_the_end()

    assert party.view()["status"] == "finished"
    assert set(llm.questions()) == {"write", "doubt", "rule"}
    assert '"judge": "llm"' in json.dumps(party.log())


def test_all_of_a_votes_ai_voters_share_one_call_and_keep_their_own_minds(ai, llm):
    llm.script = [answers(voter_2_works=False)]
    party = Party(1, ruleset="gentlemen_thieves", bots=1, options={"jurors": 2, "first_seat": 0})
    while "rule" not in llm.questions():
        party.play_step()

    ballots = next(entry["data"]["ballots"] for entry in party.log() if "ballots" in entry["data"])
    assert sorted((ballot["choice"], ballot["judge"]) for ballot in ballots) == [("no", "llm"), *[("yes", "llm")] * 2]
    assert llm.questions()[0 : llm.questions().index("rule")].count("doubt") <= 1


def test_under_a_crew_of_voters_a_round_takes_a_call_for_each_pitch_and_one_for_the_vote(ai, llm):
    party = Party(1, bots=3, options={"chief": "crew", "rounds": 1})
    party.play_to_the_end()

    assert [name for name in llm.questions() if name != "write"] == ["pick"]
    assert len(llm.data()["voters"]) == 3
    assert '"builtin"' not in json.dumps(party.log())


def test_no_call_sees_the_face_down_cards_of_two_seats(ai, llm):
    game = solo().game
    play = Table.read(game.id).play
    hidden = {}
    for one in play.state.face_down:
        hidden.setdefault(one.seat, set()).update(play.faces[card].title for card in one.cards)

    seen = [
        {card["title"] for brief in llm.data(index)["briefs"].values() for card in brief["cards"]}
        for index in range(len(llm.requests))
    ]
    assert sorted(map(sorted, seen)) == sorted(map(sorted, hidden.values()))


def test_the_model_is_shown_the_tables_language_but_not_whose_pitch_it_is_judging(ai, llm):
    party = Party(1, bots=2, options={"chief": "ai", "rounds": 2})
    party.write(party.host, FRENCH)
    first_round, second_round = llm.questions().index("pick"), len(llm.requests) - 1

    assert "table_talk" not in llm.data(first_round)
    assert (llm.questions()[second_round], llm.data(second_round)["table_talk"]) == ("write", [FRENCH])


def test_erasing_a_person_erases_what_the_model_made_of_their_words(ai, llm):
    paraphrase = "Through the attic window, was it?"
    llm.script = [answers(reason_1=paraphrase, remark_1_A=paraphrase, text_1=paraphrase)]
    party = Party(2, bots=1, options={"chief": "ai", "rounds": 3})
    ok(party.move(party.host))
    party.write(party.people[1], FRENCH)
    ok(party.move(party.host))
    ok(party.move(party.people[1]))
    assert paraphrase in json.dumps(party.log())

    llm.script = [answers()]
    ok(party.post(party.host, "kick", seat=party.view(party.people[1])["you"], erase=True))
    llm.requests.clear()
    party.play_to_the_end()
    assert not re.search("attic|grenier", json.dumps([party.log(), party.view(), party.game.state, llm.requests]))


def test_only_the_host_is_told_that_the_model_is_failing_and_only_until_it_answers(ai, llm):
    llm.script = [fails_with(401)]
    party = Party(2, bots=1, options={"chief": "ai", "rounds": 2})
    assert [party.view(person)["llm_trouble"] for person in party.people] == ["failing", None]
    assert party.watch()["llm_trouble"] is None

    llm.script = [answers()]
    party.play_step()
    assert party.view()["llm_trouble"] is None


def test_a_fault_in_asking_stalls_no_table(ai, llm, monkeypatch):
    monkeypatch.setattr("heists.ai.llm.endpoint.Endpoint.send", lambda *args, **kwargs: 1 / 0)
    party = solo()
    party.play_to_the_end()
    assert judges(party) == {"builtin"}


def test_a_game_ends_on_the_built_in_judge_when_the_model_is_down(ai, llm):
    llm.script = [fails_with(500)]
    party = solo()
    party.play_to_the_end()
    assert (party.view()["status"], judges(party)) == ("finished", {"builtin"})


def test_a_table_says_that_it_uses_the_model_and_the_host_can_turn_that_off(ai, llm):
    party = solo()
    assert party.view()["llm"] is True
    assert ok(party.edit(party.host, llm=False))["llm"] is False
    llm.requests.clear()
    party.play_to_the_end()
    assert (llm.requests, judges(party)) == ([], {"builtin"})


@pytest.mark.live
def test_a_silent_model_holds_up_no_other_table_and_its_late_answer_changes_nothing(tmp_path):
    def one_round(host, **settings):
        # In this mode every rival writes. In others, the dice may leave too few of them to take every thread.
        body = {"ruleset": "larceny", "mode": "worst_laid_plans", "bots": 3, "options": {"chief": "ai", "rounds": 1}}
        game = host.post("games", json=body | settings).json()
        host.post(f"games/{game['id']}/start").raise_for_status()
        return f"games/{game['id']}"

    def plays_to_the_end(host, game):
        view = host.get(game).json()
        for action in view["actions"]:
            if not action["optional"]:
                host.post(
                    f"{game}/moves", json={"action": action["name"], "step": view["step"], "fields": filling(action)}
                )
        return view["status"] == "finished"

    with LlmServer() as llm:
        llm.script = [stays_silent]
        env = {"HEISTS_LLM_MODEL": "test-model", "OPENAI_BASE_URL": llm.url, "HEISTS_LLM_TIMEOUT": "280"}
        with Server(tmp_path, env=env) as server, server.guest("Ada") as host:
            wait_until(lambda: llm.questions() == ["warm_up"], "the model to be warmed at the start")
            stuck = [one_round(host) for _ in range(7)]
            wait_until(lambda: len(llm.requests) > 16, "every thread for the LLM to be taken")

            other = one_round(host, llm=False)
            wait_until(lambda: plays_to_the_end(host, other), "the other table to finish")

            ended = host.post(f"{stuck[0]}/end").json()
            llm.released.set()
            wait_until(lambda: plays_to_the_end(host, stuck[-1]), "the last table to get its answers")
            assert host.get(stuck[0]).json()["version"] == ended["version"]


@pytest.mark.real_llm
@pytest.mark.timeout(3600)
@pytest.mark.parametrize(
    ("ruleset", "mode"), [*(("larceny", mode) for mode in Larceny.modes), ("gentlemen_thieves", "classic")]
)
def test_whole_games_against_a_real_model(ai, settings, monkeypatch, ruleset, mode):
    settings.OPENAI_BASE_URL = os.environ["HEISTS_TEST_LLM_URL"]
    settings.HEISTS_LLM_MODEL = os.environ.get("HEISTS_TEST_LLM_MODEL", "local")
    settings.HEISTS_LLM_TIMEOUT = 60
    monkeypatch.setattr("heists.judging.asking.warm_up_in_background", lambda: None)
    party = solo(mode) if ruleset == "larceny" else Party(1, ruleset=ruleset, bots=1, options={"jurors": 1})
    party.play_to_the_end()

    outcomes = list(LlmCall.objects.values_list("outcome", flat=True))
    print(mode, {outcome: outcomes.count(outcome) for outcome in set(outcomes)})
    assert party.view()["status"] == "finished"
    assert "answered" in outcomes
    assert not {"rejected", "server_error", "unreachable"} & set(outcomes)
