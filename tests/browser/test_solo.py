"""The daily heist, the career and the scrapbook, on the smallest phone."""

import re

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.support.tables import required_move


def play_out(player, pitch):
    """Through REST, the game whose table is open."""
    player.page.wait_for_url("**/t/*")
    game = {"id": player.page.url.rpartition("/")[2]}

    def finished():
        view = player.view(game)
        if move := required_move(view):
            form = next(action for action in view["actions"] if action["name"] == move["action"])
            texts = {field["name"]: pitch for field in form["fields"] if field["type"] == "text"}
            player.move(game, move["action"], **move["fields"] | texts)
        return view["status"] == "finished"

    wait_until(finished, "the end of the game")


def test_a_newcomer_plays_the_daily_and_saves_a_pitch_as_a_picture(player):
    ada = player(None, "narrow")
    page = ada.page
    page.goto("/")
    ada.button("The daily heist").click()

    ada.button("Your Chief").click()
    expect(page.get_by_role("dialog")).to_contain_text(ada.get("daily")["chief"]["greeting"])
    ada.check_screen()
    page.get_by_role("dialog").get_by_role("button", name="Ask for a hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("Try this")
    page.keyboard.press("Escape")
    expect(page.locator(".hand-tray .card-tags").first).to_be_visible()

    play_out(ada, "I wave it about until they give up.")
    ada.skip_reveals(until=ada.button("Copy the result"))
    expect(page.get_by_label("Your result")).to_have_value(re.compile(r"^Heists [\d-]+ · \d/9\n"))
    expect(page.get_by_label("Show mine")).not_to_be_checked()
    ada.button("Keep", exact=True).first.click()
    expect(ada.button("Kept", exact=True)).to_be_visible()
    ada.check_screen()

    page.get_by_role("link", name="Scrapbook").click()
    with page.expect_download() as saving:
        ada.button("Save as a picture").click()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    ada.check_screen()


def test_the_first_job_tells_its_story_teaches_and_ends_with_stars(player):
    ada = player(None, "narrow")
    page = ada.page
    page.goto("/career")
    expect(page.get_by_role("link", name="Next: Tea Money")).to_be_visible()
    ada.check_screen()
    page.get_by_role("link", name="Next: Tea Money").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("The kettle's on.")
    ada.button("Take the job").press("Enter")
    expect(page.locator(".banner")).to_contain_text("Pick a Fix from your hand")

    play_out(ada, "I wave it about until they give up.")
    ada.skip_reveals(until=ada.button("Try again"))
    stars = ada.get("career")["results"][0]["stars"]
    expect(page.get_by_role("img", name=f"{stars} of 3 stars")).to_be_visible()
    ada.check_screen()
