import json

import pytest

from heists.core import live
from heists.games.live import broadcast
from heists.games.storage.frozen_decks import faces_of
from tests.games.support import Party, ok, refusal, required_move

pytestmark = pytest.mark.usefixtures("commits")


@pytest.fixture
def party():
    """Ada is the Chief, and the other three are to play."""
    return Party(4, options={"first_seat": 0, "rounds": 2})


def test_a_move_raises_the_version_and_not_the_step_while_others_are_still_to_play(party):
    bruno = party.people[1]
    before = party.view(bruno)

    after = ok(party.move(bruno))

    assert (after["version"], after["step"]) == (before["version"] + 1, before["step"])
    assert (before["waiting_on"], after["waiting_on"]) == ([1, 2, 3], [2, 3])
    assert after == party.view(bruno)
    assert [(entry["seat"], entry["action"]) for entry in party.log()[-1:]] == [(1, "play_fixes")]


def test_a_double_tap_counts_once(party):
    bruno = party.people[1]
    move = required_move(party.view(bruno))
    once = ok(party.move(bruno, move))

    assert refusal(party.move(bruno, move)) == (409, "action_not_available")
    assert party.view(bruno) == once


def test_a_retry_under_its_key_counts_once_and_gets_the_current_view(party):
    bruno = party.people[1]
    move = required_move(party.view(bruno))
    ok(party.move(bruno, move, key="k"))
    party.play_step()
    now = party.view(bruno)
    assert now["step"] > move["step"]

    assert ok(party.move(bruno, dict(reversed(move.items())), key="k")) == now


def test_a_key_cannot_be_used_for_another_move(party):
    bruno = party.people[1]
    move = required_move(party.view(bruno))
    ok(party.move(bruno, move, key="k"))

    assert refusal(party.move(bruno, move | {"step": 99}, key="k")) == (409, "key_reused")


def test_keys_belong_to_one_user_and_one_game(party):
    other = Party(party.people, options={"first_seat": 0})

    for table, seat in [(party, 1), (party, 2), (other, 1)]:
        assert seat not in ok(table.move(party.people[seat], key="k"))["waiting_on"]


def test_a_refused_move_does_not_use_up_its_key(party):
    bruno = party.people[1]
    move = required_move(party.view(bruno))
    assert party.move(bruno, move | {"fields": {}}, key="k").status_code == 400

    assert 1 not in ok(party.move(bruno, move, key="k"))["waiting_on"]


@pytest.mark.parametrize(
    ("wrong", "expected"),
    [
        ({"step": 0, "action": "cheat", "fields": {"fixes": 1}}, (409, "stale_step")),
        ({"step": 2**80}, (409, "stale_step")),
        ({"action": "cheat", "fields": {"fixes": 1}}, (409, "action_not_available")),
        ({"action": "end"}, (409, "action_not_available")),
        ({"fields": {"fixes": 1}}, (400, "bad_filling")),
        ({"fields": {"fixes": [{}, []]}}, (400, "bad_filling")),
        ({"fields": {"fixes": ["not", "mine"]}}, (400, "bad_filling")),
        ({"fields": []}, (400, "invalid")),
        ({"step": "1"}, (400, "invalid")),
        ({"seat": 2}, (400, "invalid")),
        ({"judge": "llm"}, (400, "invalid")),
    ],
)
def test_a_move_is_checked_for_step_then_action_then_fields_and_a_refusal_changes_nothing(party, wrong, expected):
    bruno = party.people[1]
    before = party.view(bruno)

    assert refusal(party.move(bruno, required_move(before) | wrong)) == expected
    assert party.view(bruno) == before


@pytest.mark.parametrize("pitch", ["a\0b", "\ud800", "x" * 5000])
def test_a_pitch_that_is_not_storable_text_is_a_400(party, pitch):
    move = required_move(party.view(party.people[1]))
    move["fields"]["pitch_1"] = pitch

    assert list(ok(party.move(party.people[1], move), 400)["errors"]) == ["pitch_1"]


def test_the_detail_of_a_bad_filling_says_what_to_mend(party):
    move = required_move(party.view(party.people[1])) | {"fields": {"fixes": []}}

    assert ok(party.move(party.people[1], move), 400)["detail"].endswith("fixes: Choose 2.")


def test_a_key_that_is_too_long_is_refused(party):
    assert list(ok(party.move(party.people[1], key="k" * 256), 400)["errors"]) == ["Idempotency-Key"]


