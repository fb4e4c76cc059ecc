"""Getting to a table, and everything around the game itself."""

import re

from playwright.sync_api import expect

from harness.server import Server
from harness.waiting import wait_until
from tests.browser.larceny import pick_from_hand
from tests.browser.players import start_game

ONE_ROUND = {"ruleset": "larceny", "mode": "classic", "options": {"chief": "ai", "rounds": 1}}
PITCH = "First it is a bribe. <b>Then</b> it is a club."


def play_first_two(person, game, pitch=""):
    first, second, *_ = (card["id"] for card in person.view(game)["table"]["hand"])
    person.move(game, "play_fixes", fixes=[first, second], pitch_1=pitch, pitch_2=pitch)


def pick_first_two(person):
    expect(person.page.get_by_role("region", name="Your hand")).to_be_visible()
    pick_from_hand(person, 2, by_key=True)
    expect(person.button("Play both face down")).to_be_enabled()


def moves_of(person, game, seat):
    log = person.get(f"games/{game['id']}/log")["results"]
    return [entry for entry in log if entry["action"] == "play_fixes" and entry["seat"] == seat]


def test_one_tap_starts_a_solo_game_that_ends_on_the_podium(player):
    solo = player()
    page = solo.page
    page.goto("/")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    solo.check_screen()
    solo.button("Play solo").click()
    page.wait_for_url("**/t/*")
    (game,) = solo.get("games")["results"]

    def rivals_have_played():
        # Until then a rival's Specialist may take a card from this hand.
        view = solo.view(game)
        return view if view["status"] == "finished" or view["waiting_on"] == [view["you"]] else None

    wait_until(rivals_have_played, "the rivals")
    page.reload()
    solo.skip_reveals(until=solo.button("Play both face down"))
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    pick_first_two(solo)
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Reveal")).to_be_visible()

    while wait_until(rivals_have_played, "the rivals")["status"] == "playing":
        play_first_two(solo, game)
    solo.skip_reveals(until=page.get_by_role("list", name="The podium"))
    expect(page.get_by_role("heading", name=re.compile("got away with it"))).to_be_visible()
    solo.check_screen()


def test_a_friend_joins_with_a_code_and_a_name_and_talks_to_the_host(player):
    host, friend = player("Bruno", "desktop"), player()
    host.page.goto("/new")
    host.page.get_by_label("Table name").fill("The Book Club")
    host.page.get_by_role("radio", name="AI Chief", exact=True).check()
    host.check_screen()
    host.button("Open the table").click()
    code = host.page.locator(".invite-code").inner_text()
    expect(host.button("Start the game")).to_be_disabled()

    friend.page.goto("/join")
    friend.page.get_by_label("The table").fill(code.lower())
    friend.check_screen()
    friend.button("Find the table").click()
    expect(friend.page.get_by_role("heading", name="The Book Club")).to_be_visible()
    friend.page.get_by_label("Your name").fill("Odile")
    friend.check_screen()
    friend.button("Take a seat").click()
    expect(host.page.get_by_role("listitem").filter(has_text="Odile")).to_contain_text("Online")
    host.check_screen()
    host.button("Start the game").click()

    pick_first_two(friend)
    host.page.get_by_label("Message to the table").fill(PITCH)
    host.button("Send", exact=True).click()
    friend.button("Chat, 1 unread").click()
    expect(friend.page.get_by_role("dialog")).to_contain_text(PITCH)
    friend.check_screen()

    host.button("Table menu").click()
    host.check_screen()
    host.button("Manage Odile").click()
    host.button("Remove from the table").click()
    expect(friend.page.get_by_role("heading", name="You were removed")).to_be_visible()


def test_a_draft_outlasts_a_restart_and_a_move_whose_answer_is_lost_counts_once(player, tmp_path):
    with Server(tmp_path) as server:
        odile, bruno, priya = (player(name, server=server) for name in ("Odile", "Bruno", "Priya"))
        game = start_game(odile, bruno, priya, **ONE_ROUND)
        page = odile.page
        odile.open_table(game)
        pick_first_two(odile)
        pitch = page.get_by_role("textbox", name="pitch").first
        pitch.fill(PITCH)

        server.kill()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        play_first_two(bruno, game)
        expect(page.get_by_role("list", name="Seats")).to_contain_text("Played")
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        expect(pitch).to_have_value(PITCH)
        page.reload()
        expect(pitch).to_have_value(PITCH)

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        page.route("**/moves", lose_the_answer, times=1)
        with page.expect_response("**/moves") as retry:
            odile.button("Play both face down").click()
        assert retry.value.status == 200
        assert len(moves_of(odile, game, seat=0)) == 1


