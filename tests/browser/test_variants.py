from playwright.sync_api import expect


def test_a_host_makes_a_variant_keeps_it_and_a_stranger_plays_it_from_the_link(player):
    host, stranger = player("Odile", "laptop"), player(screen="short")
    host.page.goto("/new")
    host.page.get_by_role("radio", name="House Rules").check()
    host.page.get_by_role("radio", name="One Good Tool").check()
    rules = host.page.get_by_role("status", name="Its rules")
    expect(rules).to_contain_text("three Catches")
    host.button("Catches: fewer").click()
    expect(rules).to_contain_text("two Catches")
    host.page.get_by_label("Name your variant").fill("Tuesday Rules")
    host.button("Keep this variant").click()
    link = host.page.get_by_role("textbox", name="Variant link").input_value()
    paragraph = rules.inner_text()
    host.check_screen()
    host.button("Open the table").click()
    expect(host.page.get_by_role("heading", name="Tuesday Rules")).to_be_visible()
    expect(host.page.get_by_text(paragraph)).to_be_visible()
    host.check_screen()

    stranger.page.goto(link)
    expect(stranger.page.get_by_text(paragraph)).to_be_visible()
    stranger.check_screen()
    stranger.page.get_by_role("link", name="Try it solo").click()
    expect(stranger.page.get_by_label("Name your variant")).to_have_value("Tuesday Rules")
    stranger.check_screen()
    stranger.button("Deal me in").click()
    stranger.page.wait_for_url("**/t/*")
    (game,) = stranger.get("games")["results"]
    assert {"catches": 2, "play": "one", "hand": 5}.items() <= stranger.view(game)["options"].items()
