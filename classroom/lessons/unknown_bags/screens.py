"""Unknown bags: estimate by drawing, and then find out exactly with algebra."""

from classroom.figures.models import bag, bar
from classroom.figures.tree_diagram import draw_tree
from classroom.lessons.unknown_bags.experiment import SIZE, hidden_bag
from classroom.lessons.unknown_bags.quadratics import TwoReds, tree_of_n
from classroom.rules.game import Game
from classroom.script.blanks import Blanks
from classroom.script.screens import InOrder, Screens, Slide, picture

_DRAWS = 30  # for each pair
_BAG = TwoReds(red=4, total=10)
_HIDDEN = bag({"?": SIZE}, across=5)


def _quadratic(_game: Game, _code: str) -> InOrder:
    root, told = tree_of_n(_BAG.red), _BAG.text("counters")
    blank, labelled, lit = (
        draw_tree(root, "blank fractions"),
        draw_tree(root, "fractions"),
        draw_tree(root, "fractions", lit=True),
    )
    return InOrder(
        Slide(
            ["Label the tree, in terms of n.", told],
            [blank],
            solved=[labelled],
            for_plan=[labelled],
        ),
        Slide(
            [f"Show that {_BAG.equation}.", told],
            [labelled],
            [*_BAG.forming, f"Take that from both sides: {_BAG.equation}."],
            [lit],
        ),
        Slide(
            ["How many counters are in the bag?", f"We know that {_BAG.equation}."],
            [lit],
            _BAG.solving,
        ),
        layout="question",
    )


SCREENS: Screens = {
    "warm-up": picture(_HIDDEN),
    "slips": picture(_HIDDEN),
    "hidden": lambda game, code: hidden_bag(code),
    "quadratic": _quadratic,
    "method": picture(bar(("x", "x", "x", 0.4), 1)),
}
BLANKS: Blanks = {"slips": lambda game: SIZE, "draws": lambda game: _DRAWS}
