"""A game of Gentlemen Thieves on its own screens. Only people sit here, and no step depends on the shuffle."""

from playwright.sync_api import expect

from tests.browser.players import SCREENS, start_game
from tests.games.support import filling

MARKUP = "<img src=x onerror=alert(1)>"
# Just enough for two: the deal takes all the printed Gear, so the next two cards drawn are the blanks.
CARDS = {"building": 2, "room": 5, "gear": 8, "loot": 2}


def small_deck(host):
    """Every title and text is as long as a card's may be. All the Gear is loud, and no Building allows that."""
    tags_and_forbids = {"gear": "loud,", "building": ",loud"}
    rows = [
        f"{kind},{f'{kind} {number} '.ljust(60, 'w')},{'Long words. ' * 20},{tags_and_forbids.get(kind, ',')}"
        for kind, count in CARDS.items()
        for number in range(count)
    ]
    return host.make_deck("gentlemen_thieves", ["kind,title,text,tags,forbids", *rows])


def fail_a_turn(game, thief, voter):
    while (view := thief.view(game))["phase"] in ("break_in", "write_gear"):
        thief.move(game, view["phase"], **filling(view["actions"][0]))
    voter.move(game, "vote", vote=["no"])


def test_two_people_play_three_rounds_to_a_winner(player):
    odile, bruno = player("Odile", "desktop"), player("Bruno", "narrow")
    deck, options = small_deck(odile), {"first_seat": 0, "jurors": 0}
    game = start_game(odile, bruno, ruleset="gentlemen_thieves", mode="classic", decks=[deck], options=options)
    odile.open_table(game)
    bruno.open_table(game)
    expect(bruno.page.get_by_role("heading", name="Odile is casing the street")).to_be_visible()

    # By keyboard alone: two cards from the hand, one from the pool, and a Plan.
    expect(odile.button("Pick some Gear")).to_be_visible()
    for count, key in enumerate("124", start=1):
        odile.page.keyboard.press(key)
        expect(odile.page.locator(".gt-plan-cards [data-card]")).to_have_count(count)
    expect(odile.page.get_by_text("is tagged loud, which this Building forbids")).to_have_count(3)
    odile.page.keyboard.press("Enter")
    expect(odile.page.get_by_label("Your Plan")).to_be_focused()
    odile.page.keyboard.insert_text("I knock politely.")
    expect(odile.button("Break in")).to_be_enabled()
    odile.check_screen()
    odile.page.keyboard.press("Control+Enter")

    expect(bruno.page.get_by_text("I knock politely.", exact=True)).to_be_in_viewport()
    bruno.page.get_by_label("Your comment").fill("Nobody is in.")
    bruno.button("Clarify").click()
    expect(odile.page.get_by_role("region", name="Discussion")).to_contain_text("Nobody is in.")
    odile.button("Amend the Plan").click()
    odile.page.get_by_label("Amendment 1 of 2").fill("Then I let myself in.")
    odile.button("Amend the Plan").click()
    expect(bruno.page.get_by_text("Then I let myself in.")).to_be_visible()
    expect(bruno.page.locator(".gt-plan-cards").get_by_text("Pool")).to_be_visible()
    bruno.check_screen()
    bruno.page.get_by_label("Your reason").fill("Manners open doors.")
    bruno.button("It works").click()

    expect(odile.page.locator(".scene .stamp")).to_have_text("Passed 1–0")
    expect(odile.page.get_by_role("list", name="The votes")).to_contain_text("Manners open doors.")
    odile.check_screen()
    rooms = bruno.page.locator(".gt-choices [data-card]")
    bruno.skip_reveals(until=rooms)
    expect(rooms.first).to_be_in_viewport()
    rooms.filter(has_not_text="Blank Room").first.click()
    bruno.button("Keep this Room").click()
    odile.skip_reveals(until=odile.button("Stop with 2 Gold"))
    odile.button("Stop with 2 Gold").click()
    odile.skip_reveals(until=odile.page.get_by_role("img", name="2 Gold"))

    # Odile has drawn both blanks.
    fail_a_turn(game, bruno, odile)
    odile.skip_reveals(until=odile.button("Pick some Gear"))
    odile.button("Gear: Blank Gear").first.click()
    odile.page.get_by_label("Your Plan").fill("I use my invention.")
    odile.button("Break in").click()
    odile.page.get_by_label("Blank Gear 1: its name").fill(MARKUP)
    odile.button("Draw a picture").click()
    odile.scribble((0.2, 0.8), (0.5, 0.2), (0.8, 0.8))
    odile.button("Done", exact=True).click()
    odile.button("Write it on the card").click()
    bruno.skip_reveals(until=bruno.button("It fails"))
    expect(bruno.page.locator(".gt-plan-cards .card-title")).to_have_text(MARKUP)
    expect(bruno.page.locator(".gt-plan-cards .drawing path")).to_have_count(1)
    bruno.page.close()

    bruno.move(game, "vote", vote=["no"])
    for thief, voter in ((bruno, odile), (odile, bruno), (bruno, odile)):
        fail_a_turn(game, thief, voter)
    odile.skip_reveals(until=odile.page.get_by_role("heading", name="You got away with it"))
    odile.page.get_by_text("The story of the night").click()
    for words in ("I knock politely. Then I let myself in.", "Nobody is in.", "Manners open doors.", MARKUP):
        expect(odile.page.locator(".gt-story")).to_contain_text(words)
    assert odile.page.locator(".gt-story img").count() == 0
    odile.check_screen()
    odile.page.close()


