import re

from playwright.sync_api import expect

from tests.browser.players import start_game
from tests.support.tables import required_move

A_WHILE_MS = 10_000


def play(person, game):
    move = required_move(person.view(game))
    person.move(game, move["action"], **move["fields"])


def test_an_audience_votes_and_the_table_picks_its_next_game_and_keeps_its_crew(player):
    host, bruno, priya, fan = player("Odile"), player("Bruno"), player("Priya"), player()
    game = start_game(host, bruno, priya, ruleset="larceny", mode="on_the_run", options={"first_seat": 0})
    play(bruno, game)
    play(priya, game)

    fan.page.goto(f"/watch/{game['watch_code']}")
    audience = fan.page.get_by_role("complementary", name="The audience")
    audience.get_by_role("button").first.click()
    expect(audience).to_contain_text("Your vote is in")
    fan.check_screen()
    play(host, game)
    fan.skip_reveals(audience.get_by_text("with 1 of 1 vote"))

    over = host.post(f"games/{game['id']}/end")
    for person in (host, bruno):
        person.post(f"games/{game['id']}/seen", number=over["log_number"])
        person.open_table(game)
    expect(bruno.page.get_by_text("The Crowd’s Favourite")).to_be_visible()
    bruno.button("Vote on the next game").click()
    bruno.button(re.compile("^Heist ")).click()
    bruno.button("Our crew").click()
    bruno.page.get_by_label("The crew’s name").fill("The Magpies")
    bruno.button("Keep the crew").click()
    link = bruno.page.get_by_role("textbox", name="Crew link").input_value()
    host.check_screen()
    bruno.page.clock.install()
    host.button("Play the table’s pick").click()
    expect(host.page.get_by_role("heading", name="Larceny: Heist")).to_be_visible()
    expect(host.page.get_by_role("heading", name="The night so far")).to_be_visible()

    # The others follow by themselves, but not from under an open sheet, and not again once they have come back.
    expect(bruno.page.get_by_text("You follow in a moment")).to_be_attached()
    bruno.page.clock.fast_forward(A_WHILE_MS)
    assert game["id"] in bruno.page.url
    bruno.page.keyboard.press("Escape")
    expect(bruno.page.get_by_role("dialog")).to_have_count(0)
    bruno.page.clock.fast_forward(A_WHILE_MS)
    expect(bruno.page.get_by_role("heading", name="Larceny: Heist")).to_be_visible()
    bruno.page.go_back()
    expect(bruno.page.get_by_role("link", name="Go to the next game", exact=True)).to_be_visible()

    fan.page.goto(link)
    expect(fan.page.get_by_role("heading", name="The Magpies")).to_be_visible()
    fan.check_screen()
    fan.button("Take a seat").click()
    expect(host.page.get_by_text("4 of")).to_be_visible()
