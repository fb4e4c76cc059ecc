"""Using Larceny's screens, whatever was dealt."""

from playwright.sync_api import expect


def pick_from_hand(player, count, *, by_key=False):
    """Pick the hand's first cards as Fixes. A Specialist asks first which of its uses is meant."""
    for position in range(count):
        card = player.page.locator(".hand-tray [data-card]").nth(position)
        asks = "Or hire now" in card.text_content()
        if by_key:
            player.page.keyboard.press(str(position + 1))
        else:
            card.click()
        if asks:
            player.button("Use it as a Fix").press("Enter")
        expect(card).to_have_attribute("aria-pressed", "true")
