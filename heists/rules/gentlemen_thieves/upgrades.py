"""The steps from each stored format of Gentlemen Thieves to the next. A released step never changes."""

from functools import partial

from heists.rules.engine.formats import Json, objects_in, replace_cards, sign


def _sign_words(part: Json, seat: int | None) -> None:
    if "defender" in part and "seat" in part:
        part["amendments"] = [[text, seat] for text in part.get("amendments", ())]
        part["clarifications"] = [[text, part["defender"]] for text in part.get("clarifications", ())]
    sign(part, seat, "text", "reason", judge=part.get("judge"))


def snapshot_to_2(state: Json) -> None:
    state["options"]["bot_level"] = "normal"
    defenders = {building.get("room"): seat for seat, building in enumerate(state["street"])}
    for card, writing in state["writing"].items():
        sign(writing, defenders.get(card, state["break_in"]["thief"]), "title", "text")
    for part in objects_in(state):
        if "seat" in part:
            for card, writing in part.get("writing", {}).items():
                sign(writing, part["defender"] if card == part["room"] else part["seat"], "title", "text")
            _sign_words(part, part["seat"])


def _logged(card: Json, *, thief: int | None, defender: int | None) -> object:
    """Writing on a blank took away its tag, and left its icon."""
    if card["kind"] not in ("gear", "room") or card["icon"] != "quill-ink" or card["tags"]:
        return card["id"]
    seat = thief if card["kind"] == "gear" else defender
    return {"id": card["id"], "writing": {"title": [card["title"], seat], "text": [card["text"], seat]}}


def record_to_2(entry: Json) -> None:
    for part in objects_in(entry["record"]):
        seat = part.get("seat", entry["seat"])
        replace_cards(part, partial(_logged, thief=seat, defender=part.get("defender", seat)))
        _sign_words(part, seat)
