import pytest

from heists.ai import cast
from heists.ai.players import choose_move
from heists.solo import briefing
from tests.games.support import Party, Person, ok, refusal, walk
from tests.solo.support import look


def test_every_judge_names_their_taste_when_they_introduce_themselves():
    assert [
        who.key for who in cast.CHIEFS + cast.JURORS if not all(tag in who.greeting.lower() for tag in who.loves)
    ] == []


def test_a_briefing_introduces_the_chief_at_any_table(ai):
    party = Party(1, bots=2, options={"chief": "ai"})
    (chief,) = ok(party.get(party.host, "briefing"))["characters"]
    assert (chief["name"], bool(chief["greeting"])) == (party.view()["seats"][3]["name"], True)


def test_a_hint_is_made_without_the_answer_key_and_changes_nothing(deck, monkeypatch):
    turns = []
    monkeypatch.setattr(briefing, "choose_move", lambda turn, judge: turns.append(turn) or choose_move(turn, judge))
    ada = Person("Ada")
    view = look(ada, ok(ada.post("daily"), 201))

    hint = ok(ada.post(f"games/{view['id']}/hint"))

    assert [card in view["table"]["hand"] for card in hint["cards"]] == [True, True]
    assert all(card["title"] in " ".join(hint["lines"]) for card in hint["cards"])
    assert [face for face in turns[0].faces.values() if face.traits.keys() & {"weak", "proof"}] == []
    assert look(ada, view) == view


@pytest.mark.parametrize("ruleset", ["gentlemen_thieves", "hook_line_sinker"])
def test_a_hint_names_an_open_action_and_only_cards_in_view(ai, ruleset):
    party = Party(1, ruleset, bots=1, options={"first_seat": 0})
    view, hint = party.view(), ok(party.post(party.host, "hint"))

    assert hint["lines"][0] in [f"Try this: {action['label']}." for action in view["actions"]]
    assert [card for card in hint["cards"] if card not in list(walk(view))] == []


@pytest.mark.parametrize(("people", "options"), [(2, {}), (1, {"notebook": False})])
def test_there_is_no_hint_against_people_or_in_a_game_of_memory(ai, people, options):
    party = Party(people, "hook_line_sinker", bots=1, options={"first_seat": 0, **options})
    assert refusal(party.post(party.host, "hint")) == (409, "action_not_available")
