"""A living room: phones that type nothing, and a TV that speaks."""

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.support.tables import required_move

# One voice is on the device and one is not. Each utterance ends at once.
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => [{lang: "en-GB", localService: false}, {lang: "en-GB", localService: true}],
        speak(utterance) { said.push(utterance); utterance.onend(); },
        cancel() {},
    }});
"""


def play_required(person, game):
    person.post(f"games/{game['id']}/moves", **required_move(person.view(game)))


def test_a_room_pitches_aloud_and_its_phones_wait_for_the_tv(player):
    odile, bruno, cleo, tv = player("Odile"), player("Bruno"), player("Cleo"), player(screen="tv")
    options = {"chief": "ai", "rounds": 1, "first_seat": 0}
    game = odile.post("games", ruleset="larceny", mode="best_laid_plans", options=options, turn_seconds=600)
    for guest in (bruno, cleo):
        guest.post(f"invites/{game['invite_code']}/join")
    odile.open_table(game)
    odile.page.get_by_label("We’re in the same room").click()
    tv_link = odile.page.get_by_role("textbox", name="TV link").input_value()
    odile.page.keyboard.press("Escape")
    view = odile.view(game)
    assert (view["options"]["pitches"], view["options"]["chief"], view["turn_seconds"]) == ("spoken", "rotate", None)

    tv.context.add_init_script(VOICES)
    tv.page.clock.install()
    tv.page.goto(tv_link[tv_link.index("/tv/") :])
    odile.button("Start the game").click()
    expect(tv.page.get_by_role("region", name="How to play")).to_be_visible()

    bruno.open_table(game)
    for card in bruno.view(game)["table"]["hand"][:2]:
        bruno.page.locator(f"button[data-card='{card['id']}']").dispatch_event("click")
    expect(bruno.page.get_by_role("textbox")).to_have_count(0)
    bruno.button("Play your plan").click()
    play_required(cleo, game)
    expect(tv.page.get_by_role("heading", name="Bruno has the floor")).to_be_visible()
    expect(tv.page.get_by_role("timer")).to_be_visible()
    bruno.check_screen()
    tv.check_screen()
    bruno.button("That’s my pitch").click()
    expect(odile.page.get_by_role("heading", name="Cleo has the floor")).to_be_visible()
    odile.button("Move on").click()
    wait_until(lambda: odile.view(game)["phase"] == "judge", "the Chief's turn")

    # From here the TV's time passes only when the test says so. Bruno's stands still, so he never gives the TV up.
    bruno.page.clock.install()
    for screen in (tv, bruno):
        screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 2)
    verdict = required_move(odile.view(game))
    odile.post(f"games/{game['id']}/moves", **verdict | {"fields": verdict["fields"] | {"reason_1": "Sheer nerve."}})

    def run_the_tv_until(locator):
        def arrived():
            bruno.page.clock.run_for(1)
            tv.page.clock.run_for(700)
            return locator.first.is_visible()

        wait_until(arrived, str(locator))

    run_the_tv_until(bruno.button("Don’t wait for the TV"))
    expect(bruno.button("Skip")).to_have_count(0)
    expect(bruno.page.get_by_text("Sheer nerve.")).to_have_count(0)
    run_the_tv_until(tv.page.locator(".tv-captions").get_by_text("Odile: Sheer nerve."))
    expect(bruno.page.get_by_role("region", name="Reveal").get_by_text("Sheer nerve.")).to_be_visible()
    said = tv.page.evaluate("said.map(({text, pitch, voice}) => ({text, pitch, local: voice.localService}))")
    assert all(line["local"] for line in said)
    assert (said[-1]["text"], said[-1]["pitch"] != said[0]["pitch"]) == ("Sheer nerve.", True)

    tv.page.evaluate("document.body.click()")
    run_the_tv_until(tv.button("Mute", exact=True))
    tv.button("Mute", exact=True).click()
    spoken = tv.page.evaluate("said.length")
    run_the_tv_until(tv.page.get_by_role("heading", name="The best pitch of the game"))
    assert tv.page.evaluate("said.length") == spoken
    expect(bruno.page.get_by_role("list", name="The podium")).to_be_visible()
