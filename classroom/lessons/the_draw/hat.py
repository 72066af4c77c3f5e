"""The board's hat: five made-up players, of whom the first three are forwards."""

from collections.abc import Callable

from classroom.figures.figures import Picture
from classroom.odds.apparatus import Bag
from classroom.odds.procedures import Procedure, Result, Step

NAMES = ("Ada", "Ben", "Cho", "Dev", "Eli")
HAT = Bag.of(forward=3, back=2)


def emblem() -> Picture:
    strokes = (
        '<g class="dc-gold" stroke-width="3"><path d="M40 44l-8-30l24-6l8 36z"/>'
        '<path d="M72 44l8-38l24 6l-8 32z"/></g><path class="dc-stroke" fill="none" '
        'd="M6 46h124M28 46l8 58h64l8-58M31 64h74" stroke="currentColor" stroke-width="5" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )
    return Picture(strokes, 136, 110, "Two slips of paper in a hat")


def two_slips(counts: Callable[[bool, bool], bool]) -> Procedure:
    """Two names from the hat. `counts` is given whether each is a forward."""
    plays = dict(zip(NAMES, HAT.things, strict=True))

    def step(first: str) -> Step:
        def result(name: str) -> Result:
            both = first and counts(plays[first] == "forward", plays[name] == "forward")
            return Result(f"{name} is a {plays[name]}.", both if first else name)

        left = [it for it in NAMES if it != first]
        return Step("Second slip" if first else "First slip", [*map(result, left)], choices=left)

    return Procedure(step, "")
