"""The totals that some scores cannot make, and the proof that there are no more."""

from math import gcd

from classroom.odds.ways import can_make, count_ways, last_gap, scoring_values
from classroom.rules.game import Game
from classroom.rules.wording.words import listed

MOST_TERMS = 9  # in a sum that a pupil must write


def kinds(values: tuple[int, ...]) -> str:
    return listed(f"{value}s" for value in values)


def gaps_up_to(values: tuple[int, ...], up_to: int) -> list[int]:
    return [score for score, made in enumerate(can_make(values, up_to)) if not made]


def claim_and_reason(values: tuple[int, ...], above: int = 0) -> tuple[str, str]:
    """Return a claim about every score, and its proof. `above` avoids giving the last gap away."""
    gap, least, step = last_gap(values), values[0], gcd(*values)
    if gap is None:
        return (
            f"a total is always in the {step} times table",
            f"Each score is a multiple of {step}, and adding multiples of {step} gives another.",
        )
    if least == 1:
        claim = f"every score above {above} can be made" if above else "every score can be made"
        return claim, "A team can score 1, and adding 1s reaches any number."
    run = listed(range(gap + 1, gap + 1 + least)) if least < 4 else f"{gap + 1} to {gap + least}"
    return (
        f"every score above {max(gap, above)} can be made",
        f"{run} can all be made. That is {least} in a row. Adding {least} to each gives the next "
        f"{least} in a row, and so on for ever.",
    )


def class_targets(game: Game) -> list[int]:
    """Return the scores whose ways the class hunts for together: 15 and 21 in rugby."""
    values = scoring_values(game)
    counts = count_ways(values, MOST_TERMS * values[0])[:: values[0]]
    return [values[0] * counts.index(ways) for ways in (3, 4) if ways in counts]
