"""Larceny, played on its own screens. Only people sit here, and no step depends on the cards dealt."""

import pytest
from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.larceny import pick_from_hand
from tests.browser.players import start_game
from tests.games.support import filling

CARDS_IN_SIGHT = """
    Array.from(document.querySelectorAll(".lar-plays [data-card]"))
        .filter((card) => card.getBoundingClientRect().bottom <= innerHeight)
        .map((card) => card.dataset.card)
"""


def press(player, name):
    player.page.locator(".action-bar").get_by_role("button", name=name).click()


def write(player, label, text="We walk in backwards."):
    player.page.get_by_role("textbox", name=label).first.fill(text)


def pick_winner(player):
    player.page.locator(".lar-plays [data-card][aria-pressed]").first.click()
    write(player, "Your reason")


def play_fixes(player, view):
    pick_from_hand(player, len(view["table"]["catches"]))
    write(player, "Your pitch for the first Catch")


def play_one(player, view):
    pick_from_hand(player, 1)
    player.page.locator(".action-bar textarea").fill("We walk in backwards.")


def play_plan(player, view):
    pick_from_hand(player, 2)
    player.page.locator(".lar-steps .button").click()
    player.page.locator(".action-bar textarea").fill("First one, then the other.")


def verdict(player, view):
    for _ in view["table"]["piles"][1:]:
        pick_winner(player)
        press(player, "Next Catch")
    pick_winner(player)


def twist(player, view):
    if view["table"]["piles"]:
        player.page.locator(".lar-plays [data-card][aria-pressed]").first.click()
    write(player, "How it changes the Catch")


def open_heist(player, view):
    player.page.locator(".hand:not(.hand-tray) [data-card]").first.click()
    pick_from_hand(player, 1)


def approve(player, view):
    write(player, "Your reason")
    if len(view["table"]["catches"]) < 4:
        press(player, "That does it")
        pick_from_hand(player, 1)


def spring_surprises(player, view):
    for position, _ in enumerate(view["table"]["piles"][0]["plays"]):
        if position:
            press(player, "Next plan")
        player.page.locator(".lar-columns .card-strip").first.click()
        player.page.locator(".lar-columns .card").first.click()


FILL_IN = {
    "play_fixes": play_fixes,
    "play_fix": play_one,
    "play_card": play_one,
    "step_up": play_one,
    "improvise": play_one,
    "play_plan": play_plan,
    "pack_bag": lambda player, view: pick_from_hand(player, 3),
    "verdict": verdict,
    "vote": verdict,
    "twist": twist,
    "open_heist": open_heist,
    "approve": approve,
    "spring_surprises": spring_surprises,
}


def required(view):
    return next(action for action in view["actions"] if not action["optional"])


def take_turn(player, game):
    """Make the move that is owed with the screen's own controls."""
    view = player.view(game)
    player.skip_reveals(until=player.page.locator(f"[data-step='{view['step']}']"))
    if view["table"]["hand"] and view["phase"] != "vote" and view["you"] != view["table"]["chief"]:
        expect(player.page.locator(".hand-tray [data-card]").first).to_be_in_viewport(ratio=0.5)
    FILL_IN[required(view)["name"]](player, view)
    player.check_screen()
    player.page.locator(".action-bar .button-gold").last.click()
    wait_until(lambda: player.view(game)["version"] > view["version"], "the move to arrive")


# Between them these modes have every form. test_every_mode.py takes each mode to its podium.
FORMS = {
    "house": {"play_fixes", "vote"},
    "twist": {"play_fix", "twist"},
    "black_bag_job": {"pack_bag", "play_plan", "spring_surprises", "improvise", "verdict"},
    "heist": {"open_heist", "step_up", "approve"},
    "troubleshooters": {"play_card", "verdict"},
}
OPTIONS = {"house": {"catches": 3, "chief": "crew"}, "troubleshooters": {"mark_team": [2]}}


@pytest.mark.parametrize("mode", FORMS)
def test_each_form_is_filled_in_and_sent_with_its_own_controls(player, mode):
    """The Chief has a desktop and one of the Crew a phone. The third player uses the API."""
    chief, crew, third = people = player("Priya", "desktop"), player("Odile"), player("Bruno")
    options = {"first_seat": 0, **OPTIONS.get(mode, {})}
    game = start_game(*people, ruleset="larceny", mode=mode, options=options)
    chief.open_table(game)
    crew.open_table(game)
    unused = set(FORMS[mode])
    while unused:
        # The phone goes first, where both are asked.
        waiting = [people[seat] for seat in chief.view(game)["waiting_on"]]
        mover = crew if crew in waiting else waiting[0]
        action = required(mover.view(game))
        if mover is not third and action["name"] in unused:
            take_turn(mover, game)
            unused.remove(action["name"])
        else:
            mover.move(game, action["name"], **filling(action))


