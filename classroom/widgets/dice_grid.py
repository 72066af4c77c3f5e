"""The 36 ways that two dice can fall, lit by total or by a line of the chart."""

from fractions import Fraction
from functools import partial

from classroom.exercises.making import equals
from classroom.pictures.dice import grid
from classroom.pictures.markup import paragraphs
from classroom.rules.game import Faces, Game, every_throw
from classroom.widgets.kit import Panel, column, html, row, show
from classroom.wording.words import counted, throws_name


class DiceGrid(Panel):
    """The class counts the lit squares first. With `counts`, a button then gives the fraction."""

    def __init__(self, game: Game, *, counts: bool = True) -> None:
        super().__init__()
        self._grid, self._words = html(look="grid"), html(look="asked")
        self._name, self._counts = "", counts
        self._lit: tuple[Faces, ...] = ()
        self._reveal = self.button("Reveal the fraction", self._count, "main")
        throws = every_throw(2)
        totals = [
            self.button(str(n), partial(self._light, f"A total of {n}", faces), "tab")
            for n in range(2, 13)
            if (faces := tuple(throw for throw in throws if sum(throw) == n))
        ]
        roll = game.opening
        events = {
            line.name: (f"{line.name} ({throws_name(roll, line)})", line.faces)
            for line in roll.outcomes
            if roll.dice == 2
        }
        events["Doubles"] = ("Doubles", tuple(throw for throw in throws if throw[0] == throw[1]))
        lines = [self.button(name, partial(self._light, *event)) for name, event in events.items()]
        controls = column(
            html("<h3>Light a total</h3>"),
            row(*totals, look="small"),
            html("<h3>Light an event</h3>"),
            row(*lines, look="small"),
            self._words,
            row(self._reveal),
        )
        self.lay_out(row(self._grid, controls, look="split"))
        self._light("", ())

    def _light(self, name: str, faces: tuple[Faces, ...]) -> None:
        self._name, self._lit = name, faces
        self._grid.value = grid(faces, cell=52).svg
        self._words.value = paragraphs(name and f"{name}. How many squares are lit?")
        show(self._reveal, faces and self._counts)

    def _count(self) -> None:
        ways, out_of = len(self._lit), len(every_throw(2))
        chance = equals(f"{ways}/{out_of}", Fraction(ways, out_of))
        self._words.value = paragraphs(f"{self._name}: {counted(ways, 'way')}. Chance: {chance}.")
