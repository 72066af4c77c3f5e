"""The class sorts the 36 outcomes into a Venn diagram, one at a time."""

from collections.abc import Sequence
from functools import partial

from classroom.figures.dice import dice
from classroom.figures.figures import Picture
from classroom.figures.stills import Still
from classroom.figures.venn import NEITHER, region_names, venn_of_outcomes
from classroom.lessons.two_events.events import OUR_EVENTS, OUR_REGIONS, is_double
from classroom.rules.game import Faces
from classroom.store.tab_state import TabState
from classroom.widgets.elements import again, html, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Reveal

_REGION = {throw: region for region, throws in enumerate(OUR_REGIONS) for throw in throws}
# The plain cases come first, so that the overlap is a surprise.
_OPENING: list[Faces] = [(2, 2), (4, 6), (1, 3), (6, 5), (6, 6), (5, 5), (6, 4), (4, 5)]
_ORDER = [*_OPENING, *sorted(_REGION.keys() - _OPENING)]


def sorted_so_far(throws: Sequence[Faces] = _ORDER) -> Picture:
    regions = [[f"{a},{b}" for a, b in some if (a, b) in throws] for some in OUR_REGIONS]
    return venn_of_outcomes(OUR_EVENTS, regions, len(OUR_REGIONS[NEITHER]))


class Sorting(Panel):
    def __init__(self, notes: TabState) -> None:
        super().__init__()
        self._notes, self._venn, self._dice = notes, html(css="wide"), html()
        places = (
            again(self.button(name, partial(self._put, region), "main"))
            for region, name in enumerate(region_names(OUR_EVENTS))
        )
        self._asking = row(self._dice, html("goes in"), *places, css="centred")
        labels = "Reveal the rest", "Hide the rest"
        self._reveal = Reveal(self, notes, list, self._draw, labels)
        clear = self.button("Start again", self._clear)
        self.lay_out(
            self._venn, self._asking, row(self._reveal.switch, clear, self.message, css="centred")
        )
        self._draw()

    def stills(self, code: str) -> list[Still]:
        first = [
            "Where does each go?",
            " ".join(f"({a},\N{NO-BREAK SPACE}{b})" for a, b in _OPENING),
        ]
        return [
            Still(first, [sorted_so_far([])], solved=[sorted_so_far(_OPENING)]),
            Still(["Now sort the rest."], [sorted_so_far(_OPENING)], solved=[sorted_so_far()]),
        ]

    @property
    def _done(self) -> int:
        return len(_ORDER) if self._reveal.shown else self._notes.get("sorted", 0)

    def _clear(self) -> None:
        self._notes.put("sorted", 0)
        self._reveal.set(False)

    def _put(self, region: int) -> None:
        for throw in _ORDER[self._done :][:1]:
            if region == _REGION[throw]:
                self._notes.put("sorted", self._done + 1)
            else:
                double = "a double" if is_double(throw) else "not a double"
                self.say(f"It is {double}. What is its total?", "bad")
        self._draw()

    def _draw(self) -> None:
        self._venn.value = sorted_so_far(_ORDER[: self._done]).svg
        show(self._asking, left := _ORDER[self._done :])
        self._dice.value = dice(left[0], size=40).svg if left else ""
