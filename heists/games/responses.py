"""What the API and the sockets send. A Struct's name is its name in the schema, and its docstring is shown there."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar
from uuid import UUID

from msgspec import Meta, Struct

from heists.games.models import PauseReason, Status
from heists.judging.ledger import Trouble
from heists.rules.engine import Action, Card, Option, Options, Preset, SeatKind, Variant

T = TypeVar("T")

Audience: TypeAlias = Literal["table", "team"]
ReactionName: TypeAlias = Literal["laugh", "applause", "gasp", "groan", "love"]
GoneReason: TypeAlias = Literal["left", "removed", "seat_moved", "link_changed"]
Authors: TypeAlias = Annotated[
    dict[int, str], Meta(description="Names by `author`, for words that a seat's present holder did not write.")
]


def _says(description: str) -> Meta:
    return Meta(description=description)


class Page(Struct, Generic[T]):
    results: list[T]
    next: str | None


class SeatView(Struct):
    seat: int
    name: str
    kind: SeatKind
    points: int
    due_at: Annotated[datetime | None, _says("When the AI will move for this person, if the game waits on them.")]
    avatar: Annotated[str, _says("The name of an icon from game-icons.net.")]
    blurb: Annotated[str, _says("What an AI character is known for. Empty for a person.")]
    stand_in: Annotated[bool, _says("The AI plays under the name of a person who left.")]
    kept: Annotated[bool, _says("That person may come back, so no latecomer gets the seat.")]


class Rematch(Struct):
    """The table that follows this one. The people who were still here already have seats at it."""

    id: UUID
    watch_code: str
    seated: Annotated[bool, _says("You have a seat there.")]
    invite_code: Annotated[str | None, _says("Null for a spectator.")]


class Pause(Struct):
    """The host paused it, everybody `missed` three deadlines, the table is `empty`, or it was long `idle`."""

    reason: PauseReason
    by: Annotated[int | None, _says("The seat of whoever paused it.")]


class SeatClaim(Struct):
    """Someone on another browser says that `seat` is theirs."""

    id: int
    seat: int
    name: str


class FormerPlayer(Struct):
    id: int
    name: str
    removed: bool
    erased: bool


class TableCardView(Struct):
    """A card that a player wrote, or a blank that they drew on."""

    key: Annotated[str, _says("Removes it, as the card's `id` does.")]
    kind: str
    name: Annotated[str, _says("Its author's.")]
    yours: bool
    revealed: Annotated[bool, _says("The whole table has seen it.")]
    card: Annotated[Card | None, _says("Null while it is a secret from you.")]


class KeptDeck(Struct):
    id: int
    name: str


class Attendance(Struct):
    """Who is here, and what the caller may do about those who are not."""

    online: Annotated[list[int], _says("The seats whose people have the table open.")]
    away: Annotated[list[int], _says("Those with no socket and no request here for two minutes.")]
    may_resume: bool
    may_skip: list[int]


class AudienceOption(Struct):
    value: str
    label: str
    contest: Annotated[int, _says("A position in `contests`.")]


class AudienceBallot(Struct):
    """A spectator may back one of the `options` in each of the `contests`."""

    contests: list[str]
    options: list[AudienceOption]


class CastVote(Struct):
    step: int
    entry: str


class CrowdFavourite(Struct):
    label: Annotated[str, _says("Empty where the choice was between players.")]
    name: Annotated[str | None, _says("Whose it was, if anyone's.")]


class CrowdChoice(Struct):
    """What the audience backed in one contest. In a tie there are several `favourites`, with `backers` each."""

    entry: Annotated[int, _says("The log number of the verdict.")]
    contest: str
    favourites: list[CrowdFavourite]
    backers: int
    voters: int


class NightStanding(Struct):
    name: str
    wins: int
    played: int
    avatar: str
    ai: bool


class Night(Struct):
    """A game and its rematches, up to this one. The most wins come first."""

    games: Annotated[int, _says("How many have finished.")]
    standings: list[NightStanding]


class NightAward(Struct):
    key: str
    title: str
    names: list[str]
    reason: str


class NextGame(Struct):
    """A mode that fits this table. To play it, send its `ruleset`, `mode` and `options` to `rematch`."""

    ruleset: str
    mode: str
    name: str
    options: Options
    votes: Annotated[list[int], _says("The seats that want it.")]


class GameView(Struct, kw_only=True):
    """The game as one viewer may see it."""

    id: UUID
    ruleset: str
    mode: str
    variant: Variant
    name: Annotated[str, _says("The host's name for the table. May be empty.")]
    status: Status
    invite_code: Annotated[str | None, _says("Null for a spectator, unless the host shows it.")]
    watch_code: str
    version: Annotated[int, _says("Grows with every change. Keep the view with the highest.")]
    step: Annotated[int, _says("Grows when the question put to the players changes. Send it with a move.")]
    phase: str
    you: Annotated[int | None, _says("Your seat, or null for a spectator.")]
    left: Annotated[bool, _says("The game is over and you have left it, so a rematch will not seat you.")]
    host: int
    host_since: Annotated[int, _says("The `version` at which the host last changed, or 0.")]
    waiting_on: list[int]
    winners: list[int] | None
    seats: list[SeatView]
    authors: Authors
    claims: Annotated[list[SeatClaim], _says("For the host to grant or refuse. Empty for everyone else.")]
    table: Any
    actions: list[Action]
    log_number: Annotated[int, _says("The number of the latest log entry, whoever may read it.")]
    seen: Annotated[int, _says("The last log number that you marked as seen.")]
    erasures: Annotated[int, _says("When it grows, read the log and the chat afresh: someone's words are gone.")]
    missed: Annotated[int, _says("How many deadlines you have missed since your last move.")]
    team: Annotated[list[int], _says("The seats in your team chat. Empty when you have none.")]
    delegates: Annotated[bool, _says("You have handed your minor choices to the AI.")]
    options: Options
    decks: Annotated[list[int] | None, _says("Null for the shipped decks.")]
    deck_names: Annotated[list[str], _says("In a lobby, the chosen decks that will be dealt. Else empty.")]
    turn_seconds: int | None
    min_seats: Annotated[int, _says("The fewest players with these options. Judges do not count.")]
    max_seats: int
    closed: Annotated[bool, _says("Nobody new may join.")]
    sealed: Annotated[bool, _says("The server set it for you alone: no settings, skip, watching, sharing or rematch.")]
    show_invite: bool
    show_invite_chosen: Annotated[bool, _says("The host has set `show_invite`, one way or the other.")]
    table_cards: Annotated[bool, _says("The host lets players write cards, and draw on them.")]
    card_kinds: Annotated[list[str], _says("The kinds of card that can be written for this game.")]
    cards_revision: Annotated[int, _says("Grows when a card is written, drawn on or removed, in the log too.")]
    audience: Annotated[AudienceBallot | None, _says("Null unless spectators may vote now.")]
    audience_votes: Annotated[bool | None, _says("The host lets spectators vote. Null in a game with no contests.")]
    crowd_waiting: Annotated[bool, _says("AI seats leave the audience time to vote.")]
    crowd: Annotated[list[CrowdChoice], _says("The audience's choices in the contests of the latest verdict.")]
    pause: Pause | None
    unattended: Annotated[bool, _says("It paused by itself, so anyone may resume.")]
    put_away: Annotated[bool, _says("Long idle, so it counts against no limit. Anyone may pick it up with `resume`.")]
    llm: Annotated[bool, _says("What players write here may be sent to an LLM.")]
    llm_available: Annotated[bool, _says("The host can turn `llm` on.")]
    llm_trouble: Annotated[Trouble | None, _says("For the host: why the built-in judge last ruled in the LLM's place.")]
    night: Annotated[Night | None, _says("Null until there is a rematch.")]
    next_games: Annotated[list[NextGame], _says("What the table may vote to play next. Empty until it has finished.")]
    rematch: Rematch | None
    replay_code: Annotated[str | None, _says("For `GET replays/{code}`, while the host shares the replay.")]


class GameSummary(Struct, kw_only=True):
    """One of your games, for a list."""

    id: UUID
    ruleset: str
    mode: str
    name: str
    status: Status
    put_away: bool
    version: int
    you: int
    host: int
    waiting_on: list[int]
    winners: list[int] | None
    seats: list[SeatView]
    asks: Annotated[str | None, _says("What the game wants of you, or null if it does not wait on you.")]
    waiting_since: datetime | None
    due_at: datetime | None
    turn_seconds: int | None
    log_number: int
    seen: int
    updated_at: datetime


class Invitation(Struct, kw_only=True):
    """A table as it looks to someone who has its invite."""

    code: str
    game: Annotated[UUID | None, _says("The game's id, if you sit there already.")]
    ruleset: str
    mode: str
    variant: Variant
    name: str
    status: Status
    host: int
    seats: list[SeatView]
    max_seats: int
    turn_seconds: int | None
    llm: bool
    refusal: Annotated[str | None, _says("The problem code that joining would meet, or null if you can join.")]
    refusal_detail: str | None
    claimable: Annotated[list[int], _says("The seats that you can ask the host for.")]
    claimed: Annotated[int | None, _says("The seat that you have asked for, until the host answers.")]


class LogEntryView(Struct):
    number: int
    seat: int | None
    action: str
    text: str
    data: Any
    timed_out: Annotated[bool, _says("The AI made this move for a person whose time ran out or who was skipped.")]
    skipped: Annotated[bool, _says("It was a skip, and their time had not run out.")]
    names: Annotated[list[str], _says("By seat: who had it then, or who wrote the words that this entry shows.")]
    at: datetime


class ChatMessageView(Struct):
    id: int
    seat: Annotated[int | None, _says("Null if its author has since given the seat up.")]
    name: str
    text: str
    audience: Audience
    at: datetime


class ReactionView(Struct):
    """Each player has one reaction to a card or an entry, and a later one replaces it."""

    seat: int
    entry: int
    card: str | None
    reaction: ReactionName


class HighlightView(Struct):
    """Words that won something. `text` is empty if they were spoken."""

    entry: int
    seat: int
    name: str
    text: str
    cards: list[Card]
    against: list[Card]
    reactions: int


class Replay(Struct, kw_only=True):
    """A game told from its log. It holds no code that would let a reader in."""

    ruleset: str
    mode: str
    variant: Variant
    name: str
    status: Status
    seats: list[SeatView]
    authors: Authors
    winners: list[int] | None
    updated_at: datetime
    entries: list[LogEntryView]
    highlights: Annotated[list[HighlightView], _says("The best pitches, best first.")]


class SeatRange(Struct):
    """The seat limits when one option has one value."""

    option: str
    value: str
    min_seats: int
    max_seats: int


class ModeInfo(Struct, kw_only=True):
    key: str
    name: str
    summary: str
    rules: Annotated[str, _says("The rules in a paragraph, with the default options.")]
    shape: Annotated[Options, _says("The same for programs. Each game has its own keys.")]
    recommended: bool
    minutes: Annotated[int, _says("About how long a live game takes.")]
    waits: Annotated[int, _says("About how often a game waits for people. Times `turn_seconds`, a slow game's length.")]
    min_seats: int
    max_seats: int
    seat_ranges: Annotated[list[SeatRange], _says("The choices of option that change the seat limits.")]
    options: list[Option]
    presets: Annotated[list[Preset], _says("Good choices of options to start from.")]


class Description(Struct, kw_only=True):
    """What some options make of a mode."""

    variant: Variant
    options: Annotated[Options, _says("With the defaults filled in.")]
    min_seats: int
    max_seats: int


class RulesetInfo(Struct, kw_only=True):
    key: str
    name: str
    combines_decks: Annotated[bool, _says("Whether a table may use more than one deck.")]
    llm_available: bool
    modes: list[ModeInfo]


class ViewMessage(Struct, tag="view"):
    """Sent on connect and after every change."""

    view: GameView


class ChatPosted(Struct, tag="chat"):
    message: ChatMessageView


class ReactionPosted(Struct, tag="reaction"):
    reaction: ReactionView


class PresenceMessage(Struct, tag="presence"):
    """The seats whose people have the table open. Sent only to sockets opened with `?presence=true`."""

    online: list[int]


class TvMessage(Struct, tag="tv"):
    """How far the table's TV has got. Sent only to sockets opened with `?presence=true`."""

    entry: Annotated[int, _says("The log entry that it is revealing, or the next to come.")]
    scenes_left: Annotated[int, _says("How many more scenes that entry has.")]
    beats: Annotated[int, _says("How many of this scene's beats it has shown, or 0 between reveals.")]


class GoneMessage(Struct, tag="gone"):
    """You no longer sit at this table, or its watch code has changed. It is the socket's last message."""

    reason: GoneReason
    detail: str


class GamesMessage(Struct, tag="games"):
    """On connect, your open games, most urgent first. After that, a game that changed or one that you are out of."""

    games: list[GameSummary]
    gone: list[UUID]


TableMessage: TypeAlias = ViewMessage | ChatPosted | ReactionPosted | PresenceMessage | TvMessage | GoneMessage
