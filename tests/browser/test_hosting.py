"""No table is stuck, and nobody who was removed lingers."""

from playwright.sync_api import expect

from tests.browser.players import start_game
from tests.browser.test_game_night import ONE_ROUND, PITCH, play_first_two


def test_erasing_someone_clears_every_screen_and_the_hosts_own_tv_follows_the_new_link(player):
    host, pest, stranger = player("Odile", "short"), player("Pest"), player(screen="tv")
    game = start_game(host, pest, player("Bruno"), show_invite=True, **ONE_ROUND)
    pest.post(f"games/{game['id']}/chat", text="Something rude")
    tv = host.context.new_page()
    for screen in (tv, stranger.page):
        screen.goto(f"/tv/{game['watch_code']}")
        expect(screen.get_by_text("Pest").first).to_be_attached()
    host.open_table(game)
    expect(host.button("Chat, 1 unread")).to_be_visible()

    host.button("Table menu").click()
    host.button("Manage Pest").click()
    host.page.get_by_label("Erase their name and words too").check()
    host.check_screen()
    host.button("Remove and erase").click()
    expect(host.page.get_by_text("Pest")).to_have_count(0)
    host.page.keyboard.press("Escape")

    now = host.view(game)
    tv.wait_for_url(f"**/tv/{now['watch_code']}")
    expect(tv.get_by_label("Join", exact=True)).to_contain_text(now["invite_code"][:4])
    expect(stranger.page.get_by_role("heading", name="This link has changed")).to_be_visible()
    host.check_screen()
    host.button("Get the TV back").click()
    assert now["watch_code"] in host.page.get_by_role("textbox", name="TV link").input_value()
    host.page.keyboard.press("Escape")
    host.button("Chat", exact=True).click()
    expect(host.page.get_by_role("dialog")).to_contain_text("Nobody has said anything yet")


def test_the_hosts_menu_shows_the_table_as_it_is_during_a_reveal(player):
    host, bruno, priya = player("Odile"), player("Bruno"), player("Priya")
    game = start_game(host, bruno, priya, **ONE_ROUND | {"options": {"chief": "ai", "rounds": 2}})
    host.open_table(game)
    expect(host.page.get_by_role("region", name="Your hand")).to_be_visible()
    for person in (host, bruno, priya):
        play_first_two(person, game)
    expect(host.page.get_by_role("region", name="Reveal")).to_be_visible()

    host.button("Table menu").click()
    host.button("Manage Bruno").click()
    host.button("Remove from the table").click()
    expect(host.page.get_by_role("list", name="Former players")).to_contain_text("Bruno")
    expect(host.button("Manage Bruno")).to_have_count(0)
    host.button("Skip Priya").click()

    priya.open_table(game)
    expect(priya.page.get_by_text("You were skipped")).to_be_visible()


def test_the_host_hands_a_guest_their_seat_in_another_browser(player):
    host, bruno, elsewhere = player("Odile", "short"), player("Bruno"), player(screen="narrow")
    game = start_game(host, bruno, closed=False, **ONE_ROUND)
    card = bruno.view(game)["table"]["hand"][0]["id"]
    host.open_table(game)

    elsewhere.page.goto(f"/join/{game['invite_code']}")
    elsewhere.button("I already have a seat here").click()
    elsewhere.check_screen()
    elsewhere.button("I am Bruno").click()
    expect(elsewhere.page.get_by_role("heading", name="Asking the host")).to_be_visible()
    host.check_screen()
    host.button("Hand it over").click()
    host.button("Yes, hand it over").click()

    expect(elsewhere.page.locator(f"[data-card='{card}']")).to_be_visible()
    bruno.open_table(game)
    expect(bruno.page.get_by_role("link", name="Sign in as someone else")).to_be_visible()


def test_a_player_is_offered_what_the_server_allows_while_the_host_is_away(player):
    host, bruno = player("Odile"), player("Bruno", "short")
    game = start_game(host, bruno, **ONE_ROUND)
    away = {"online": [1], "away": [0], "may_resume": True, "may_skip": [0]}
    bruno.page.route("**/presence", lambda route: route.fulfill(json=away))
    bruno.open_table(game)
    with bruno.page.expect_request("**/skip") as skip:
        bruno.button("Skip Odile").click()
    assert skip.value.post_data_json == {"step": game["step"], "seat": 0}

    host.post(f"games/{game['id']}/pause")
    expect(bruno.page.get_by_text("Paused by Odile. The host is away")).to_be_visible()
    host.post(f"games/{game['id']}/host", seat=1)
    expect(bruno.page.get_by_text("You are the host now")).to_be_visible()
    expect(bruno.page.get_by_text("Paused by Odile.")).to_be_visible()
    bruno.check_screen()
    bruno.button("Resume the game").click()
    expect(bruno.page.get_by_text("Paused by")).to_be_hidden()


def test_the_same_crew_goes_on_to_another_game_without_someone_who_left(player):
    host, bruno, priya = player("Odile", "desktop"), player("Bruno"), player("Priya")
    game = start_game(host, bruno, priya, **ONE_ROUND)
    play_first_two(host, game, PITCH)
    host.post(f"games/{game['id']}/end")
    priya.post(f"games/{game['id']}/leave")
    host.open_table(game)
    host.button("Same crew, another game").click()
    host.page.get_by_role("radio", name="Gentlemen Thieves").check()
    host.button("Play this next").click()
    expect(host.page.get_by_role("heading", name="Gentlemen Thieves: Classic")).to_be_visible()
    expect(host.page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)

    priya.open_table(game)
    expect(priya.page.get_by_role("list", name="The podium")).to_be_visible()
    expect(priya.page.get_by_role("link", name="Go to the next game")).to_have_count(0)


def test_a_double_click_opens_one_table(player):
    host = player("Odile", "desktop")
    host.page.goto("/new")
    host.button("Open the table").evaluate("(button) => { button.click(); button.click(); }")
    expect(host.page.get_by_text("Deck: ")).to_be_visible()
    assert len(host.get("games")["results"]) == 1


def test_a_browser_that_drops_cookies_is_told_so(player):
    visitor = player()

    def without_cookies(route):
        answer = route.fetch()
        visitor.context.clear_cookies()
        route.fulfill(status=answer.status, json=answer.json())

    visitor.page.route("**/auth/guest", without_cookies)
    visitor.page.goto("/")
    visitor.button("Play solo").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("blocking cookies")
