"""Three events on two dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

from classroom.figures.figures import Picture
from classroom.figures.venn import REGIONS_OF_THREE, venn_of_three
from classroom.rules.game import Faces
from classroom.rules.wording.words import counted
from classroom.script.screens import Slide
from classroom.script.tallying import Tallying

EVENTS = "A is a double. B is a total of 9 or more. C is at least one 6."


def region_of(throw: Faces) -> str:
    inside = throw[0] == throw[1], sum(throw) >= 9, 6 in throw
    return "".join(compress("ABC", inside))


def diagram(tally: Counter[str], lit: Sequence[str] = ()) -> Picture:
    return venn_of_three("ABC", {it: f"{tally[it]:,}" for it in REGIONS_OF_THREE}, lit=lit)


def three_events(code: str) -> Tallying:
    def so_far(tally: Counter[str]) -> Slide:
        return Slide([EVENTS, f"We have had {counted(tally.total(), 'roll')}."], [diagram(tally)])

    return Tallying(code, lambda rng: region_of(rng.dice(2)), so_far, (360,))
