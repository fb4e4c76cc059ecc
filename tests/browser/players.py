"""A person at a browser."""

from functools import cached_property
from pathlib import Path
from uuid import uuid4

from harness.waiting import wait_until

PATIENCE_MS = 60_000
AXE = Path(__file__).parents[2] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"

SCREENS = {
    "narrow": {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True},
    "short": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}

# Tests run on loopback, which browsers trust as they do https. A home network gets none of these.
AS_ON_PLAIN_HTTP = """
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.wakeLock;
"""

# A control that has just appeared takes no tap for half a second. Only the tests of that have the time to wait.
WITHOUT_SETTLING = """
    addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("--settle-ms", "0"));
"""

# Each button is found and pressed in one step, because a reveal may end by itself.
TAP_THROUGH_REVEALS = """async () => {
    for (let taps = 0; taps < 20; taps++) await document.querySelector(".scene .action-bar .button-gold")?.click();
}"""

# What the `region` rule finds is never serious, and `preload` serves only rules about sound and turning the screen.
AXE_VIOLATIONS = """axe.run({resultTypes: ["violations"], preload: false, rules: {region: {enabled: false}}})
    .then((found) => found.violations)"""

LOWEST_BAR = """
    Math.max(0, ...Array.from(document.querySelectorAll(".stage-bar"), (bar) => bar.getBoundingClientRect().bottom))
"""


class Player:
    def __init__(self, browser, url, name=None, screen="phone", *, settling=False):
        self.errors = []
        self.context = browser.new_context(
            base_url=url, reduced_motion="reduce", locale="en-GB", service_workers="block", **SCREENS[screen]
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(AS_ON_PLAIN_HTTP)
        if not settling:
            self.context.add_init_script(WITHOUT_SETTLING)
        if name:
            self.user = self.post("auth/guest", name=name, session=True)["user"]

    @cached_property
    def page(self):
        """Opened on first use: it takes a process, and many players only ever call the API."""
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_console)
        return page

    def _note_console(self, message):
        # The browser logs every refusal and dropped connection, though the SPA expects and handles them.
        source = message.location.get("url", "")
        refused = "/api/v1/" in source and "status of 500" not in message.text
        dropped = "net::ERR_" in message.text or message.text.startswith("WebSocket connection")
        if message.type == "error" and not refused and not dropped:
            self.errors.append(f"{message.text} ({source})")

    def request(self, method, path, body=None, **options):
        """Call the REST API with this browser's session, and return the JSON of a successful answer."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}
        # A kept connection may be closed by the server just as it is used again.
        headers = {"X-CSRFToken": cookies.get("csrftoken", ""), "Connection": "close"}
        answer = self.context.request.fetch(f"/api/v1/{path}", method=method, data=body, headers=headers, **options)
        assert answer.ok, f"{method} {path}: {answer.status} {answer.text()}"
        return answer.json() if answer.body() else None

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, /, **body):
        return self.request("POST", path, body or None)

    def register(self):
        """Make an account, under a name that is free on a test's second try too."""
        self.post("auth/register", username=uuid4().hex[:12], password="a long password", session=True)

    def make_deck(self, ruleset, rows):
        """The id of a deck of this player's own, from the lines of a CSV file."""
        self.register()
        deck = self.post("me/decks", ruleset=ruleset, name="Test cards")["id"]
        file = {"name": "deck.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
        self.request("POST", f"me/decks/{deck}/import", multipart={"file": file})
        return deck

    def view(self, game):
        return self.get(f"games/{game['id']}")

    def move(self, game, action, /, **fields):
        """Play through REST, to arrange a table."""
        return self.post(f"games/{game['id']}/moves", action=action, step=self.view(game)["step"], fields=fields)

    def open_table(self, game):
        self.page.goto(f"/t/{game['id']}")

    def button(self, name, **options):
        """Cards are buttons too, and a common word may be on one that was dealt: match a short name with `exact`."""
        return self.page.get_by_role("button", name=name, **options)

    def scribble(self, *corners):
        """Draw a line on the open pad, through points given as shares of its width and height."""
        pad = self.page.get_by_role("img", name="Drawing pad")
        pad.hover()  # Waits for its sheet to come to rest.
        box = pad.bounding_box()
        first, *rest = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in corners]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for corner in rest:
            self.page.mouse.move(*corner, steps=4)
        self.page.mouse.up()

    def skip_reveals(self, until):
        """Tap through any reveals until the locator `until` is on screen."""

        def arrived():
            self.page.evaluate(TAP_THROUGH_REVEALS)
            return until.first.is_visible() and not self.page.locator(".scene").count()

        wait_until(arrived, f"{until} after the reveals")

    def check_screen(self):
        """axe finds no serious or critical fault, and nothing spills sideways or pushes the bar out of reach."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate(AXE_VIOLATIONS)
        faults = [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in {"serious", "critical"}
            for node in violation["nodes"]
        ]
        assert not faults, "\n".join(faults)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        assert self.page.evaluate(LOWEST_BAR) <= self.page.viewport_size["height"] + 1


def start_game(host, *guests, **settings):
    """A started game with these players in seat order. `settings` is the body of `POST games`."""
    game = host.post("games", **settings)
    for guest in guests:
        guest.post(f"invites/{game['invite_code']}/join")
    return host.post(f"games/{game['id']}/start")
