"""Every shipped card can be read, at every size."""

import csv
from pathlib import Path

from tests.browser.players import start_game

SHIPPED = Path(__file__).parents[2] / "heists" / "decks" / "shipped"
LONGEST = "An extraordinarily well-upholstered armchair, " * 3 + "OK"

# A word that is cut has a box on each line.
FAULTS = """async (widths) => {
    await document.fonts.ready;
    const faults = [];
    for (const width of widths) {
        const cards = document.querySelectorAll(".hand [data-card]");
        for (const card of cards) card.style.width = card.parentElement.style.minWidth = `${width}px`;
        for (const title of document.querySelectorAll(".hand .card-title > span")) {
            for (const word of title.textContent.matchAll(/[^\\s-]+/g)) {
                const range = new Range();
                range.setStart(title.firstChild, word.index);
                range.setEnd(title.firstChild, word.index + word[0].length);
                if (range.getClientRects().length > 1) faults.push(`${word[0]} breaks at ${width} px`);
            }
        }
        for (const text of document.querySelectorAll(".hand :is(.card-title, .card-text, .card-flavour)"))
            if (text.scrollHeight > text.clientHeight + 4) faults.push(`${text.textContent} is cut at ${width} px`);
    }
    return faults;
}"""


def test_no_title_breaks_inside_a_word_and_no_text_is_cut(player):
    rows = [row for deck in SHIPPED.glob("*.csv") for row in csv.DictReader(deck.read_text("utf-8-sig").splitlines())]
    rows.append({"kind": "fix", "title": LONGEST, "text": ""})
    hand = [
        {"id": str(number), "kind": row["kind"], "title": row["title"], "text": row["text"], "tags": [], "icon": None}
        for number, row in enumerate(rows)
    ]
    odile = player("Odile")
    game = start_game(odile, player("Bruno"), ruleset="larceny", mode="classic", options={"chief": "ai"})
    game["table"]["hand"] = hand
    game["version"] += 1000  # Nothing that the server sends replaces it.
    odile.page.route(f"**/api/v1/games/{game['id']}", lambda route: route.fulfill(json=game))
    odile.open_table(game)
    odile.page.locator(f".hand [data-card='{len(hand) - 1}']").wait_for()

    assert len(LONGEST) == 140
    # From the last width up, a card only grows in proportion.
    assert odile.page.evaluate(FAULTS, [92, 112, 164]) == []
