import dataclasses
import pickle

import pytest

from heists.ai.players import PLAYERS, Player
from heists.core import cpu
from heists.games import tasks
from heists.games.models import Game
from heists.games.services import ai_jobs
from heists.games.services import ai_moves as ai_service
from tests.games.support import Party, ok, required_move


@pytest.fixture
def queued(commits, monkeypatch):
    """The tasks that are queued, as (queue, seat). None of them runs."""
    found = []
    monkeypatch.setattr(tasks, "enqueue", lambda task, game_id, seat, queue: found.append((queue, seat)))
    return found


def solo(**settings):
    return Party(1, bots=2, options={"chief": "ai"}, **settings)


def test_a_table_has_one_task_at_a_time_however_many_seats_owe_a_move(queued):
    solo()
    tasks.queue_due_moves()

    assert queued == [("default", None)]


def test_seats_that_ask_the_llm_think_at_once_on_its_own_queue(queued, settings):
    settings.HEISTS_LLM_MODEL = "some-model"
    solo()
    solo(llm=False)

    assert queued == [("llm", 1), ("llm", 2), ("default", None)]


def test_a_move_for_a_person_never_waits_for_the_llm(queued, settings):
    settings.HEISTS_LLM_MODEL = "some-model"
    party = Party(3, options={"first_seat": 0})

    ok(party.post(party.host, "skip", step=party.game.step))

    assert queued == [("default", None)]


def test_a_player_that_searches_has_a_queue_of_its_own(queued):
    Party(1, "hook_line_sinker", bots=1, options={"first_seat": 1})

    assert queued == [("search", None)]


def test_a_search_can_be_sent_to_another_process(ai, monkeypatch, caplog):
    sent = []

    def run_as_a_child_would(*call):
        function, *arguments = pickle.loads(pickle.dumps(call))
        sent.append(function(*arguments))
        return pickle.loads(pickle.dumps(sent[-1]))

    monkeypatch.setattr(cpu, "run", run_as_a_child_would)
    party = Party(1, "hook_line_sinker", bots=1, options={"first_seat": 1, "bot_level": "easy"})

    assert sent
    assert party.view()["waiting_on"] == [0]
    assert "plays at random" not in caplog.text


def test_the_sweep_finds_a_move_whose_task_was_lost(wait, monkeypatch):
    with monkeypatch.context() as lost:
        lost.setattr(tasks, "enqueue", lambda *args, **kwargs: None)
        party = solo()
    assert party.view()["waiting_on"] == [0, 1, 2]

    wait(ai_jobs.LEASE_SECONDS + 1)

    assert party.view()["waiting_on"] == [0]


def test_a_doubled_task_moves_once(ai, monkeypatch):
    party = solo()
    choose, doubled = ai_service._choose, []

    def think_while_a_twin_finishes(table, seat, **kwargs):
        if not doubled:
            doubled.append(seat.number)
            ai_service.run_job(ai_jobs.Job(table.game.id))
        return choose(table, seat, **kwargs)

    monkeypatch.setattr(ai_service, "_choose", think_while_a_twin_finishes)
    ok(party.move(party.host))

    view = party.view()
    assert (doubled, view["table"]["round"], view["waiting_on"]) == ([3], 2, [0])
    assert sum(seat["points"] for seat in view["seats"]) in (2, 3)


@pytest.mark.parametrize("choose", [lambda turn, judge: 1 / 0, lambda turn, judge: turn.move("play_fixes")])
def test_a_player_that_fails_or_cheats_is_replaced_by_a_random_move(ai, monkeypatch, caplog, choose):
    monkeypatch.setitem(PLAYERS, "larceny", Player(choose))

    assert solo().view()["waiting_on"] == [0]
    assert "plays at random" in caplog.text


def test_an_ai_seat_is_given_its_own_view_and_log(ai, monkeypatch):
    turns = []
    player = dataclasses.replace(PLAYERS["hook_line_sinker"], choose=lambda turn, judge: turns.append(turn))
    monkeypatch.setitem(PLAYERS, "hook_line_sinker", player)
    party = Party(1, "hook_line_sinker", bots=1, options={"first_seat": 0})
    view = party.view()
    peek = next(action for action in view["actions"] if action["name"].startswith("peek"))
    ok(party.move(party.host, required_move(view | {"actions": [peek | {"optional": False}]})))
    private = set(party.game.log.exclude(audience=None).values_list("action", flat=True))
    while not turns:
        ok(party.move(party.host))

    assert private
    assert turns[0].seat == 1
    assert "peek" in [entry.action for entry in turns[0].log]
    assert not {entry.action for entry in turns[0].log} & private


def test_one_broken_table_never_stalls_the_others(wait, monkeypatch):
    broken, sound = (Party(3, options={"first_seat": 0}, turn_seconds=seconds) for seconds in (5, 6))
    Game.objects.filter(pk=broken.id).update(state="{")
    failures = []

    def run_as_a_worker_would(task, *args, queue):
        try:
            task(*args)
        except Exception as error:
            failures.append(error)

    monkeypatch.setattr(tasks, "enqueue", run_as_a_worker_would)
    wait(6)
    wait(ai_jobs.LEASE_SECONDS + 1)

    assert sound.view()["waiting_on"] == [0]
    assert len(failures) == 1


def test_a_log_that_cannot_be_read_does_not_stall_the_ai(ai, caplog):
    party = Party(1, "gentlemen_thieves", bots=2, options={"first_seat": 0})
    party.game.log.update(data='{"type":"unheard_of"}')
    step = party.game.step

    party.play_step()

    assert party.game.step > step
    assert party.awaited()
    assert "cannot be read" in caplog.text
