"""One game between a phone and a keyboard, with a TV watching. No step depends on which cards were dealt."""

import re

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.players import start_game


def spot(person, name):
    return person.page.locator(f'[data-spot="{name}"] button')


def offered(view, action, field):
    form = next(form for form in view["actions"] if form["name"] == action)
    return [option["value"] for part in form["fields"] if part["name"] == field for option in part["options"]]


def test_two_people_peek_swap_and_start_the_heist(player):
    ada, bruno, tv = player("Ada", "narrow"), player("Bruno", "desktop"), player(screen="tv")
    game = start_game(ada, bruno, ruleset="hook_line_sinker", mode="classic", options={"first_seat": 0})
    ada.open_table(game)

    expect(ada.page.get_by_role("complementary", name="Hint")).to_contain_text("a Hook, a Line and a Sinker")
    expect(ada.button(re.compile("Heist.*on turn 3"))).to_be_disabled()
    # One face-up rule can bar one kind of Peek, but never both hands.
    target = offered(game, "peek", "target")[-1]
    spot(ada, f"{target}:1").tap()
    ada.check_screen()
    ada.button(re.compile("^Peek at")).tap()
    expect(ada.page.get_by_role("dialog", name="Your Peek")).to_be_visible()
    seen = ada.view(game)["table"]["peeked"][0]["card"]["title"]
    expect(ada.page.get_by_role("dialog")).to_contain_text(seen)
    ada.button("Put it back").tap()
    expect(ada.page.get_by_role("region", name="Notebook")).to_contain_text(seen)

    # Her own hand is open to Swaps under every shipped rule.
    ada.button("Swap", exact=True).tap()
    spot(ada, "commons:1").tap()
    spot(ada, "hand:0:2").tap()
    ada.button("Swap Commons 1 for your 2").tap()

    bruno.open_table(game)
    expect(bruno.page.get_by_role("region", name="Latest moves")).to_contain_text("their own card 2 with Commons 1")
    bruno.button("Swap", exact=True).press("Enter")
    bruno.page.keyboard.press("2")
    bruno.page.keyboard.press("6")
    expect(bruno.button("Swap Commons 2 for your 3")).to_be_enabled()
    bruno.check_screen()
    bruno.page.keyboard.press("Enter")
    expect(bruno.page.get_by_role("region", name="Latest moves")).to_contain_text("your card 3 with Commons 2")

    key = ada.get(f"games/{game['id']}/tv")["key"]
    tv.page.goto(f"/tv/{game['watch_code']}/{key}")
    expect(tv.page.get_by_role("region", name="The Commons")).to_be_visible()
    expect(tv.page.get_by_role("region", name="Notebook")).to_have_count(0)
    tv.check_screen()

    for person in (bruno, ada, bruno):
        person.move(game, "end_turn")
    ada.open_table(game)
    ada.button("Heist", exact=True).tap()
    ada.button("Start the Heist", exact=True).tap()
    ada.button("Don’t wait for the TV").tap()
    ada.button("Next: your hand").tap()
    expect(ada.page.locator(".hls-sum .stamp")).to_be_visible()
    ada.check_screen()
    ada.skip_reveals(until=ada.page.locator(".hls-finale"))
    for plan in ada.view(game)["table"]["plans"]:
        for card in plan["cards"]:
            expect(ada.page.locator(".hls-finale")).to_contain_text(card["title"])
    ada.check_screen()


def test_four_hands_fit_a_short_phone_and_a_rivals_heist_hides_no_move(player):
    ada, *rivals = people = [player("Ada", "short"), player("Bruno"), player("Cy"), player("Dee")]
    game = start_game(*people, ruleset="hook_line_sinker", mode="classic", options={"first_seat": 0, "notebook": False})
    for person in people * 2:
        person.move(game, "end_turn")
    ada.open_table(game)
    expect(ada.button("Heist", exact=True)).to_be_enabled()
    for seat in range(4):
        expect(ada.page.locator(f'[data-spot="hand:{seat}:3"]')).to_be_in_viewport(ratio=0.99)

    for _ in range(2):
        view = ada.move(game, "peek", target=offered(ada.view(game), "peek", "target")[-1:])
    bruno, cy, _ = rivals
    bruno.move(game, "swap", hand=["hand:1:2"], commons=["commons:1"])
    bruno.move(game, "end_turn")
    cy.move(game, "heist")
    expect(ada.page.get_by_role("list", name="The last moves")).to_contain_text("Bruno swapped their own card 2")
    expect(ada.page.locator(".hls-last")).to_contain_text(view["table"]["peeked"][0]["card"]["title"])
    ada.check_screen()


def test_the_header_names_a_rival_while_their_move_is_shown_and_a_double_tap_picks_a_card_once(player):
    ada, bruno = player("Ada", settling=True), player("Bruno")
    game = start_game(ada, bruno, ruleset="hook_line_sinker", mode="classic", options={"first_seat": 1})
    ada.page.clock.install()
    ada.open_table(game)
    header = ada.page.locator(".table-header")
    expect(header).to_contain_text("Bruno\u2019s turn 1")
    ada.page.clock.pause_at(ada.page.evaluate("Date.now()") / 1000 + 5)
    bruno.move(game, "end_turn")

    def after(ms, locator):
        wait_until(lambda: ada.page.clock.run_for(ms) or locator.is_visible(), str(locator))

    after(1, header.get_by_text("Bruno\u2019s move"))
    after(1000, header.get_by_text("Your turn 1"))
    ada.page.clock.run_for(1000)
    card = spot(ada, f"{offered(ada.view(game), 'peek', 'target')[-1]}:1")
    card.dblclick()
    expect(card).to_have_attribute("aria-pressed", "true")
    ada.page.clock.run_for(1000)
    card.click()
    expect(card).to_have_attribute("aria-pressed", "false")
