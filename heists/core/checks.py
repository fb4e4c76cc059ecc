from django.conf import settings
from django.core import checks


def spa_is_built(**kwargs: object) -> list[checks.CheckMessage]:
    if (settings.HEISTS_SPA_DIR / "index.html").is_file():
        return []
    message = f"The web app is not built: {settings.HEISTS_SPA_DIR} has no index.html."
    return [checks.Warning(message, hint="In a clone, run scripts/setup.", id="heists.W001")]