def test_the_storyteller_vote_is_cast_taken_back_and_revealed(player):
    odile, bruno, priya = people = [player("Odile"), player("Bruno"), player("Priya")]
    game = start_game(*people, ruleset="gentlemen_thieves", mode="storyteller", options={"first_seat": 0})
    for turn in range(9):
        fail_a_turn(game, people[turn % 3], people[(turn + 1) % 3])
        people[(turn + 2) % 3].move(game, "vote", vote=["no"])
    odile.post(f"games/{game['id']}/seen", number=odile.view(game)["log_number"])
    odile.open_table(game)

    odile.button("Choose Bruno").click()
    odile.check_screen()
    odile.page.get_by_label("Your reason").fill("For the ladder.")
    odile.button("Vote for Bruno").click()
    odile.button("You voted for Bruno").click()
    expect(odile.button("Vote for Bruno")).to_be_enabled()
    expect(odile.page.get_by_label("Your reason")).to_have_value("")
    odile.button("Choose Priya").click()
    odile.button("Vote for Priya").click()
    bruno.move(game, "vote", vote=["2"], reason="For the goose.")
    priya.move(game, "vote", vote=["0"])
    expect(odile.page.get_by_role("heading", name="Priya told it best")).to_be_visible()
    expect(odile.page.get_by_role("list", name="The votes")).to_contain_text("For the goose.")
    expect(odile.page.get_by_role("list", name="The count").locator("b")).to_have_text(["1 vote", "0 votes", "2 votes"])
    odile.check_screen()
    odile.skip_reveals(until=odile.page.get_by_text("2 votes for Priya and 1 vote for you"))
    podium = odile.page.get_by_role("list", name="The podium").get_by_role("listitem")
    expect(podium).to_contain_text(["2 votes", "1 vote", "0 votes"])


def test_on_a_short_phone_news_has_a_cue_and_a_half_written_amendment_is_handed_back(player):
    odile, bruno = player("Odile", "short"), player("Bruno", "short")
    options = {"first_seat": 0, "jurors": 0}
    game = start_game(odile, bruno, ruleset="gentlemen_thieves", mode="classic", options=options)
    odile.open_table(game)
    bruno.open_table(game)
    odile.page.get_by_role("region", name="Your Gear").locator("[data-card]").first.tap()
    expect(odile.page.get_by_role("heading", name="How do you beat")).to_be_in_viewport(ratio=1)
    odile.page.get_by_label("Your Plan").fill("I knock, and wait. " * 26)
    odile.button("Break in").tap()

    expect(bruno.page.get_by_role("heading", name="Does this beat")).to_be_in_viewport(ratio=1)
    odile.move(game, "comment", text="I am very patient.")
    bruno.button("Odile commented").tap()
    expect(bruno.page.get_by_role("region", name="Discussion").get_by_text("I am very patient.")).to_be_in_viewport()
    odile.move(game, "amend", plan="Then I ring.")
    bruno.button("Odile amended the Plan").tap()
    expect(bruno.page.get_by_text("Then I ring.", exact=True)).to_be_in_viewport()

    question = bruno.page.get_by_role("heading", name="Does this beat")
    table = bruno.page.locator(".table-main .stage-scroll")
    table.dispatch_event("wheel")
    table.evaluate("(table) => table.scrollTo(0, table.scrollHeight)")
    expect(question).not_to_be_in_viewport()
    bruno.page.set_viewport_size(SCREENS["narrow"]["viewport"])
    expect(question).to_be_in_viewport()
    bruno.page.set_viewport_size(SCREENS["short"]["viewport"])

    odile.button("Amend the Plan").tap()
    odile.page.get_by_label("Amendment 2 of 2").fill("And failing that, I")
    bruno.button("It works").tap()
    expect(bruno.page.locator(".scene .stamp")).to_be_in_viewport()
    expect(bruno.page.locator(".gt-slip")).to_be_in_viewport(ratio=0.9)
    odile.skip_reveals(until=odile.page.get_by_text("Not sent:"))
    expect(odile.page.get_by_text("And failing that, I")).to_be_visible()
