"""The steps from each stored format of Larceny to the next. A released step never changes."""

from heists.rules.engine.formats import Json, objects_in, replace_cards, sign


def _sign_words(fields: Json, chief: int | None) -> None:
    for part in objects_in(fields):
        replace_cards(part)
        if "cards" in part and "seat" in part:
            sign(part, part["seat"], "pitch")
            sign(part.get("surprise") or {}, part["seat"], "story")
        sign(part, chief, "text", "pitch", "reason", "reply", "remark", judge=fields.get("judge"))


def snapshot_to_2(state: Json) -> None:
    state["options"] |= {"bot_level": "normal", "ai_waits": False}
    for argument in state["arguments"]:
        sign(argument, argument["seat"], "text")
    for play in state["plays"] + state["face_down"]:
        play.setdefault("pitch", "")
    state["details"] = {card: [[text, state["chief"]]] for card, text in state["details"].items()}
    _sign_words(state, state["chief"])


def record_to_2(entry: Json) -> None:
    """Whatever is not in a play was written by the entry's own seat."""
    if modifier := entry["record"].get("modifier"):
        modifier["seat"] = None
    _sign_words(entry["record"], entry["seat"])
