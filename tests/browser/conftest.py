import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.players import PATIENCE_MS, Player

NO_CHROMIUM = "The browser tests need Chromium. Install it, or run `.venv/bin/playwright install chromium`."

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


def find_chromium(playwright):
    # The headless shell has no windows to build, so it opens each player's page much sooner.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser")
    candidates = (*map(shutil.which, programs), playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


# Playwright runs an event loop in this thread while it is open, which Django's ORM and async tests cannot share.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        # With no graphics card, Chromium would imitate one, which is far slower than drawing without.
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def player(chromium, server):
    """Opens a browser of its own for each call: `player("Odile", "phone")`. With no name, nobody is signed in.

    The test fails if any of them logs an error.
    """
    opened = []

    def open_player(name=None, screen="phone", *, server=server, settling=False):
        opened.append(Player(chromium, server.url, name, screen, settling=settling))
        return opened[-1]

    yield open_player
    for one in opened:
        one.context.close()
    assert [error for one in opened for error in one.errors] == []
