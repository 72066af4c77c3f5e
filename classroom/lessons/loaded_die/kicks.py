"""The kicker's die, fair or loaded, and how well a number of kicks can tell which it is."""

from dataclasses import dataclass
from fractions import Fraction

from classroom.odds.apparatus import Die, at_most, exactly
from classroom.rules.game import Game

FAIR, LOADED = Die(), Die((5, 1, 1, 1, 1, 1))  # which shows 1 half the time
SIZES = (6, 30, 60)
RARE = Fraction(1, 40)  # a fair die that does this badly is called loaded
_USUAL = (3, 4, 5, 6)


def kicking_faces(game: Game) -> tuple[int, ...]:
    """Return the scoring faces of the game's first one-die kick that a 1 misses, if it has one."""
    kicks = (roll for roll in game.rolls if roll.kicker and roll.dice == 1)
    found = (sorted(face for (face,), line in roll.lines.items() if line.scores) for roll in kicks)
    return tuple(next((faces for faces in found if faces and 1 not in faces), ()))


@dataclass(frozen=True)
class Kick:
    faces: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> "Kick":
        return cls(kicking_faces(game) or _USUAL)

    def chance(self, die: Die) -> Fraction:
        return die.chance(*self.faces)

    def too_few(self, kicks: int) -> int:
        """Return the most good kicks at which a die is called loaded, or −1 if it never is."""
        rare = (good for good in range(kicks) if at_most(good, kicks, self.chance(FAIR)) <= RARE)
        return max(rare, default=-1)

    def accused(self, die: Die, kicks: int) -> Fraction:
        return at_most(self.too_few(kicks), kicks, self.chance(die))

    def share_loaded(self, good: int, kicks: int) -> Fraction:
        """Return the chance that a die with this result is loaded, if half of all dice are."""
        fair, loaded = (exactly(good, kicks, self.chance(die)) for die in (FAIR, LOADED))
        return loaded / (fair + loaded)
