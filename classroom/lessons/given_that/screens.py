"""Given that: news about two dice changes which outcomes count."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from classroom.exercises.questions.polls import PROBABILITY
from classroom.exercises.questions.totals import throws_of
from classroom.exercises.questions.working import as_fraction
from classroom.figures.dice import dice, grid
from classroom.figures.venn import BOTH, FIRST_ONLY, REGIONS, SECOND_ONLY
from classroom.lessons.given_that.experiment import HIGH, high_rolls, region_of, results
from classroom.lessons.shared.surveys import Fact, Survey
from classroom.odds.procedures import two_dice
from classroom.rules.game import Game, every_throw
from classroom.script.blanks import Blanks
from classroom.script.screens import InOrder, Screens, Slide, picture
from classroom.script.tools import Pool

_HIGH_ROLLS = 15  # for each pair, which takes about 36 rolls
_EVERY = Counter(map(region_of, every_throw(2)))
_HIGH, _SIX = (FIRST_ONLY, BOTH), (BOTH, SECOND_ONLY)


def _share(given: Sequence[int]) -> str:
    return as_fraction(_EVERY[BOTH], sum(_EVERY[it] for it in given))


def _pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    chance = Fraction(_EVERY[BOTH], _EVERY[BOTH] + _EVERY[FIRST_ONLY])
    sixes = two_dice(lambda throw: 6 in throw, ignored=throws_of(range(2, HIGH)))
    return Pool("high rolls with a six", "high roll", _HIGH_ROLLS, chance, sixes, reveal=reveal)


def _exact(_game: Game, _code: str) -> InOrder:
    high, sixes = throws_of(range(HIGH, 13)), _EVERY[BOTH] + _EVERY[SECOND_ONLY]
    told = f"Given that the total is {HIGH} or more, what is the probability of a six?"
    return InOrder(
        Slide(
            [told],
            [grid()],
            [
                f"Only {len(high)} outcomes are left, and {_EVERY[BOTH]} of them have a six.",
                f"So it is {_share(_HIGH)}. With no news, it is {sixes}/36.",
            ],
            [grid(high)],
        ),
        Slide(
            [told, "Which row of the table do we need?"],
            [results(_EVERY)],
            [f"Use only the top row: {_share(_HIGH)}."],
            [results(_EVERY, _HIGH)],
            for_plan=[results(_EVERY)],
        ),
        Slide(
            [f"Given that there is a six, what is the probability of {HIGH} or more?"],
            [results(_EVERY)],
            [
                f"Now use only the first column: {_share(_SIX)}.",
                "Turning it round gives another answer.",
            ],
            [results(_EVERY, _SIX)],
        ),
        layout="question",
    )


def _other_diagrams(_game: Game, _code: str) -> InOrder:
    first, second = Fact("High", "", "", "Total", "Low"), Fact("Six", "", "", "Dice")
    survey = Survey("roll", first, second, tuple(_EVERY[it] for it in REGIONS))
    asked = (
        f"‘High’ is {HIGH} or more. "
        "Given that there is a six, what is the probability of a high total?"
    )
    return InOrder(
        Slide(
            [asked, "The Venn diagram shows how many outcomes are in each region."],
            [survey.venn()],
            [f"Use only the ‘six’ circle: {_share(_SIX)}."],
            [survey.venn(lit=_SIX)],
        ),
        Slide(
            [asked, "The tree shows what we expect from 36 rolls."],
            [survey.frequency_tree()],
            [f"Use only the ends that have a six: {_share(_SIX)}."],
            [survey.frequency_tree(_SIX)],
        ),
        layout="question",
    )


SCREENS: Screens = {
    "warm-up": picture(dice((0, 0), size=60), PROBABILITY),
    "tally": partial(_pool, reveal=False),
    "more-dice": lambda game, code: high_rolls(code),
    "exact": _exact,
    "diagrams": _other_diagrams,
    "method": picture(results(_EVERY, _HIGH)),
    "pool": _pool,
}
BLANKS: Blanks = {"high total": lambda game: HIGH, "high rolls": lambda game: _HIGH_ROLLS}
