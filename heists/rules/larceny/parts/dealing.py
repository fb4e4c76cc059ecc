"""What is dealt."""

from dataclasses import dataclass

from heists.rules.engine import counted


@dataclass(frozen=True, kw_only=True)
class Deal:
    """Each round turns up `catches` Catches, and a Score if `score` says so, and fills each hand to `hand` Fixes."""

    catches: int = 2
    score: bool = True
    hand: int = 7

    def rule(self) -> str:
        catches = counted(self.catches, "Catch", "Catches")
        turned_up = f"a Score and {catches}" if self.score else f"{catches} and no Score"
        return f"A round has {turned_up}, and you hold {counted(self.hand, 'Fix', 'Fixes')}."
