"""The class sorts the 36 outcomes into a Venn diagram, one at a time."""

from collections.abc import Sequence

from classroom.figures.dice import dice
from classroom.figures.figures import Picture
from classroom.figures.venn import NEITHER, region_names, venn_of_outcomes
from classroom.lessons.two_events.events import OUR_EVENTS, OUR_REGIONS, is_double
from classroom.rules.game import Faces
from classroom.script.screens import START_AGAIN, Activity, Button, Move, Position, Slide, since

_REGION = {throw: region for region, throws in enumerate(OUR_REGIONS) for throw in throws}
# The plain cases come first, so that the overlap is a surprise.
_OPENING: list[Faces] = [(2, 2), (4, 6), (1, 3), (6, 5), (6, 6), (5, 5), (6, 4), (4, 5)]
_ORDER = [*_OPENING, *sorted(_REGION.keys() - _OPENING)]
_CLICKED = _ORDER.index((5, 5)) + 1  # the clicker sorts this many one by one, and then the rest


def sorted_so_far(throws: Sequence[Faces] = _ORDER) -> Picture:
    regions = [[f"{a},{b}" for a, b in some if (a, b) in throws] for some in OUR_REGIONS]
    return venn_of_outcomes(OUR_EVENTS, regions, len(OUR_REGIONS[NEITHER]))


class Sorting(Activity):
    css = "wide"

    def after(self, moves: Sequence[Move]) -> Position:
        done, wrong = 0, False
        for _, (name, region) in since("clear", moves):
            wrong = name == "put" and _REGION[_ORDER[done]] != region
            if not wrong:
                done = len(_ORDER) if name == "rest" else done + 1
        venn = sorted_so_far(_ORDER[:done])
        if done == len(_ORDER):
            first = "; ".join("{},{}".format(*it) for it in _ORDER[:_CLICKED])
            slide = Slide(
                figures=[venn],
                legend=[f"All {done} are sorted."],
                for_plan=[f"Start with {first}.", venn],
            )
            return Position(slide, controls=[[START_AGAIN]])
        throw = _ORDER[done]
        double = "a double" if is_double(throw) else "not a double"
        hint = [f"Not there. It is {double}. What is its total?"] if wrong else []
        places = (
            Button(name, Move("put", region), main=True)
            for region, name in enumerate(region_names(OUR_EVENTS))
        )
        return Position(
            Slide(hint, [venn], legend=["Where does {},{} go?".format(*throw)]),
            controls=[
                [dice(throw, size=40), "goes in", *places],
                [Button("Sort the rest", Move("rest")), START_AGAIN],
            ],
            next_move=Move("put", _REGION[throw]) if done < _CLICKED else Move("rest"),
        )
