"""Writing a card on a phone, drawing on it, and meeting it on the TV."""

from playwright.sync_api import expect

from harness.waiting import wait_until


def test_a_card_that_is_drawn_on_a_phone_turns_up_on_the_tv_and_in_the_replay_and_can_be_kept(player):
    host, tv = player("Odile", "short"), player(screen="tv")
    host.register()
    game = host.post("games", ruleset="larceny", mode="classic", bots=2, options={"chief": "ai"})
    host.open_table(game)
    host.button("Write a card").click()
    host.page.get_by_role("radio", name="Catch").check()
    host.page.get_by_label("Title").fill("Gran's Goose")
    host.button("Draw a picture").click()
    host.scribble((0.1, 0.1), (0.9, 0.9))
    host.button("Undo").click()
    host.button("Red", exact=True).click()
    host.scribble((0.2, 0.8), (0.5, 0.2), (0.8, 0.8))
    host.check_screen()
    host.button("Done").click()
    host.button("Slip it into the deck").click()
    expect(host.page.locator(".written-list .drawing path")).to_have_attribute("data-ink", "1")
    host.check_screen()

    host.post(f"games/{game['id']}/start")
    tv.page.goto(f"/tv/{game['watch_code']}")
    goose = tv.page.get_by_role("img", name="Written by Odile").first
    expect(goose.locator(".drawing path")).to_have_count(1)

    def judged():
        view = host.view(game)
        for form in (form for form in view["actions"] if not form["optional"]):
            host.move(game, form["name"], fixes=[card["id"] for card in view["table"]["hand"][:2]])
        return view["table"]["round"] > 1

    wait_until(judged, "the first verdict")
    host.post(f"games/{game['id']}/end")
    host.page.goto(f"/t/{game['id']}/replay")

    def found():
        host.page.keyboard.press("ArrowRight") if host.page.locator(".sheet").count() else None
        return host.page.locator(".drawing").count()

    wait_until(found, "the drawing in the replay")

    host.open_table(game)
    host.skip_reveals(until=host.button("Keep the cards"))
    host.button("Keep the cards").click()
    host.check_screen()
    host.button("Keep them").click()
    host.page.get_by_role("link", name="See the deck").click()
    expect(host.button("Catch: Gran's Goose").locator(".drawing path")).to_have_count(1)
