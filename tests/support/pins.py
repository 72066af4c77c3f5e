"""What a sheet's marks depend on, in a form that can be kept and compared.

Wording and pictures are left out, so that they can be put right in any edition.
"""

import hashlib
import json

from charts import BUILT_IN

from classroom.exercises.questions.algebra import Expression
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Choose, Explain, Number, Total
from classroom.exercises.questions.totals import Totals

# The games that release 1.0 had. An edition's pins stay as they are when a game is added.
GAMES = [name for name in BUILT_IN if name != "pro-football"]


def cases(own_game):
    """The games and codes whose sheets are pinned in full, then those pinned by a digest."""
    whole = [(own_game, "otter"), (own_game, "heron42-7"), ("cricket", "mole")]
    more = [(game, code) for game in GAMES for code in ("newt", "é")]
    return whole, [*more, *((own_game, f"code{number}") for number in range(6))]


def box(part):
    """Its kind, and all that decides which answers it takes."""
    match part:
        case Number():
            return f"{part.form} {part.value}"
        case Total():
            return f"total {part.before} + {part.points}" + (" first" if part.opens else "")
        case Choose():
            return f"option {part.right} of {len(part.options)}"
        case NumberSet():
            return f"set {sorted(part.values)}"
        case Ways():
            return (
                f"{'one way' if part.just_one else 'all ways'} to {part.score} from {part.values}"
            )
        case Totals():
            return f"{part.ways} ways of {part.dice} dice from {part.allowed}"
        case Expression():
            return f"expression {part.answer}"
        case Explain():
            return f"written {part.marks}"
    raise TypeError(f"Say what to pin for {part!r}.")


def pinned(sheet):
    """For each question, its key (which holds its givens) and then its boxes."""
    return [[question.key, *map(box, question.parts)] for question in sheet.questions]


def digest(pins):
    return hashlib.sha256(json.dumps(pins).encode()).hexdigest()[:12]


def edition(own_game, sheet_for):
    """`sheet_for(game, level, code)` makes one sheet of the edition."""
    whole, brief = (
        {
            f"{game}, level {level}, {code}": pinned(sheet_for(game, level, code))
            for game, code in some
            for level in (1, 2, 3)
        }
        for some in cases(own_game)
    )
    return whole | {name: digest(pins) for name, pins in brief.items()}


def as_text(pins):
    """One question to a line, so that a change is easy to see."""

    def lines(sheet):
        if isinstance(sheet, str):
            return json.dumps(sheet)
        return "[\n" + ",\n".join(f"  {json.dumps(q, ensure_ascii=False)}" for q in sheet) + "\n ]"

    sheets = (f" {json.dumps(name, ensure_ascii=False)}: {lines(it)}" for name, it in pins.items())
    return "{\n" + ",\n".join(sheets) + "\n}\n"
