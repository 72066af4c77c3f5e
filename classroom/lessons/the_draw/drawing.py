"""Draw a captain and a kicker from a hat of names."""

from collections.abc import Sequence
from html import escape

from classroom.figures.markup import paragraphs
from classroom.figures.stills import Still
from classroom.lessons.the_draw import hat
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code
from classroom.rules.wording.words import counted, listed
from classroom.store.tab_state import TabState
from classroom.widgets.elements import Widget, html, row
from classroom.widgets.panel import Panel

_MOST_SHOWN = 40  # slips
_JOBS = "captain", "kicker"


class Drawing(Panel):
    """Only places in the list are noted, so no pupil's name is copied anywhere."""

    def __init__(self, notes: TabState, names: Sequence[str], *menu: Widget) -> None:
        super().__init__()
        self._notes, self._names, self._luck = notes, names, SeededRandom(fresh_code())
        self._slips, self._told = html(css="slips"), html(css="lead")
        self._next = self.button("", self._draw_one, "main")
        self._back = self.checkbox("Put the name back", self._switch, notes.get("back", False))
        controls = row(html(hat.emblem().svg, "hat"), self._next, self._back, *menu, css="centred")
        self.lay_out(controls, self._slips, self._told)
        self._show()

    def stills(self, code: str) -> list[Still]:
        captain, *rest = SeededRandom(code, "hat").shuffled(self._names)
        words = [
            f"The hat has {listed(self._names)}. We draw {captain} as captain.",
            "Who could be the kicker, if that name goes back? And if it stays out?",
        ]
        answer = [
            f"Put back: any of the {len(self._names)}.",
            f"Kept out: {listed(sorted(rest), 'or')}.",
        ]
        return [Still(words, [hat.emblem()], answer)]

    @property
    def _drawn(self) -> list[int]:
        drawn: list[int] = self._notes.get("drawn", [])
        return drawn if all(place < len(self._names) for place in drawn) else []

    @property
    def _in_hat(self) -> list[int]:
        out = () if self._back.value else self._drawn
        return [place for place in range(len(self._names)) if place not in out]

    def _switch(self) -> None:
        self._notes.put("back", self._back.value)
        self._note([])

    def _draw_one(self) -> None:
        self._note([] if self._drawn[1:] else [*self._drawn, self._luck.pick(self._in_hat)])

    def _note(self, drawn: list[int]) -> None:
        self._notes.put("drawn", drawn)
        self._show()

    def _show(self) -> None:
        drawn, left = self._drawn, self._in_hat
        self._next.description = (
            f"Draw the {_JOBS[len(drawn)]}" if len(drawn) < 2 else "Start again"
        )
        self._slips.value = "".join(
            f'<span class="dc-slip{" dc-drawn" * (place in drawn)}'
            f'{" dc-out" * (place not in left)}">{escape(name)}</span> '
            for place, name in enumerate(self._names[:_MOST_SHOWN])
        ) + f"and {len(self._names) - _MOST_SHOWN} more" * (len(self._names) > _MOST_SHOWN)
        jobs = (
            f"The {job} is {self._names[place]}." for job, place in zip(_JOBS, drawn, strict=False)
        )
        self._told.value = paragraphs(
            " ".join([*jobs, f"The hat has {counted(len(left), 'name')}."])
        )
