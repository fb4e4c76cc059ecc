from playwright.sync_api import expect

from harness.sinks import smtp_sink
from harness.waiting import wait_until
from tests.accounts.support import PASSWORD, code_in

ADDRESS = "odile.at.a.browser@example.com"


def test_a_guest_becomes_an_account_confirms_its_address_and_signs_in_elsewhere(player):
    phone = player("Odile of the Account Test", "narrow")
    page = phone.page
    page.goto("/account")
    expect(page.get_by_role("link", name="Private link")).to_be_visible()
    phone.check_screen()

    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Email").fill(ADDRESS)
    page.get_by_label("Password").fill("short")
    phone.button("Create my account").click()
    expect(page.get_by_role("alert")).to_contain_text("too short")
    phone.check_screen()
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    expect(page.get_by_role("link", name=f"{ADDRESS} (not confirmed)")).to_be_visible()

    wait_until(lambda: any(letter["To"] == ADDRESS for letter in smtp_sink().messages), "the confirmation letter")
    letter = next(letter for letter in smtp_sink().messages if letter["To"] == ADDRESS)
    page.goto(f"/account/confirm#{code_in(letter.get_body('plain').get_content())}")
    expect(page.get_by_role("heading", name="Address confirmed")).to_be_visible()

    laptop = player(screen="desktop")
    laptop.page.goto("/account/notices")
    laptop.page.get_by_label("Username or email").fill(ADDRESS.upper())
    laptop.page.get_by_label("Password").fill(PASSWORD)
    laptop.button("Sign in").click()
    laptop.page.get_by_label("Quiet hours").check()
    wait_until(lambda: phone.get("me/notices")["quiet_from"] == "22:00", "the quiet hours to be saved")
    laptop.check_screen()
    assert laptop.get("me")["id"] == phone.user["id"]
