"""The board's hat: five made-up players, of whom the first three are forwards."""

from classroom.figures.figures import Picture
from classroom.odds.apparatus import Bag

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
