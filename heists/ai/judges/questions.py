"""What a judge is asked, and what it answers. A question holds no names and no standings."""

from typing import Literal

from msgspec import Struct

from heists.ai.cast import Character
from heists.rules.engine import Face, JudgeName

Style = Literal["pitch", "plan", "worst", "follow_up", "defence"]
"""A line for one card; a plan; a bad plan; an addition to a plan under way; a Mark team's case for its Catch."""

Level = Literal["easy", "normal", "hard"]

MAX_REMARK = 400
"""The longest text that a judge returns, in characters. Every form that takes one allows at least this."""

UNREAD_NOTICE = "I can only read English, so in any other language I go by the cards."
"""What a player is told, once, when an answer is marked `unread`."""


class Speaker(Struct, frozen=True):
    """Who is answering. The same speaker and question get the same answer from the built-in judge."""

    character: Character
    seed: int
    heard: tuple[str, ...] = ()
    """What has been said at the table lately, so that it is not said again."""
    share: tuple[int, int] = (0, 1)
    """This speaker's place among those who speak at once, and their number. Each gets stock lines of their own."""


class Play(Struct, frozen=True):
    """Cards, and the pitch or Plan that came with them. A Mark team's play holds a Catch."""

    cards: tuple[Face, ...]
    pitch: str = ""
    amendments: tuple[str, ...] = ()
    """What was added to a Plan after the table had heard it."""
    repeated: bool = False
    """Whether much the same pitch was played earlier in the game."""

    @property
    def story(self) -> str:
        return " ".join(filter(None, (self.pitch, *self.amendments)))


class Twist(Struct, frozen=True):
    """A card that modifies a Catch, with the Chief's account of how."""

    card: Face
    text: str


class Contest(Struct, frozen=True, kw_only=True):
    """Which entry is best? With no obstacles, the entries are a Fix and a Catch that face each other."""

    entries: tuple[Play, ...]
    obstacles: tuple[Face, ...] = ()
    score: Face | None = None
    worst: bool = False
    """Pick the worst plan that still goes for the Score."""
    stories: bool = False
    """The entries have already been ruled on, and the pick is for the one that was best to hear."""
    twist: Twist | None = None
    surprises: tuple[Face, ...] = ()
    """An obstacle for each entry alone: a Black Bag Job's sprung Catch, or the Room in a story."""
    notes: tuple[str, ...] = ()
    """Detail that the Chief has added."""


class Objection(Struct, frozen=True):
    """A new argument for the contest's entry at index `entry`, which lost to the one at `winner`."""

    contest: Contest
    entry: int
    winner: int
    argument: str


class Earlier(Struct, frozen=True):
    """A play that has already been ruled on, and still counts."""

    obstacle: Face
    play: Play
    worked: bool


class Attempt(Struct, frozen=True, kw_only=True):
    """Does this plan work? It must get past every obstacle."""

    play: Play
    obstacles: tuple[Face, ...]
    """Rooms or Catches. A Building's own obstacle is given as the Building's face."""
    building: Face | None = None
    """Where it happens. Only its restriction is read from here."""
    score: Face | None = None
    history: tuple[Earlier, ...] = ()
    """Failed plays on these obstacles, which wear them down, and plays on others, which wear out their cards."""
    notes: tuple[str, ...] = ()
    """Clarifications, and any history that exists only as text."""
    doubts: tuple[str, ...] = ()
    """What the table has asked about this plan, which its amendments may answer."""
    together: bool = False
    """A Crew's joint effort: the failed plays in `history` are part of this plan."""
    demand: float = 1.0
    """How much it takes. At 1 a fairly suitable card is enough, at 2 a very good one or two fair ones, and so on."""


class TwistOption(Struct, frozen=True):
    """A Catch, and a card that might modify it."""

    catch: Face
    card: Face


class Ambush(Struct, frozen=True):
    """A Black Bag plan, and the Catches of which one is to be sprung on it."""

    play: Play
    catches: tuple[Face, ...]


class Brief(Struct, frozen=True, kw_only=True):
    """A pitch or Plan to write, for cards that are already chosen."""

    cards: tuple[Face, ...]
    obstacles: tuple[Face, ...] = ()
    score: Face | None = None
    building: Face | None = None
    style: Style = "pitch"
    notes: tuple[str, ...] = ()
    """What the text should answer or build on."""
    story: tuple[Play, ...] = ()
    """The plays that a follow-up comes after."""
    level: Level = "normal"
    """How well the seat writes."""


class Verdict(Struct, frozen=True):
    """The index of the chosen entry or option, and why."""

    winner: int
    reason: str
    judge: JudgeName
    remarks: tuple[str, ...] = ()
    """For a contest that a Chief decides, a line for each entry, in order, that tells its player why it won or lost."""
    unread: tuple[int, ...] = ()
    """The entries whose pitches are in a language that the judge cannot read."""


class Ruling(Struct, frozen=True):
    works: bool
    reason: str
    judge: JudgeName
    unread: bool = False


class Sprung(Struct, frozen=True):
    """The index of the Catch, and of the played card before which it strikes."""

    catch: int
    before: int
    reason: str
    judge: JudgeName


class Remark(Struct, frozen=True):
    text: str
    judge: JudgeName
    unread: bool = False
