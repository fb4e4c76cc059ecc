"""The schema's examples. A test holds each one to its schema."""

_GAME_ID = "9b0f6c1e-52d4-4a7b-9d53-0c6a1f2e8b47"
_AT = "2030-01-01T20:15:00Z"
_SEAT = {
    "seat": 0,
    "name": "Magpie",
    "kind": "human",
    "points": 2,
    "due_at": _AT,
    "avatar": "raven",
    "blurb": "",
    "stand_in": False,
    "kept": False,
}

PROBLEM = {
    "type": "about:blank",
    "title": "Conflict",
    "status": 409,
    "code": "stale_step",
    "detail": "The game moved on before this arrived. Look at the table again.",
    "errors": {},
}

BY_SCHEMA: dict[str, object] = {
    "NewGame": {"ruleset": "larceny", "mode": "classic", "options": {"chief": "ai"}, "bots": 3},
    "GameSettings": {"name": "Friday night", "turn_seconds": 86400},
    "NewMove": {"action": "play_fixes", "step": 4, "fields": {"fixes": ["f3a9c210", "07be44d1"]}},
    "NewChatMessage": {"text": "Save the crowbar for the vault.", "audience": "team"},
    "NewReaction": {"entry": 12, "card": "f3a9c210", "reaction": "laugh"},
    "NewFlag": {"card": "f3a9c210", "reason": "There is a typo in the title."},
    "Kick": {"seat": 2, "version": 5, "erase": True},
    "Skip": {"step": 4, "seat": 2},
    "Extension": {"seconds": 3600},
    "SeatView": _SEAT,
    "Card": {
        "id": "f3a9c210",
        "kind": "fix",
        "title": "Crowbar",
        "text": "Opens most arguments.",
        "icon": "crowbar",
        "tags": ["force", "loud"],
    },
    "Action": {
        "name": "play_fixes",
        "label": "Play one Fix on each Catch",
        "optional": False,
        "fields": [
            {
                "type": "choice",
                "name": "fixes",
                "label": "Fixes, in Catch order",
                "min": 2,
                "max": 2,
                "options": [{"value": "f3a9c210", "label": "Crowbar"}, {"value": "07be44d1", "label": "Trombone"}],
            },
            {"type": "text", "name": "pitch_1", "label": "Your pitch for the first Catch", "min": 0, "max": 500},
        ],
    },
    "GameSummary": {
        "id": _GAME_ID,
        "ruleset": "larceny",
        "mode": "classic",
        "name": "Friday night",
        "status": "playing",
        "put_away": False,
        "version": 17,
        "you": 0,
        "host": 0,
        "waiting_on": [0],
        "winners": None,
        "seats": [_SEAT],
        "asks": "Play one Fix on each Catch",
        "waiting_since": "2030-01-01T20:13:00Z",
        "due_at": _AT,
        "turn_seconds": 120,
        "log_number": 23,
        "seen": 19,
        "updated_at": "2030-01-01T20:13:00Z",
    },
    "LogEntryView": {
        "number": 58,
        "seat": None,
        "action": "game_over",
        "text": "The game is over. Magpie won.",
        "data": {"type": "game_over", "winners": [0], "points": [7, 4, 3]},
        "timed_out": False,
        "skipped": False,
        "names": ["Magpie", "Slim Fox", "Mittens"],
        "at": _AT,
    },
    "ChatMessageView": {"id": 31, "seat": 0, "name": "Magpie", "text": "Well played.", "audience": "table", "at": _AT},
}
