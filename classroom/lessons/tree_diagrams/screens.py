"""Tree diagrams: the class's own counts, then expected counts, and only then fractions."""

from collections.abc import Sequence

from classroom.exercises.questions.polls import Vote
from classroom.exercises.questions.working import as_fraction, plus, times_out
from classroom.figures.emblems import posts
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared.branches import scoring_routes, success, written
from classroom.lessons.tree_diagrams.experiment import GOOD, Kicks, kicks_tree, two_kicks
from classroom.odds.procedures import kicks
from classroom.rules.game import Game
from classroom.rules.wording.words import listed
from classroom.script.blanks import Blanks
from classroom.script.screens import InOrder, Screens, Slide, picture
from classroom.script.tools import Pool

_ROUNDS = 18  # for each pair
_BOTH = [(True, True)]


def _pool(_game: Game, _code: str) -> Pool:
    return Pool(
        "rounds with two good kicks",
        "round",
        _ROUNDS,
        success(kicks_tree(lit=_BOTH)),
        kicks(2, GOOD),
    )


def _expected(_game: Game, _code: str) -> Slide:
    root = kicks_tree()
    two, first, second, none = (36 * it.chance for it in root.leaves)
    counts = label_tree(root, total=36)
    answer = [
        f"Expect two good kicks in {two} rounds, one in {first} + {second} = {first + second}, and "
        f"none in {none}."
    ]
    return Slide(
        figures=[label_tree(root, total=36, all_blank=True)],
        answer=answer,
        solved=[counts],
        for_plan=[counts],
    )


def _fractions(_game: Game, _code: str) -> InOrder:
    def step(event: str, lit: Sequence[Kicks], rule: str) -> Slide:
        root = kicks_tree(lit=lit)
        products = plus(times_out(map(written, it)) for it in scoring_routes(root))
        return Slide(
            [f"Work out the probability of {event}."],
            [draw_tree(root, "fractions")],
            answer=[rule, f"{products} = {as_fraction(int(36 * success(root)), 36)}."],
            solved=[draw_tree(root, "fractions", lit=True)],
        )

    blank, labelled = (draw_tree(kicks_tree(), it) for it in ("blank fractions", "fractions"))
    return InOrder(
        Slide(
            ["Write the probability on each branch."],
            [blank],
            ["Each pair of branches adds up to 1."],
            [labelled],
            for_plan=[labelled],
        ),
        step("two good kicks", _BOTH, "Multiply along the route."),
        step("no good kicks", [(False, False)], "Multiply along the route."),
        step(
            "exactly one good kick",
            [(True, False), (False, True)],
            "Two routes will do, so add them.",
        ),
        layout="question",
    )


SCREENS: Screens = {
    "warm-up": picture(posts(), Vote(("Two good kicks", "Exactly one", "The same"))),
    "our-tree": picture(label_tree(kicks_tree(), total=_ROUNDS, all_blank=True)),
    "more-dice": lambda game, code: two_kicks(code),
    "expected": _expected,
    "fractions": _fractions,
    "method": picture(draw_tree(kicks_tree(lit=_BOTH), "blank fractions", lit=True)),
    "pool": _pool,
}
BLANKS: Blanks = {"good faces": lambda game: listed(GOOD, "or"), "rounds": lambda game: _ROUNDS}
