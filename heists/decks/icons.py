"""The icons that a card can have. They come with the web app's bundle, one file each."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings

ICONS_URL = "/icons/"


def icon_names() -> frozenset[str]:
    """Empty where the web app has not been built."""
    index = settings.HEISTS_SPA_DIR / "icons" / "index.json"
    return _read(index) if index.exists() else frozenset()


@cache
def _read(index: Path) -> frozenset[str]:
    return frozenset(json.loads(index.read_bytes()))


def is_unknown(icon: str) -> bool:
    names = icon_names()
    return bool(icon and names) and icon not in names


def url_of(icon: str) -> str:
    """Empty for a card that shows the bare shape."""
    return f"{ICONS_URL}{icon}.svg" if icon in icon_names() else ""