def test_the_tv_shows_the_code_and_the_reveals_but_never_a_hand(player):
    odile, bruno, tv = player("Odile"), player("Bruno"), player(screen="tv")
    game = start_game(odile, bruno, show_invite=True, **ONE_ROUND)
    tv.page.clock.install()
    tv.page.goto(f"/tv/{game['watch_code']}")
    expect(tv.page.get_by_text("Waiting for Odile and Bruno").locator("visible=true").first).to_be_visible()
    code = game["invite_code"]
    expect(tv.page.get_by_label("Join", exact=True)).to_contain_text(f"{code[:4]} {code[4:]}")
    hand = ", ".join(f"[data-card='{card['id']}']" for card in game["table"]["hand"])
    expect(tv.page.locator("[data-card]").first).to_be_visible()
    expect(tv.page.locator(hand)).to_have_count(0)
    tv.check_screen()

    for person in (odile, bruno):
        play_first_two(person, game, PITCH)
    expect(tv.page.get_by_role("region", name="Reveal")).to_be_visible()

    def shows_the_podium():
        tv.page.clock.run_for(2000)
        return tv.page.get_by_role("list", name="The podium").is_visible()

    wait_until(shows_the_podium, "the podium after the reveals")


def test_a_returning_player_sees_the_missed_verdict_and_can_share_the_replay(player):
    odile, bruno, reader = player("Odile"), player("Bruno"), player(screen="narrow")
    game = start_game(odile, bruno, **ONE_ROUND)
    for person in (odile, bruno):
        play_first_two(person, game, PITCH)
    wait_until(lambda: odile.view(game)["status"] == "finished", "the verdict")

    def long_ago(route):
        log = route.fetch().json()
        route.fulfill(json=log | {"results": [entry | {"at": "2020-01-01T00:00:00Z"} for entry in log["results"]]})

    odile.page.route(re.compile(r"/log\?"), long_ago)
    odile.page.goto("/tables")
    ticket = odile.page.get_by_role("link", name="Larceny")
    expect(ticket).to_be_visible()
    odile.check_screen()
    ticket.click()
    expect(odile.page.get_by_role("heading", name="Since you left")).to_be_visible()
    odile.check_screen()
    odile.button("Show what I missed").click()
    expect(odile.page.get_by_role("region", name="Reveal")).to_be_visible()
    odile.skip_reveals(until=odile.page.get_by_role("heading", name="Best pitches"))
    odile.button("Share", exact=True).click()
    odile.page.get_by_label("Share a read-only link").click()
    link = odile.page.get_by_role("textbox", name="Replay link").input_value()

    reader.page.goto(link)
    reader.button("Result", exact=True).click()
    expect(reader.page.get_by_text(PITCH).first).to_be_visible()
    reader.check_screen()


def test_an_action_with_no_screen_of_its_own_is_played_from_its_form(player):
    odile, bruno = player("Odile", "narrow"), player("Bruno")
    game = start_game(odile, bruno, **ONE_ROUND)
    no_screens = "export default {Table: () => null, actions: [], layout: 'rails', points: null, subtitle: () => ''}"
    odile.page.route(
        "**/assets/larceny-*.js", lambda route: route.fulfill(body=no_screens, content_type="text/javascript")
    )
    (action,) = (action for action in game["actions"] if not action["optional"])
    odile.open_table(game)
    odile.button(action["label"], exact=True).click()
    options = odile.page.get_by_role("dialog").get_by_role("group").get_by_role("button")
    options.nth(0).click()
    expect(odile.button("Confirm", exact=True)).to_be_disabled()
    options.nth(1).click()
    odile.check_screen()
    odile.button("Confirm", exact=True).click()
    expect(odile.page.get_by_role("dialog")).to_be_hidden()
    assert len(moves_of(odile, game, seat=0)) == 1


def test_the_pages_around_the_game_are_accessible_on_the_narrowest_screen(player):
    visitor = player(screen="narrow")
    for path, words in {
        "/solo": "Deal me in",
        "/rules": "Try it solo",
        "/credits": "game-icons.net",
        "/join/NOSUCHCODE": "No table has that code",
        "/nowhere": "There is no page at this address",
    }.items():
        visitor.page.goto(path)
        expect(visitor.page.get_by_text(words)).to_be_visible()
        visitor.check_screen()
