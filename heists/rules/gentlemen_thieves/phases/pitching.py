"""At a spoken table, the Thief tells each Plan and amendment aloud before anyone votes."""

from heists.rules.engine import TakingTheFloor
from heists.rules.gentlemen_thieves.game import ThievesGame


class TellAloud(TakingTheFloor[ThievesGame]):
    def speakers(self, game: ThievesGame) -> list[int]:
        return [game.thief]
