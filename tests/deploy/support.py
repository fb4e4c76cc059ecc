from harness.waiting import wait_until
from tests.support.tables import required_move

PITCH = "We wave it about until they look the other way, and then we walk straight past"


def answer_to_a_pitch(host):
    """Play a whole game under an AI Chief. Its answer quotes the pitch only if the trained reader has read it."""
    body = {"ruleset": "larceny", "mode": "brainstorming", "bots": 1, "options": {"chief": "ai", "rounds": 1}}
    game = f"games/{host.post('games', json=body).raise_for_status().json()['id']}"
    move = required_move(host.post(f"{game}/start").raise_for_status().json())
    move["fields"]["pitch"] = PITCH
    host.post(f"{game}/moves", json=move).raise_for_status()
    wait_until(lambda: host.get(game).json()["status"] == "finished", "the verdict")
    (verdict,) = [entry["data"] for entry in host.get(f"{game}/log").json()["results"] if entry["action"] == "verdict"]
    assert verdict["judge"] == "builtin"
    (answer,) = [play["reply"] for play in verdict["rulings"][0]["plays"] if play["pitch"] == PITCH]
    return answer
