"""Draw a captain and a kicker from a hat of names."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.figures.figures import Picture, box, line, text, text_width
from classroom.lessons.the_draw import hat
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    counted,
    listed,
)
from classroom.script.screens import (
    Activity,
    Button,
    Move,
    Position,
    Slide,
    latest,
    since,
)

_MOST_SHOWN = 40  # slips
_JOBS = "captain", "kicker"
_WIDEST = 820  # a row of slips


@dataclass
class Drawing(Activity):
    """Its moves hold no names, so no pupil's name is copied anywhere."""

    names: Sequence[str]
    code: str
    css = "slips"

    def after(self, moves: Sequence[Move]) -> Position:
        put_back, drawn = bool(latest("put back", moves)), list[int]()
        for press, _ in since("put back", moves):
            left = [it for it in range(len(self.names)) if put_back or it not in drawn]
            drawn = [] if drawn[1:] else [*drawn, SeededRandom(self.code, "hat", press).pick(left)]
        out = [] if put_back else drawn
        jobs = (f"The {job} is {self.names[it]}." for job, it in zip(_JOBS, drawn, strict=False))
        words = " ".join([*jobs, f"The hat has {counted(len(self.names) - len(out), 'name')}."])
        draw = "Start again" if drawn[1:] else f"Draw the {_JOBS[len(drawn)]}"
        switch = Button(
            "Put the name back", Move("put back", 0 if put_back else 1), chosen=put_back
        )
        return Position(
            Slide([words], [self._slips(drawn, out)]),
            controls=[[hat.emblem(), Button(draw, Move("draw"), main=True), switch]],
            next_move=None if drawn[1:] else Move("draw"),
        )

    def _slips(self, drawn: list[int], out: list[int]) -> Picture:
        """A slip that was drawn is lit, and one that is out of the hat is crossed through."""
        names, strokes, x, y, right = [*self.names[:_MOST_SHOWN]], [], 2.0, 2.0, 0.0
        if more := self.names[_MOST_SHOWN:]:
            names.append(f"and {len(more)} more")
        for place, name in enumerate(names):
            width = text_width(name) + 20
            if x > 2 and x + width > _WIDEST:
                x, y = 2, y + 38
            lit = place in drawn and place < _MOST_SHOWN
            strokes += [box(x, y, width, 30, lit=lit), text(x + width / 2, y + 15, name, bold=lit)]
            if lit and place in out:
                strokes.append(line(x + 6, y + 15, x + width - 6, y + 15, 0.6))
            x += width + 8
            right = max(right, x)
        return Picture("".join(strokes), right, y + 32, f"Slips for {listed(names)}.")
