"""Two dice, sorted by whether the total is high and whether there is a six."""

from collections import Counter
from collections.abc import Sequence

from classroom.figures.figures import Picture
from classroom.figures.venn import BOTH, FIRST_ONLY, NEITHER, REGIONS, SECOND_ONLY, SQUARES, two_way
from classroom.rules.game import Faces
from classroom.script.screens import Slide
from classroom.script.tallying import Tallying

HIGH = 8
NAMES, OPPOSITES = (f"{HIGH} or more", "A six"), (f"Under {HIGH}", "No six")


def region_of(throw: Faces) -> int:
    if sum(throw) >= HIGH:
        return BOTH if 6 in throw else FIRST_ONLY
    return SECOND_ONLY if 6 in throw else NEITHER


def results(tally: Counter[int], lit: Sequence[int] = ()) -> Picture:
    return two_way(
        NAMES, [tally[it] for it in REGIONS], lit=[SQUARES[it] for it in lit], opposites=OPPOSITES
    )


def high_rolls(code: str) -> Tallying:
    def so_far(tally: Counter[int]) -> Slide:
        high = tally[FIRST_ONLY] + tally[BOTH]
        words = f"Of the rolls that made {HIGH} or more, {tally[BOTH]:,} out of {high:,} had a six."
        return Slide(
            [words if high else "Watch the top row."], [results(tally, (FIRST_ONLY, BOTH))]
        )

    return Tallying(code, lambda rng: region_of(rng.dice(2)), so_far, (360,))
