"""A spinner with equal sectors."""

from collections.abc import Sequence
from math import cos, sin, tau

from classroom.figures.figures import Picture, line, text


def spinner(labels: Sequence[str], radius: int = 62) -> Picture:
    def point(sectors: float, reach: float) -> tuple[float, float]:
        angle = tau * sectors / len(labels)
        return round(middle + reach * sin(angle), 1), round(middle - reach * cos(angle), 1)

    middle = radius + 2
    strokes = [
        f'<circle cx="{middle}" cy="{middle}" r="{radius}" fill="none" stroke="currentColor" '
        f'stroke-width="2"/><circle cx="{middle}" cy="{middle}" r="5" fill="currentColor"/>'
    ]
    for place, label in enumerate(labels):
        strokes.append(line(middle, middle, *point(place, radius)))
        strokes.append(text(*point(place + 0.5, 0.7 * radius), label, bold=True))
    sectors = ", ".join(labels) if any(labels) else f"{len(labels)} of them, all empty"
    alt = f"A spinner with equal sectors: {sectors}."
    return Picture("".join(strokes), 2 * middle, 2 * middle, alt)