def test_whoever_loses_under_an_ai_chief_can_object_and_hears_the_ruling(player):
    people = player("Priya", "short"), player("Odile", "short")
    game = start_game(*people, ruleset="larceny", mode="brainstorming", options={"chief": "ai"})
    for one in people:
        one.move(game, "play_fix", **filling(required(one.view(game))), pitch="I hide behind it.")
    wait_until(lambda: people[0].view(game)["table"]["round"] == 2, "the verdict")
    loser = next(one for one in people if "object" in [action["name"] for action in one.view(game)["actions"]])

    loser.open_table(game)
    to_me = loser.page.locator(".scene .lar-says", has_text="To you")
    expect(to_me).to_contain_text("I hide behind it")
    expect(to_me).to_be_in_viewport(ratio=0.95)
    loser.button("Continue").wait_for()
    to_me.get_by_role("button", name="Objection!").click()
    write(loser, "Your new argument", "I use it as a lever.")
    loser.check_screen()
    loser.button("Make my objection").click()
    loser.button("Continue").click()

    expect(loser.page.locator(".scene")).to_contain_text("I use it as a lever.")


def test_a_tap_on_a_specialist_asks_how_to_use_it_and_hires_that_very_card(player):
    odile = player("Odile", "short")
    game = start_game(odile, player("Bruno"), ruleset="larceny", mode="classic", options={"chief": "ai"})
    first, second, *_ = (card["id"] for card in game["table"]["hand"])
    hires = {first: "hire_supplier", second: "hire_supplier_2"}
    game["table"] |= {"hires": hires, "specialist_rules": dict.fromkeys(hires, "Draw two Fixes")}
    offers = [{"name": name, "label": "Draw two Fixes", "optional": True, "fields": []} for name in hires.values()]
    game["actions"] = [required(game), *offers]
    game["version"] += 1000  # Nothing that the server sends replaces it.
    for path in ("", "/moves"):
        odile.page.route(f"**/api/v1/games/{game['id']}{path}", lambda route: route.fulfill(json=game))
    odile.open_table(game)
    expect(odile.button("Hire", exact=True)).to_be_in_viewport()

    odile.page.locator(f".hand [data-card='{second}']").click()
    with odile.page.expect_request("**/moves") as move:
        odile.button("Hire now", exact=True).click()

    assert move.value.post_data_json["action"] == "hire_supplier_2"
    expect(odile.page.locator(".lar-placed")).to_have_count(0)


def test_on_a_short_phone_a_cue_leads_a_pickpockets_victim_to_what_was_taken(player):
    odile, bruno = player("Odile", "short"), player("Bruno")
    plain = [f"{kind},{kind} {number},{'Long words. ' * 5}," for kind in ("score", "catch") for number in range(6)]
    thieves = [f"fix,Magpie {number},,pickpocket" for number in range(30)]
    deck = odile.make_deck("larceny", ["kind,title,text,action", *plain, *thieves])
    game = start_game(odile, bruno, ruleset="larceny", mode="classic", decks=[deck], options={"chief": "ai"})
    odile.open_table(game)
    hand = odile.page.locator(".hand [data-card]")
    expect(hand).to_have_count(7)

    bruno.move(game, "hire_pickpocket", target=["0"])
    odile.button("Bruno now has your cards").tap()

    expect(odile.page.locator(".lar-extras").get_by_text("Bruno now has your cards: Magpie")).to_be_in_viewport()
    expect(hand).to_have_count(5)


def tab_to(player, control):
    for _ in range(40):
        player.page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {control}")


def test_the_crew_and_the_chief_play_a_round_by_keyboard_alone(player):
    chief, crew, third = player("Priya", "desktop"), player("Odile", "desktop"), player("Bruno")
    game = start_game(chief, crew, third, ruleset="larceny", mode="classic", options={"first_seat": 0, "rounds": 1})
    third.move(game, "play_fixes", **filling(required(third.view(game))))

    crew.open_table(game)
    expect(crew.button("Play both face down")).to_be_visible()
    pitches = crew.page.get_by_role("textbox", name="Your pitch")
    pick_from_hand(crew, 2, by_key=True)
    expect(pitches).to_have_count(2)
    tab_to(crew, pitches.first)
    crew.page.keyboard.type("Plan 3.")
    expect(pitches.first).to_have_value("Plan 3.")
    crew.page.keyboard.press("Control+Enter")
    wait_until(lambda: chief.view(game)["waiting_on"] == [0], "the Fixes")

    chief.open_table(game)
    expect(chief.page.locator(".lar-plays")).to_contain_text("Plan 3.")
    for confirm in ("Next Catch", "Approve it"):
        expect(chief.button("Pick the winner")).to_be_disabled()
        chief.page.keyboard.press("1")
        expect(chief.button(confirm)).to_be_enabled()
        chief.page.keyboard.press("Enter")

    wait_until(lambda: chief.view(game)["status"] == "finished", "the verdict")


def test_the_tv_goes_round_the_piles(player):
    chief, *crew = (player(f"Player {number}") for number in range(3))
    game = start_game(chief, *crew, ruleset="larceny", mode="classic", options={"first_seat": 0})
    for one in crew:
        one.move(game, "play_fixes", **filling(required(one.view(game))))
    played = {play["cards"][0]["id"] for pile in chief.view(game)["table"]["piles"] for play in pile["plays"]}

    tv = player(screen="tv")
    tv.page.clock.install()
    tv.page.goto(f"/tv/{game['watch_code']}")
    expect(tv.page.locator(".lar-plays")).to_be_visible()
    shown = set()

    def all_were_shown():
        shown.update(tv.page.evaluate(CARDS_IN_SIGHT))
        tv.page.clock.fast_forward(5000)
        return shown >= played

    assert len(played) == 4
    wait_until(all_were_shown, "every Fix to be shown")
