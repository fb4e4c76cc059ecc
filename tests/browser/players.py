"""A person at a browser."""

from pathlib import Path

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
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note_console)
        if name:
            self.user = self.post("auth/guest", name=name, session=True)["user"]

    def _note_console(self, message):
        # The browser logs every refusal and dropped connection, though the SPA expects and handles them.
        source = message.location.get("url", "")
        refused = "/api/v1/" in source and "status of 500" not in message.text
        dropped = "net::ERR_" in message.text or message.text.startswith("WebSocket connection")
        if message.type == "error" and not refused and not dropped:
            self.errors.append(f"{message.text} ({source})")

    def request(self, method, path, body=None):
        """Call the REST API with this browser's session, and return the JSON of a successful answer."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}
        # A kept connection may be closed by the server just as it is used again.
        headers = {"X-CSRFToken": cookies.get("csrftoken", ""), "Connection": "close"}
        answer = self.context.request.fetch(f"/api/v1/{path}", method=method, data=body, headers=headers)
        assert answer.ok, f"{method} {path}: {answer.status} {answer.text()}"
        return answer.json() if answer.body() else None

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, /, **body):
        return self.request("POST", path, body or None)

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

    def skip_reveals(self, until):
        """Tap through any reveals until the locator `until` is on screen."""

        def arrived():
            # Found and pressed in one step, because a reveal may end by itself.
            self.page.evaluate("document.querySelector('.scene .action-bar .button-gold')?.click()")
            return until.first.is_visible() and not self.page.locator(".scene").count()

        wait_until(arrived, f"{until} after the reveals")

    def check_screen(self):
        """axe finds no serious or critical fault, and nothing spills sideways or pushes the bar out of reach."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")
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
