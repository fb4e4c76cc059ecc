"""A mode that is put together from parts, and needs no code of its own."""

from dataclasses import dataclass, field, replace

from heists.rules.engine import BOT_LEVEL, TYPED_OR_SPOKEN, Options
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.options import AI_WAITS, CHIEF_OR_VOTE, FIRST_CHIEF, PITCHES, ROUNDS, TARGET_POINTS
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.deciding import DECIDERS, Deciding
from heists.rules.larceny.parts.playing import Playing
from heists.rules.larceny.parts.scoring import Scoring
from heists.rules.larceny.phases.pitching import PitchInTurn
from heists.rules.larceny.phases.rounds import BeginRound, ClearTable
from heists.rules.larceny.state import Aim


@dataclass(kw_only=True, eq=False)
class FromParts(LarcenyMode):
    """Who decides is the host's choice, through the `chief` option, unless the mode gives its own `deciding`."""

    key: str
    name: str
    summary: str
    minutes: int
    recommended: bool = False
    deal: Deal = field(default_factory=Deal)
    playing: Playing
    scoring: Scoring
    aim: Aim = "best"
    deciding: Deciding = DECIDERS["rotate"]
    host_chooses: bool | None = None
    """Whether the `chief` option says who decides. Left out, it does unless `deciding` is given."""

    def __post_init__(self) -> None:
        if self.host_chooses is None:
            self.host_chooses = self.deciding is DECIDERS["rotate"]
        chief = (CHIEF_OR_VOTE, FIRST_CHIEF) if self.host_chooses else ()
        pitches = TYPED_OR_SPOKEN if self.playing.needs_pitch else PITCHES
        self.options = (*chief, pitches, ROUNDS, TARGET_POINTS, BOT_LEVEL, AI_WAITS)
        self.phases = (BeginRound(), self.playing, PitchInTurn(), self.deciding, ClearTable())
        self.has_chief = self.deciding.has_chief
        wanted = self.wanted if self.aim == "best" else f"{self.wanted} that is still an honest try"
        deal = self.deal
        self.rules = f"{deal.rule()} {self.playing.rule(deal)} {self.deciding.rule(wanted)} {self.scoring.rule(deal)}"

    def with_options(self, options: Options) -> "FromParts":
        return replace(self, deciding=DECIDERS[str(options["chief"])]) if self.host_chooses else self
