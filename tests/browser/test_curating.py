import re

from playwright.sync_api import expect

from harness.waiting import wait_until

MAKE_CURATOR = """
from django.contrib.auth.models import Group
from heists.accounts.models import User
user = User.objects.create_user("curator", password="a long password", is_staff=True)
user.groups.add(Group.objects.get(name="Curators"))
"""


def spreadsheet(first_kind):
    """Just enough cards for classic Larceny, as a European Excel saves them."""
    rows = ["Our office party;;;", "Kind;Title;Tags;Weak", f"{first_kind};Café Stapler;;", "Score;The Good Chair;;"]
    rows += [f"Catch;Meeting {number};crowd;wits" for number in range(6)]
    rows += [f"Fix;Memo {number};wits;" for number in range(30)]
    return {"name": "Office Party.csv", "mimeType": "text/csv", "buffer": "\r\n".join(rows).encode("cp1252")}


def test_a_curator_imports_mends_tries_and_publishes_a_deck(player, server):
    server.run("shell", "-c", MAKE_CURATOR)
    cleo = player(screen="desktop")
    page = cleo.page

    def follow(name):
        page.get_by_role("main").get_by_role("link", name=name, exact=True).click()

    def offered_to_hosts():
        with server.guest("Host") as host:
            return [deck["name"] for deck in host.get("decks?ruleset=larceny").json()["results"]]

    page.goto("/admin/")
    page.get_by_label("Username").fill("curator")
    page.get_by_label("Password").fill("a long password")
    cleo.button("Log in").click()

    follow("Import a spreadsheet")
    page.get_by_label("Game").select_option("larceny")
    page.get_by_label("Spreadsheet or list").set_input_files(spreadsheet("Fixx"))
    cleo.button("Preview").click()
    expect(page.get_by_role("row", name="Row 3 A (kind)")).to_contain_text('Did you mean "fix"?')
    page.get_by_label("Spreadsheet or list").set_input_files(spreadsheet("Fix"))
    cleo.button("Preview").click()
    cleo.button("Confirm the import").click()
    expect(page.get_by_text("38 new, 0 changed")).to_be_visible()
    page.wait_for_url("**/change/")
    deck_url = page.url
    # The admin takes its colours from the web app's bundle.
    expect(page.locator(".desk")).to_have_css("background-color", "rgb(19, 44, 82)")

    follow("Check")
    page.get_by_role("region", name="Missing tags").get_by_role("link", name="Café Stapler").click()
    page.wait_for_url("**/card/*/change/*")  # Until it has loaded, its buttons do nothing.
    cleo.button("force", exact=True).click()
    page.get_by_role("textbox", name="Icon").fill("stapler")
    cleo.button("stapler-pneumatic").click()
    preview = page.get_by_label("The card as players will see it")
    expect(preview.get_by_role("img", name="stapler-pneumatic")).to_be_visible()
    expect(preview).to_contain_text("force")
    cleo.button("Save", exact=True).click()
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    expect(page.get_by_text("No duplicates, and no missing tags.")).to_be_visible()

    page.goto(deck_url)
    follow("Play solo")
    page.wait_for_url("**/try/")
    cleo.button("Play Classic").click()
    page.wait_for_url("**/t/*")
    game = {"id": page.url.rsplit("/", 1)[1]}
    hand = [card["title"] for card in cleo.view(game)["table"]["hand"]]
    assert len(hand) == 7
    assert all(re.fullmatch(r"Memo \d+|Café Stapler", title) for title in hand)
    cleo.post(f"games/{game['id']}/end")

    assert "Office Party" not in offered_to_hosts()
    page.goto(deck_url)
    cleo.button("Publish").click()
    expect(page.get_by_text("is now published")).to_be_visible()
    assert "Office Party" in offered_to_hosts()

    follow("all")
    page.wait_for_url("**/card/?*")
    dealt = page.get_by_role("row").filter(has_text=re.compile(rf"{hand[0]}\s")).locator(".field-dealt")
    wait_until(lambda: page.reload() and dealt.inner_text() == "1", "the sweep to count the deal")

    # Other tests share this server, and expect the shipped decks alone.
    page.goto(deck_url)
    cleo.button("Retire").click()
    expect(page.get_by_text("is now retired")).to_be_visible()
    assert "Office Party" not in offered_to_hosts()


def test_a_player_makes_shares_and_tries_a_deck_on_a_phone(player):
    ada, visitor = player(screen="short"), player()
    page = ada.page
    ada.register()
    page.goto("/decks")
    ada.button("New deck").click()
    page.get_by_label("Name").fill("Office jokes")
    ada.button("Make it").click()

    ada.button("Write a card").click()
    page.get_by_role("radio", name="Catch").check()
    page.get_by_role("textbox", name="Title").fill("The Office Goose")
    ada.button("goose", exact=True).click()
    ada.check_screen()
    ada.button("Add it").click()
    expect(page.get_by_role("textbox", name="Title")).to_have_value("")
    ada.button("Close").click()

    ada.button("Add a list").click()
    page.get_by_label("one card a line").fill("1. Borrowed Lanyard\n2. Salt, Pepper and Nerv")
    ada.button("See the cards").click()
    expect(page.get_by_text("Pick one above")).to_be_visible()
    page.get_by_role("radio", name="Fix").check()
    ada.button("See the cards").click()
    ada.button("Add 2 cards").click()
    page.get_by_role("main").get_by_role("button", name="Salt, Pepper").click()
    page.get_by_role("textbox", name="Title").fill("Salt, Pepper and Nerve")
    ada.button("Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    ada.check_screen()

    ada.button("Share").click()
    page.get_by_label("Share by a link").click()
    visitor.page.goto(page.get_by_role("textbox", name="Link to the deck").input_value())
    expect(visitor.button("Fix: Salt, Pepper and Nerve")).to_be_visible()
    ada.button("Close").click()

    page.get_by_role("link", name="Host a table").click()
    expect(page.get_by_role("checkbox", name="Office jokes")).to_be_checked()
    page.go_back()

    ada.button("Try it solo").click()
    page.wait_for_url("**/t/*")
    table = ada.view({"id": page.url.rsplit("/", 1)[1]})["table"]
    assert {"Borrowed Lanyard", "Salt, Pepper and Nerve"} <= {card["title"] for card in table["hand"]}
    assert "The Office Goose" in str(table)
