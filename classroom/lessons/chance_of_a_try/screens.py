"""The chance of a try: roll and pool; expected counts on a tree; and only then fractions."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from classroom.exercises.questions.chart_chances import event_working
from classroom.exercises.questions.polls import Guess
from classroom.figures.charts import chart_for
from classroom.figures.figures import Figure, Picture, table
from classroom.figures.tree import Branch, can_draw, turn_tree
from classroom.figures.tree_diagram import Labels, draw_tree
from classroom.lessons.chance_of_a_try import trees
from classroom.lessons.shared.clubs import club_chart, two_route_club, two_stage
from classroom.odds import experiments
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of, routes, turn_points
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    a,
    counted,
    listed,
    played,
    spoken,
    throws_name,
)
from classroom.script.blanks import IN_EVERY_LESSON, Blanks
from classroom.script.screens import (
    InOrder,
    Screens,
    Slide,
    adapted,
)
from classroom.script.tools import (
    ClassMatch,
    main_pool,
)
from classroom.script.trials import Trials


def _tree_figure(game: Game, root: Branch, labels: Labels) -> Figure:
    """A tree with too many branches to draw becomes a table."""
    if can_draw(root):
        return draw_tree(root, labels, room=1000)
    if "fractions" in labels:
        heading, times = "Chance", 1
    else:
        heading, times = f"Of {counted(root.whole_count, root.name)}", root.whole_count
    rows = (
        (f"With {counted(points, 'point')}", "?" if "blank" in labels else chance * times)
        for points, chance in turn_points(game).items()
    )
    return table(("Ending", heading), rows, "This tree has too many branches to draw")


def _small_tree(game: Game, labels: Labels, *, lit: bool = False) -> list[Picture]:
    root = turn_tree(game)
    return [draw_tree(root, labels, lit=lit)] if can_draw(root) else []


def _counts_then_fractions(game: Game, root: Branch) -> list[Slide]:
    """Each tree is blank until Reveal, so that the class can fill it in."""
    drawn = partial(_tree_figure, game, root)
    return [
        Slide(figures=[drawn("blank counts")], solved=[drawn("counts")]),
        Slide(
            ["Now write the probability on each branch."],
            [drawn("blank fractions")],
            solved=[drawn("fractions")],
        ),
    ]


def _tree(game: Game, _code: str) -> InOrder:
    value, root = chance_of(game, game.main), turn_tree(game)
    counts, fractions = _counts_then_fractions(game, root)
    working = event_working(game, game.main).partition(": ")[2]
    answer = [
        f"Of {counted(root.whole_count, game.turn_word)}, "
        f"expect {value * root.whole_count} to give {a(game.main)}.",
        f"P({spoken(game.main)}) = {working} That is {percent(value)}.",
    ]
    return InOrder(
        replace(counts, for_plan=_small_tree(game, "counts")),
        fractions,
        Slide(
            [f"Work out the probability of {a(game.main)}."],
            fractions.solved,
            answer=answer,
            solved=_small_tree(game, "fractions", lit=True),
        ),
        css="tree",
    )


def _whole_tree(game: Game, _code: str) -> InOrder:
    counts, fractions = _counts_then_fractions(game, root := turn_tree(game, whole=True))
    endings = (
        f"{chance * root.whole_count} with {counted(points, 'point')}"
        for points, chance in turn_points(game).items()
    )
    summary = f"Of {root.whole_count:,}, expect {listed(endings)}."
    return InOrder(replace(counts, for_plan=[summary]), fractions, css="whole-tree")


def _trials(game: Game, code: str, *, reveal: bool = True) -> Trials:
    both = experiments.main_event(game), experiments.points_a_turn(game)
    return Trials(code, *both, answers=[[], []] if reveal else None)


def _example(game: Game, _code: str) -> Slide:
    """Reveal puts the finished tree beside the club's chart."""
    club = two_route_club(game, SeededRandom("board", "worked example"))
    figures: list[Figure] = [club_chart(club), *_small_tree(club, "fractions", lit=True)]
    working = trees.by_fractions(turn_tree(club), spoken(club.main))
    return Slide(figures=figures[:1], answer=[*working], solved=figures, for_plan=figures)


def _needs(game: Game) -> str:
    """What must be rolled for the main score, if that fits in a line."""
    found = routes(game.opening, game.main)
    needs = (
        " and then ".join(throws_name(it.roll, it.outcome) for it in route.steps) for route in found
    )
    return f"You get {a(game.main)} with {', or with '.join(needs)}." if len(found) <= 2 else ""


def _fraction_of_a_fraction(game: Game) -> str:
    longest = max(routes(game.opening, game.main), key=lambda route: len(route.steps))
    chances = [step.chance for step in reversed(longest.steps)]
    return " of ".join(map(str, chances if chances[1:] else [Fraction(1, 2), *chances]))


def _about_two_rolls(blank: Callable[[Game], object]) -> Callable[[Game], object]:
    return lambda game: blank(two_stage(game))


# The lesson is about a score that can take two rolls, which may not be the game's main one.
_SCREENS: Screens = {
    "guess": lambda game, code: Slide(figures=[chart_for(game, game.main)], poll=Guess(0, 36)),
    "tally": lambda game, code: main_pool(game, reveal=False),
    "more-dice": partial(_trials, reveal=False),
    "branches": _tree,
    "our-dice": lambda game, code: main_pool(game),
    "their-dice": _trials,
    "example": _example,
    "method": lambda game, code: Slide(figures=_small_tree(game, "blank fractions")),
    "endings": _whole_tree,
}
_BLANKS: Blanks = {
    **{name: IN_EVERY_LESSON[name] for name in ("main score", "a main score", "main scores")},
    "36 turns": lambda game: played(game, 36),
    "turns on the tree": lambda game: played(game, turn_tree(game).whole_count),
    "when to roll again": lambda game: (
        f"Roll again only if it could give {a(game.main)}." if game.rolls[1:] else ""
    ),
    "what it needs": _needs,
    "a fraction of a fraction": _fraction_of_a_fraction,
    "key to the tree": lambda game: (
        "The points are in brackets." if can_draw(turn_tree(game, whole=True)) else ""
    ),
}
SCREENS: Screens = {
    **{name: adapted(two_stage, make) for name, make in _SCREENS.items()},
    "match": ClassMatch,
    # Release 1.0's notebook has its own words above these, which are about the main score.
    "pool": _SCREENS["our-dice"],
    "experiment": _trials,
    "tree": _tree,
    "whole-tree": _whole_tree,
}
BLANKS: Blanks = {name: _about_two_rolls(blank) for name, blank in _BLANKS.items()}
