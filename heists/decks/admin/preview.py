"""A card as players will see it."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from heists.decks import icons
from heists.rules.engine import Face, Imprint, Ruleset


def card_preview(ruleset: Ruleset[Any], face: Face, *, valid: bool = True) -> SafeString:
    """The rules are asked what they print only on a valid card."""
    imprint = ruleset.imprint(face) if valid else Imprint((face.kind,))
    context = {"face": face, "imprint": imprint, "icon_url": icons.url_of(face.icon)}
    return SafeString(render_to_string("admin/decks/card/print.html", context))


def card_emblem(ruleset: Ruleset[Any], face: Face) -> SafeString:
    """The card's colour, shape and icon alone, for a row of a list."""
    url = icons.url_of(face.icon)
    image = format_html('<img src="{}" alt="" loading="lazy">', url) if url else ""
    mark = next(iter(ruleset.imprint(face).marks), face.kind)
    return format_html(
        '<span class="card-strip-art" data-kind="{}"><span class="card-emblem">{}</span></span>', mark, image
    )
