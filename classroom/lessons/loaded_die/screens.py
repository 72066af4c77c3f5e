"""The loaded die: fair or loaded?"""

from fractions import Fraction
from functools import partial
from itertools import product

from classroom.exercises.questions.polls import Vote
from classroom.figures.dice import dice
from classroom.figures.emblems import posts, wandering
from classroom.figures.figures import Table, table
from classroom.lessons.loaded_die.kicks import FAIR, LOADED, RARE, SIZES, Kick
from classroom.lessons.loaded_die.simulations import has_run
from classroom.lessons.loaded_die.verdict import Verdict
from classroom.odds.apparatus import at_most
from classroom.odds.distribution import percent
from classroom.odds.procedures import kicks
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    listed,
)
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Screens,
    Slide,
)
from classroom.script.tools import (
    Pool,
)

_KICKS, _RUN, _TRIALS = 6, 4, 10  # in the class's simulation


def _two_sixes(_game: Game, _code: str) -> Slide:
    often = percent(1 - at_most(1, 6, FAIR.chance(6)), 0)
    answer = f"We cannot tell. A fair die shows two or more sixes in 6 rolls {often} of the time."
    vote = Vote(("Yes", "No", "We cannot tell"))
    return Slide(figures=[dice((3, 6, 1, 4, 6, 2))], answer=[answer], poll=vote)


def _enough(game: Game, _code: str) -> Slide:
    def catching(*, shown: bool) -> Table:
        rows = (
            (
                size,
                f"{kick.too_few(size)} or fewer" if kick.too_few(size) >= 0 else "No number",
                percent(kick.accused(LOADED, size), 0) if shown else "?",
            )
            for size in SIZES
        )
        return table(("Kicks", "Too few", "Loaded dice caught"), rows)

    kick = Kick.of(game)
    answer = [
        f"Loading takes P(good) from {kick.chance(FAIR)} to {kick.chance(LOADED)}.",
        "A small sample lets many loaded dice through.",
    ]
    solved = [catching(shown=True)]
    return Slide(figures=[catching(shown=False)], answer=answer, solved=solved, for_plan=solved)


def _good_faces(game: Game) -> str:
    return listed(Kick.of(game).faces, "or")


def _design(game: Game, _code: str) -> Slide:
    answer = [
        f"One trial is {_KICKS} rolls. Good is {_good_faces(game)}.",
        f"Repeat it, and count the trials that have a run of {_RUN}.",
    ]
    return Slide(figures=[posts()], answer=answer)


def _pool(game: Game, _code: str, *, reveal: bool = True) -> Pool:
    good = Kick.of(game).chance(FAIR)
    runs = (it for it in product((True, False), repeat=_KICKS) if has_run(it, _RUN))
    chance = sum((good ** sum(it) * (1 - good) ** (_KICKS - sum(it)) for it in runs), Fraction())
    what, rolls = (
        f"trials with {_RUN} in a row",
        kicks(_KICKS, Kick.of(game).faces, lambda it: has_run(it, _RUN)),
    )
    return Pool(what, "trial", _TRIALS, chance, rolls, game=game, reveal=reveal)


SCREENS: Screens = {
    "warm-up": _two_sixes,
    "verdict": Verdict,
    "enough": _enough,
    "design": _design,
    "tally": partial(_pool, reveal=False),
    "pool": _pool,
    "method": lambda game, code: Slide(figures=[wandering()]),
}
BLANKS: Blanks = {
    "good faces": _good_faces,
    "how rarely": lambda game: f"1 time in {1 / RARE}",
    "kicks": lambda game: _KICKS,
    "run": lambda game: _RUN,
    "trials": lambda game: _TRIALS,
}
