"""What the routes take: bodies and queries, as Structs."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from heists.core.text import printable
from heists.games.models import MAX_CHAT_LENGTH, MAX_TABLE_NAME, Status
from heists.games.policies.clock import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from heists.games.responses import Audience, ReactionName

MAX_PAGE = 1000

Number = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Key = Annotated[str, Meta(max_length=40)]
TableName = Annotated[str, Meta(max_length=MAX_TABLE_NAME)]
TurnSeconds = Annotated[int, Meta(ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)]
DeckIds = Annotated[list[Number], Meta(max_length=20)]
CardId = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]+$", max_length=32)]
# The rules check these two against the mode and the form, and say more than a type could.
TableOptions = Annotated[
    dict[str, Any],
    Meta(description="By the keys of the mode's `options`.", extra_json_schema={"additionalProperties": True}),
]
Filling = Annotated[
    dict[str, Any],
    Meta(
        description="By field name: a list of values for a choice, and a string for a text.",
        extra_json_schema={"additionalProperties": msgspec.json.schema(str | list[str])},
    ),
]


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    def given(self) -> dict[str, Any]:
        """The fields that the caller did not leave out."""
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not UNSET}


class GameSettings(Body, kw_only=True):
    """What is left out stays as it is. `ruleset`, `mode`, `options` and `decks` are fixed once the game starts."""

    ruleset: str | UnsetType = UNSET
    mode: str | UnsetType = UNSET
    name: TableName | UnsetType = UNSET
    options: TableOptions | UnsetType = UNSET
    decks: DeckIds | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    llm: bool | UnsetType = UNSET
    closed: bool | UnsetType = UNSET
    table_cards: bool | UnsetType = UNSET
    audience_votes: bool | UnsetType = UNSET
    show_invite: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        # One line, since it is shown in lists and in the subject of mail.
        if self.name is not UNSET:
            self.name = " ".join(printable(self.name).split())


class NewGame(GameSettings, kw_only=True):
    """By default a table has the shipped decks, no clock and no AI players, and may use the server's LLM."""

    ruleset: str
    mode: str
    bots: Annotated[Number, Meta(description="AI players besides the host.")] | UnsetType = UNSET


class OptionsToDescribe(Body):
    options: TableOptions = {}


class NewMove(Body):
    action: str
    step: Annotated[int, Meta(description="The `step` of the view that offered the action.")]
    fields: Filling = {}


class NewHost(Body):
    seat: Number


class NewClaim(Body):
    seat: Number


class Kick(Body):
    """In a lobby, later seats move up. Send the view's `version`, and a second tap is refused."""

    seat: Number
    version: Number | None = None
    erase: Annotated[bool, Meta(description="Take their name and all their words out of the game too.")] = False


class Skip(Body):
    """Without `seat`, everyone else who is awaited."""

    step: Number
    seat: Number | None = None


class Extension(Body):
    """Without `seconds`, one more `turn_seconds`."""

    seconds: TurnSeconds | None = None


class SeatSettings(Body):
    delegates: Annotated[bool, Meta(description="Let the AI make your minor choices, so that nobody waits for them.")]


class Seen(Body):
    number: Number


class NewChatMessage(Body):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT_LENGTH)]
    audience: Audience = "table"


class NewReaction(Body):
    entry: Annotated[Number, Meta(description="The number of a log entry that everyone can read.")]
    reaction: ReactionName
    card: CardId | None = None


class NewVote(Body):
    step: Annotated[Number, Meta(description="The `step` of the view that offered the entry.")]
    entry: Annotated[Key, Meta(description="One of the values in the view's `audience.options`.")]


class NextVote(Body):
    ruleset: Key
    mode: Key


class NewFlag(Body):
    card: CardId
    reason: Annotated[str, Meta(max_length=200)] = ""


class GamesQuery(Struct):
    waiting_on: Literal["me"] | UnsetType = UNSET
    status: Status | Literal["open", "put_away"] | UnsetType = UNSET
    left: Annotated[bool, Meta(description="The open games where your seat is kept, instead.")] = False
    limit: Annotated[int, Meta(ge=1, le=500)] = 100
    offset: Number = 0


class AfterQuery(Struct):
    after: Annotated[Number, Meta(description="The last log `number`, or chat `id`, that you have.")] = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_PAGE)] = MAX_PAGE


class ReactionsQuery(Struct):
    after: Annotated[Number, Meta(description="Leave out reactions to log entries up to this number.")] = 0
    limit: Annotated[int, Meta(ge=1, le=500)] = 100
    offset: Number = 0
