"""What the shared pieces promise, in every mode."""

import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from heists.rules.registry import RULESETS
from tests.browser.players import SCREENS, Player, start_game
from tests.games.support import filling

MODES = [(ruleset.key, mode.key) for ruleset in RULESETS.values() for mode in ruleset.modes.values()]
MOST_MOVES = 24
HALF_WRITTEN = "Half a thought"

OUT_OF_SIGHT = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetParent);
    const box = (element) => element.getBoundingClientRect();
    const [table] = shown(".table-main .stage-scroll").map(box);
    const within = ({top, bottom}, from, to) => top >= from - 2 && bottom <= to + 2;
    const [questions, answers] = [shown("[data-question]"), shown(".action-bar button")];
    // One that a long deal makes taller than the table shows from its start.
    const asked = ({top, height}) =>
        within({top, bottom: top + Math.min(height, table.height)}, table.top, table.bottom);
    return [
        (questions.length === 0 || !questions.map(box).every(asked)) && "question",
        (answers.length === 0 || !answers.every((one) => within(box(one), table.bottom, innerHeight))) && "answer",
        shown(".stage-dock .hand").some((hand) => !within(box(hand), table.bottom, innerHeight)) && "hand",
    ].filter(Boolean);
}"""
STAY_FRESH = "document.documentElement.style.setProperty('--settle-ms', '1e9')"
COUNT_CLICKS = (
    "window.clicks = 0; addEventListener('click', ({target}) => (clicks += Boolean(target.closest('button'))))"
)
BUTTONS = """[...document.querySelectorAll(".table-main button:enabled")]
    .map((button) => button.getBoundingClientRect())
    .filter(({width, top, bottom}) => width > 0 && top > innerHeight / 4 && bottom <= innerHeight)
    .map(({x, y, width, height}) => [x + width / 2, y + height / 2])
    .slice(-3)"""
TYPED = "Array.from(document.querySelectorAll('textarea, input, .banner'), (one) => one.value ?? one.textContent)"


@dataclass
class Seen:
    questions: list = field(default_factory=list)
    out_of_sight: list = field(default_factory=list)
    blind_taps: int = 0
    blind_taps_taken: int = 0
    drafts: list = field(default_factory=list)
    written: list = field(default_factory=list)
    log: str = ""
    winners: set = field(default_factory=set)
    crowned: set = field(default_factory=set)


@pytest.fixture(scope="module")
def people(chromium, server):
    crew = [Player(chromium, server.url, name, "short") for name in ("Ada", "Bruno", "Cy")]
    yield crew
    for one in crew:
        one.context.close()


def owed(view):
    return next(action for action in view["actions"] if not action["optional"])


def come_to(person, game):
    """Open the table without loading the app again."""
    if person.page.url == "about:blank":
        person.open_table(game)
    elif game["id"] not in person.page.url:
        person.page.evaluate("(path) => history.pushState(null, '', path)", f"/t/{game['id']}")


def look(person, view, seen):
    come_to(person, view)
    person.skip_reveals(until=person.page.locator(f"[data-step='{view['step']}'] .action-bar button >> visible=true"))
    seen.questions.append(owed(view)["name"])
    for screen in ("laptop", "phone", "short"):
        person.page.set_viewport_size(SCREENS[screen]["viewport"])
        seen.out_of_sight += [f"{owed(view)['name']}: {part} ({screen})" for part in person.page.evaluate(OUT_OF_SIGHT)]


def start_writing(person):
    """In the move's own field, where a card or two brings one up, and otherwise in the chat."""
    box = person.page.locator(".table-main textarea >> visible=true").first
    cards = person.page.locator(".table-main [data-card][aria-pressed=false] >> visible=true")
    cards = cards.filter(has_not_text="Or hire now")
    for _ in range(2):
        if not box.count() and cards.count():
            cards.last.dispatch_event("click")
    if box.count():
        box.fill(HALF_WRITTEN)
        return False
    person.button("Chat", exact=True).click()
    person.page.get_by_role("textbox", name="Message to").fill(HALF_WRITTEN)
    person.page.keyboard.press("Escape")
    return True


def tap_blind_then_reload(person, step, in_chat, seen):
    page = person.page
    page.locator(f"[data-step='{step}']").wait_for()
    page.evaluate(COUNT_CLICKS)
    for x, y in page.evaluate(BUTTONS):
        page.touchscreen.tap(x, y)
        seen.blind_taps += 1
    seen.blind_taps_taken = page.evaluate("clicks")
    page.reload()
    person.skip_reveals(until=page.locator(f"[data-step='{step}']"))
    if in_chat:
        person.button("Chat", exact=True).click()
    seen.drafts = page.evaluate(TYPED)
    page.keyboard.press("Escape")


def move(person, view, rng, seen):
    action = next((action for action in view["actions"] if action["name"] == "heist"), owed(view))
    fields = filling(action, rng)
    for text in (one for one in action["fields"] if one["type"] == "text"):
        fields[text["name"]] = f"Line {len(seen.written)} of {action['name']}."
        seen.written.append(fields[text["name"]])
    return person.post(f"games/{view['id']}/moves", action=action["name"], step=view["step"], fields=fields)


def play(people, ruleset, mode):
    """Three people play through the API. Each kind of question is looked at once, on the asked player's screen."""
    short = {"rounds": 1} if any(one.key == "rounds" for one in RULESETS[ruleset].modes[mode].options) else {}
    view = start_game(*people, ruleset=ruleset, mode=mode, options=short)
    seen, rng, writer = Seen(), random.Random(0), None
    for _ in range(MOST_MOVES):
        if view["status"] != "playing":
            break
        person = people[view["waiting_on"][0]]
        asked = person.view(view)
        if owed(asked)["name"] not in seen.questions:
            look(person, asked, seen)
        if writer is None:
            writer, in_chat, first_step = person, start_writing(person), view["step"]
            writer.page.evaluate(STAY_FRESH)
        view = move(person, asked, rng, seen)
        if view["step"] > first_step and not seen.blind_taps:
            tap_blind_then_reload(writer, view["step"], in_chat, seen)
    if view["status"] == "playing":
        view = people[0].post(f"games/{view['id']}/end")

    page = writer.page
    writer.skip_reveals(until=page.get_by_role("list", name="The podium"))
    seen.winners = {"You" if people[seat] is writer else view["seats"][seat]["name"] for seat in view["winners"]}
    seen.crowned = set(page.locator(".standings li", has_text="Winner").locator("bdi").all_inner_texts())
    writer.button("Table menu").click()
    writer.button("Log", exact=True).click()
    expect(page.locator(".log-lines")).to_be_visible()
    seen.log = page.locator(".log-lines").text_content()
    page.keyboard.press("Escape")
    errors = [one.errors.pop() for one in people for _ in one.errors.copy()]
    assert errors == []
    return seen


# One test for all the promises, since workers that shared out several would each play the mode again.
@pytest.mark.parametrize(("ruleset", "mode"), MODES)
def test_no_tap_is_blind_nothing_is_out_of_sight_and_no_words_are_lost(people, ruleset, mode):
    seen = play(people, ruleset, mode)

    assert seen.blind_taps > 0
    assert seen.blind_taps_taken == 0, "A control that has just appeared takes no tap."
    assert seen.questions
    assert seen.out_of_sight == [], "The question, its answer and the hand are in sight."
    assert any(HALF_WRITTEN in text for text in seen.drafts), "Half-written words outlast the step and a reload."
    assert seen.crowned == seen.winners, "The podium crowns the winners."
    assert [line for line in seen.written if line not in seen.log] == [], "The log keeps all that was written."
