"""The 36 ways that two dice can fall, lit by total or by a line of the chart."""

from collections.abc import Sequence
from fractions import Fraction

from classroom.exercises.questions.working import equals
from classroom.figures.dice import grid
from classroom.rules.game import Faces, Game, every_throw
from classroom.rules.wording.words import counted, throws_name
from classroom.script.screens import Activity, Button, Move, Position, Slide, latest

_THROWS = every_throw(2)
_TOTALS = range(2, 13)


class DiceGrid(Activity):
    """The class counts the lit squares. With `fractions`, Reveal then gives the probability.

    The clicker lights the buttons that `clicked` names, in order.
    """

    layout, css = "beside", "dice-grid"

    def __init__(self, game: Game, clicked: Sequence[str] = (), *, fractions: bool = True) -> None:
        roll, self._fractions = game.opening, fractions
        self._choices: dict[str, tuple[str, Sequence[Faces]]] = {
            str(n): (f"A total of {n}", [it for it in _THROWS if sum(it) == n]) for n in _TOTALS
        }
        for line in roll.outcomes if roll.dice == 2 else ():
            self._choices.setdefault(
                line.name, (f"{line.name} ({throws_name(roll, line)})", line.faces)
            )
        self._choices["Doubles"] = "Doubles", [it for it in _THROWS if it[0] == it[1]]
        self._clicked = [Move("light", [*self._choices].index(label)) for label in clicked]

    def after(self, moves: Sequence[Move]) -> Position:
        lit = latest("light", moves, default=-1)
        buttons = [
            Button(label, Move("light", at), chosen=at == lit)
            for at, label in enumerate(self._choices)
        ]
        totals, events = buttons[: len(_TOTALS)], buttons[len(_TOTALS) :]
        return Position(
            self._slide(*[*self._choices.values()][lit]) if moves else Slide(figures=[grid()]),
            controls=[["Light a total"], totals, ["Light an event"], events],
            next_move=next((it for it in self._clicked if it not in moves), None),
            topic=len(moves),
        )

    def _slide(self, name: str, faces: Sequence[Faces]) -> Slide:
        chance = equals(f"{len(faces)}/{len(_THROWS)}", Fraction(len(faces), len(_THROWS)))
        answer = f"{counted(len(faces), 'outcome')}. Probability: {chance}."
        words = [f"{name}. How many squares are lit?"]
        return Slide(words, [grid(faces)], answer=[answer] if self._fractions else [])
