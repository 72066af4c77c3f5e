"""What a screen shows, kept still for a slide."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.figures.figures import Figure, Picture


class Plotted(Picture):
    """Drawn by matplotlib, whose strokes differ from one version to the next."""


@dataclass(frozen=True)
class Still:
    """The first of the words is the question. Reveal adds the answer, and swaps in `solved`."""

    words: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    answer: Sequence[str] = ()
    solved: Sequence[Figure] = ()
