"""The draw: names from a hat."""

from fractions import Fraction
from functools import partial
from operator import and_, ne

from classroom.exercises.questions.polls import YES_OR_NO
from classroom.figures.emblems import squares
from classroom.figures.figures import Table, table
from classroom.figures.tree_diagram import draw_tree
from classroom.lessons.shared.branches import success
from classroom.lessons.shared.clubs import club
from classroom.lessons.the_draw import hat, trees
from classroom.lessons.the_draw.drawing import Drawing
from classroom.lessons.the_draw.hat import HAT
from classroom.odds.apparatus import Bag
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.school.classlists.classes import CLASS, classes
from classroom.script.blanks import Blanks
from classroom.script.common import ask
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    FillTogether,
    Pool,
)
from classroom.store.store import Store

_MIXED_DRAWS, _DRAWS = 30, 20  # for each pair
_CLASS, _TEAM = 30, 6


class ClassDrawing(Drawing):
    """With the class's own names, if it has a saved list of two or more."""

    folders = (CLASS.folder,)

    def for_class(self, store: Store, class_title: str) -> Drawing:
        saved = classes(store)
        pupils = saved.load(class_title).pupils if class_title and saved.has(class_title) else ()
        names = [it.label for it in pupils]
        return ClassDrawing(names, f"{self.code} {class_title}") if names[1:] else self


def _pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    chance = HAT.chance("forward", "forward")
    return Pool("two forwards", "draw", _DRAWS, chance, hat.two_slips(and_), reveal=reveal)


def _mixed_pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    chance, slips = _mixed(put_back=False), hat.two_slips(ne)
    return Pool("mixed pairs", "draw", _MIXED_DRAWS, chance, slips, reveal=reveal, name="mixed")


def _mixed(*, put_back: bool) -> Fraction:
    return success(trees.two_draws(HAT, ne, put_back=put_back))


def _which_tree(_game: Game, _code: str) -> Slide:
    """With ten pairs, what is no surprise under one tree is a surprise under the other."""
    chances = _mixed(put_back=True), _mixed(put_back=False)

    def expected(*, shown: bool) -> Table:
        sizes = (pairs * _MIXED_DRAWS for pairs in (8, 10, 12, 15))
        rows = ((it, *(round(it * p) if shown else "?" for p in chances)) for it in sizes)
        return table(("Draws", "Replaced", "Kept out"), rows, "Mixed pairs to expect")

    answer = [
        f"{name}: {trees.multiplied(trees.two_draws(HAT, ne, put_back=put_back))}"
        for name, put_back in (("Replaced", True), ("Kept out", False))
    ]
    solved = [expected(shown=True)]
    return Slide(figures=[expected(shown=False)], answer=answer, solved=solved, for_plan=solved)


def _put_back(_game: Game, _code: str) -> Slide:
    root = trees.two_draws(HAT, trees.both("forward"), put_back=True)
    answer = [
        "The hat is the same both times, so the draws are independent.",
        trees.multiplied(root),
    ]
    tree = draw_tree(root, "fractions")
    lit = draw_tree(root, "fractions", lit=True)
    return Slide(figures=[tree], answer=answer, solved=[lit], for_plan=[tree])


def _kept_out(_game: Game, _code: str) -> FillTogether:
    return FillTogether(trees.label_the_tree(HAT, "Now the captain’s name stays out.", range(2, 6)))


def _given(game: Game, _code: str) -> Slide:
    """The club's second roll scores on 2 or more, so that its two routes differ."""
    return ask(trees.given_that(club(game, SeededRandom("board", "given"), 2, 6, 5)))


def _friends(_game: Game, _code: str) -> Slide:
    places = Bag.of(yours=_TEAM, others=_CLASS - _TEAM).after("yours", put_back=False)
    answer = [
        f"Take your place first. That leaves {len(places)} places, "
        f"and {_TEAM - 1} are in your team.",
        f"So it is {places.chance('yours')}, a little under {Fraction(_TEAM, _CLASS)}.",
    ]
    seats = squares(range(1, _CLASS + 1), range(1, _TEAM + 1), _TEAM)
    return Slide(figures=[seats], answer=answer)


SCREENS: Screens = {
    "warm-up": picture(hat.emblem(), YES_OR_NO),
    "hat": lambda game, code: ClassDrawing(hat.NAMES, code),
    "mixed": partial(_mixed_pool, reveal=False),
    "put-back": _put_back,
    "kept-out": _kept_out,
    "which-tree": _which_tree,
    "mixed-pool": _mixed_pool,
    "method": picture(hat.emblem()),
    "friends": _friends,
    # Release 1.1's notebook shows these.
    "tally": partial(_pool, reveal=False),
    "pool": _pool,
    "given": _given,
}
BLANKS: Blanks = {
    "names in the hat": lambda game: (
        f"{len(HAT)} names: {HAT.counts['forward']} forwards and {HAT.counts['back']} backs"
    ),
    "draws": lambda game: _MIXED_DRAWS,
    "class size": lambda game: _CLASS,
    "team size": lambda game: _TEAM,
}
