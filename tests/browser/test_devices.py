"""Older browsers, TVs, and phones that sleep."""

import re

import pytest
from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.larceny import pick_from_hand
from tests.browser.players import start_game
from tests.browser.test_game_night import ONE_ROUND, PITCH, play_first_two

AS_IN_CHROME_79_OR_SAFARI_15 = """
    for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"])
        delete Array.prototype[name];
    for (const name of ["at", "replaceAll"]) delete String.prototype[name];
    for (const name of ["showModal", "show", "close"]) delete HTMLDialogElement.prototype[name];
    for (const name of ["togglePopover", "showPopover"]) delete HTMLElement.prototype[name];
    delete Object.hasOwn;
    delete Object.groupBy;
    delete AbortSignal.timeout;
    delete Intl.supportedValuesOf;
    delete Navigator.prototype.userActivation;
    delete window.structuredClone;
    CSS.supports = () => false;
"""
TOO_NEW_CSS = r"@container|@layer|\dcqw|\dlh\b|:(is|where|has)\(|:focus-visible|[;{](inset|rotate|translate|scale):"

SLEEP = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock = {request: async () => (window.locks += 1, {release() {}})};
"""


def test_an_older_browser_plays_a_round_on_the_same_layout(player):
    old, bruno = player("Odile", "laptop"), player("Bruno", "laptop")
    old.context.add_init_script(AS_IN_CHROME_79_OR_SAFARI_15)
    game = start_game(old, bruno, **ONE_ROUND)
    for person in (old, bruno):
        person.open_table(game)
    catch = f".card[data-card='{game['table']['catches'][0]['id']}'] .card-art"
    old_box, new_box = (person.page.locator(catch).bounding_box() for person in (old, bruno))
    assert (old_box["width"], old_box["height"]) == pytest.approx((new_box["width"], new_box["height"]), abs=2)
    (styles,) = old.page.evaluate("Array.from(document.styleSheets, (sheet) => sheet.href)")
    assert re.findall(TOO_NEW_CSS, old.context.request.get(styles).text()) == []

    old.button("Rules", exact=True).click()
    expect(old.page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    old.button("Close", exact=True).click()
    pick_from_hand(old, 2)
    old.page.locator(".action-bar .button-gold").click()
    play_first_two(bruno, game, PITCH)
    old.skip_reveals(until=old.page.get_by_role("list", name="The podium"))


def test_a_tv_catches_up_with_a_quick_table_and_stays_awake(player):
    odile, bruno, tv = player("Odile"), player("Bruno"), player(screen="tv")
    game = start_game(odile, bruno, **ONE_ROUND | {"options": {"chief": "ai", "rounds": 5}})
    tv.context.add_init_script(COUNT_WAKE_LOCKS)
    tv.page.clock.install()
    tv.page.goto(f"/tv/{game['watch_code']}")
    expect(tv.page.get_by_role("banner").get_by_text("Round 1 of 5")).to_be_visible()
    for hidden in (True, False):
        tv.page.evaluate(SLEEP, hidden)
    wait_until(lambda: tv.page.evaluate("locks") == 2, "the wake lock to be asked for again")

    tv.page.clock.pause_at(tv.page.evaluate("Date.now()") / 1000 + 5)
    for _ in range(4):
        for person in (odile, bruno):
            play_first_two(person, game)
        wait_until(lambda: odile.view(game)["waiting_on"] == [0, 1], "the verdict")

    def shows_the_round_before_last():
        tv.page.clock.run_for(1)
        return tv.page.get_by_text("Round 3 · verdict 1").is_visible()

    wait_until(shows_the_round_before_last, "the TV to drop the first two rounds")


def test_a_phone_that_slept_with_the_page_open_is_told_what_it_missed(player):
    odile, bruno = player("Odile"), player("Bruno")
    game = start_game(odile, bruno, **ONE_ROUND)
    play_first_two(odile, game)
    odile.open_table(game)
    expect(odile.button("Take it back")).to_be_visible()
    odile.page.evaluate(SLEEP, True)
    play_first_two(bruno, game)
    expect(odile.page.get_by_role("region", name="Reveal")).to_be_visible()

    odile.page.route("**/api/v1/**", lambda route: route.abort())  # An answer would set its clock right again.
    odile.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")
    odile.page.evaluate(SLEEP, False)
    expect(odile.page.get_by_role("heading", name="Since you left")).to_be_visible()
