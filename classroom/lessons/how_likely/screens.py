"""How likely? The line from 0 to 1."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from classroom.exercises.questions.polls import YES_OR_NO
from classroom.exercises.questions.working import equals
from classroom.figures.dice import faces
from classroom.figures.emblems import posts, squares
from classroom.figures.scale import in_words, scale
from classroom.lessons.how_likely.events import match_events
from classroom.lessons.how_likely.placing import STEPS, Placing
from classroom.odds.procedures import kicks
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    listed,
)
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    Pool,
)

_CLASS = 30
_GOOD = range(3, 7)  # the faces of a kick that is good
_GOOD_CHANCE = Fraction(len(_GOOD), 6)


def _judge(game: Game, _code: str) -> Slide:
    """Its answer has no fractions, as a later lesson finds the first event's."""
    events = match_events(game).items()
    placed = scale(STEPS, {letter: it.chance for letter, it in events})
    words = "\N{EM SPACE}".join(
        f"{letter}: {in_words(it.chance).lower()}." for letter, it in events
    )
    return Slide(
        [f"{letter}. {it.words}" for letter, it in events],
        [scale(STEPS)],
        answer=[words],
        solved=[placed],
        for_plan=[placed],
    )


def _on_one_die(_game: Game, _code: str) -> Slide:
    events: dict[str, Iterable[int]] = {
        "A. A six": [6],
        "B. An even number": range(2, 7, 2),
        "C. A seven": [7],
        "D. More than 2": range(3, 7),
        "E. Less than 10": range(10),
    }
    chances = {
        words[0]: Fraction(len({*wanted} & {*range(1, 7)}), 6) for words, wanted in events.items()
    }
    answer = "\N{EM SPACE}".join(
        f"{it}: {in_words(value).lower()}." for it, value in chances.items()
    )
    placed = scale(6, chances)
    return Slide(["\N{EM SPACE}".join(events)], [scale(6)], [answer], [placed], for_plan=[placed])


def _kick(_game: Game, _code: str) -> Slide:
    answer = [
        "No. Good and missed are not equally likely. The six faces are.",
        f"P(good) = {equals(f'{len(_GOOD)}/6', _GOOD_CHANCE)}.",
    ]
    return Slide(figures=[faces(range(1, 7))], answer=answer)


def _picker(_game: Game, _code: str) -> Slide:
    you = Fraction(1, _CLASS)
    answer = [f"P(you) = {you}.", f"P(not you) = 1 − {you} = {1 - you}. The two add up to 1."]
    return Slide(figures=[squares(range(1, _CLASS + 1), [17], 6)], answer=answer)


SCREENS: Screens = {
    "warm-up": picture(posts(), YES_OR_NO),
    "place": partial(Placing, test=False),
    "test": partial(Placing, guess=False),
    "judge": _judge,
    "pool": lambda game, code: Pool(
        "good kicks", "kick", 20, _GOOD_CHANCE, kicks(1, _GOOD), reveal=False
    ),
    "kick": _kick,
    "die-scale": _on_one_die,
    "picker": _picker,
    "method": picture(scale(STEPS)),
    "your-own": picture(scale(6)),
}
BLANKS: Blanks = {
    "good faces": lambda game: listed(_GOOD, "or"),
    "class size": lambda game: _CLASS,
}