@pytest.mark.parametrize("start", [False, True])
def test_no_move_is_taken_before_the_start_or_after_the_end(start):
    party = Party(3, start=start)
    if start:
        ok(party.post(party.host, "end"))

    move = {"action": "play_fixes", "step": party.view()["step"]}
    assert refusal(party.move(party.host, move)) == (409, "action_not_available")


def test_face_down_plays_say_nothing_of_their_timing_and_hold_on_reload():
    piles = []
    for order in ([1, 2, 3], [3, 1, 2]):
        party = Party(4, options={"first_seat": 0})
        for seat in order:
            ok(party.move(party.people[seat], required_move(party.view(party.people[seat]))))
        piles += [party.view()["table"]["piles"], party.view()["table"]["piles"], party.watch()["table"]["piles"]]

    assert piles[0]
    assert all(pile == piles[0] for pile in piles)


def test_no_answer_push_or_log_holds_anothers_hand_the_draw_pile_or_the_seed(pushed):
    party = Party(4, options={"first_seat": 0, "rounds": 2}, seed="the-secret-seed")
    game = party.game
    viewers = {broadcast.player_group(game.id, person.user.pk): seat for seat, person in enumerate(party.people)}
    viewers[broadcast.watch_group(game.watch_code)] = None
    play = game.rules.load(game.state, faces_of(game.id))
    unseen = {seat: set(game.rules.hidden_from(play, seat)) for seat in viewers.values()}
    pushed.clear()
    while party.awaited():
        mover = party.awaited()[0]
        answer = ok(party.move(mover))
        play = game.rules.load(party.game.state, faces_of(game.id))
        for group, seat in viewers.items():
            person = None if seat is None else party.people[seat]
            sent = [message for to, message in pushed if to == group]
            assert len(sent) == 1
            sent += [party.log(person), answer if person is mover else None] if person else [party.watch("log")]
            text = json.dumps(sent)
            unseen[seat] &= set(game.rules.hidden_from(play, seat))
            assert len(unseen[seat]) > 100
            assert not [card for card in unseen[seat] if card in text or f'"{play.faces[card].title}"' in text]
            assert "the-secret-seed" not in text
        pushed.clear()


def test_what_is_pushed_is_what_a_reload_gives(party, pushed):
    ok(party.move(party.people[1]))

    sent = dict(pushed)
    for person in party.people:
        assert sent[broadcast.player_group(party.game.id, person.user.pk)] == {
            "type": "view",
            "view": party.view(person),
        }
        assert sent[broadcast.games_group(person.user.pk)]["games"] == person.games()
    assert sent[broadcast.watch_group(party.game.watch_code)]["view"] == party.watch()


def test_no_view_is_built_for_a_seat_that_is_not_listening(party, monkeypatch):
    move = required_move(party.view(party.people[1]))
    rules, built = party.game.rules, []
    view = rules.view
    monkeypatch.setattr(type(rules), "view", lambda self, game, seat: built.append(seat) or view(game, seat))
    listening = {broadcast.player_group(party.game.id, party.people[seat].user.pk) for seat in (1, 2)}
    monkeypatch.setattr(live, "listened_to", lambda *groups: listening)

    ok(party.move(party.people[1], move))

    assert built == [1, 2]


def test_the_log_is_read_in_pages_from_any_number(party):
    party.play_to_the_end()
    whole = party.log()

    read, path = [], f"games/{party.id}/log?after=2&limit=3"
    while path:
        page = ok(party.host.get(path))
        read += page["results"]
        path = page["next"] and page["next"].partition("/api/v1/")[2]

    assert read == [entry for entry in whole if entry["number"] > 2]
    assert whole[-1]["number"] == party.view()["log_number"]
    assert list(ok(party.get(party.host, "log?after=soon"), 400)["errors"]) == ["after"]


def test_a_private_entry_is_a_gap_in_everyone_elses_log():
    party = Party(2, "hook_line_sinker", options={"first_seat": 0})
    view = party.view()
    peek = next(action for action in view["actions"] if action["name"].startswith("peek"))
    ok(party.move(party.host, required_move(view | {"actions": [peek | {"optional": False}]})))

    mine, theirs, public = (
        {e["number"] for e in log} for log in (party.log(), party.log(party.people[1]), party.watch("log")["results"])
    )

    assert mine > theirs == public
