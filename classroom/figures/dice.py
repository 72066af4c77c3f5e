"""Drawn dice, and the grid of the 36 ways that two can fall."""

from collections.abc import Collection, Sequence

from classroom.figures.figures import EM, Picture, box, text
from classroom.rules.game import Faces, every_throw
from classroom.rules.wording.words import listed

# The places of the pips, on a three-by-three grid read like a page.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def die(x: float, y: float, face: int, size: float) -> str:
    """The SVG for one die. Face 0 is a die that has not been rolled."""
    pips = "".join(
        f'<circle cx="{26 + 24 * (pip % 3)}" cy="{26 + 24 * (pip // 3)}" r="9.5"/>'
        for pip in _PIPS[face]
    )
    return (
        f'<g transform="translate({x:g} {y:g}) scale({size / 100:g})"><g class="dc-die">'
        '<rect x="3" y="3" width="94" height="94" rx="18" fill="#fff" stroke="#000" '
        f'stroke-width="4"/>{pips}</g></g>'
    )


def dice(*throws: Faces, size: float = 26) -> Picture:
    """Throws in the order rolled, with an arrow before each follow-up."""
    strokes, x = [], 0.0
    for number, throw in enumerate(throws):
        if number:
            strokes.append(text(x + 7, size / 2, "›"))
            x += 16
        for face in throw:
            strokes.append(die(x, 0, face, size))
            x += size * 1.1
    rolled = all(all(throw) for throw in throws)
    alt = "Dice: " + ", then ".join(map(listed, throws)) if rolled else "Dice, not yet rolled"
    return Picture("".join(strokes), max(x - size * 0.1, 1), size, alt)


def faces(numbers: Sequence[int]) -> Picture:
    """The faces of one die that would do, side by side."""
    drawn = dice(tuple(numbers))
    return Picture(drawn.strokes, drawn.width, drawn.height, listed(numbers, "or"))


def grid(lit: Collection[Faces] = (), *, totals: bool = True, cell: int = 38) -> Picture:
    """The 36 outcomes of two dice, with one die down the side and the other along the top."""
    strokes = []
    for face in range(1, 7):
        strokes += [
            die(face * cell + 4, 3, face, cell - 8),
            die(3, face * cell + 4, face, cell - 8),
        ]
    for down, across in every_throw(2):
        x, y, is_lit = across * cell, down * cell, (down, across) in lit
        strokes.append(box(x + 2, y + 2, cell - 4, cell - 4, lit=is_lit))
        if totals:
            middle, size = cell / 2, max(EM, cell * 4 // 9)
            strokes.append(text(x + middle, y + middle, down + across, size=size, bold=is_lit))
    alt = "A grid with a row for each face of one die and a column for each face of the other."
    if lit:
        alt += " Lit: " + "; ".join(listed(throw) for throw in sorted(lit)) + "."
    return Picture("".join(strokes), 7 * cell + 1, 7 * cell + 1, alt)
