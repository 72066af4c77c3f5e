"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeVar

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import event_working, no_surprise_for_pairs
from classroom.exercises.questions.sample_turns import roll_turn
from classroom.figures.figures import Picture, Table
from classroom.figures.tree import Labels, can_draw, draw_tree, turn_tree
from classroom.lessons.chance_of_a_try import trees
from classroom.lessons.shared.clubs import club_chart, two_route_club, two_stage
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of, routes
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    a,
    capital,
    counted,
    listed,
    played,
    plural,
    roll_and_count,
    spoken,
    throws_name,
)

T = TypeVar("T")


def of_two_stages(make: Callable[[Game], T]) -> Callable[[Game], T]:
    """This lesson is about a score that can take two rolls, which may not be the main one."""
    return lambda game: make(two_stage(game))


@of_two_stages
def words(game: Game) -> list[str]:
    return [
        "Probability: how likely something is, from 0 to 1.",
        f"P({spoken(game.main)}): the probability of {a(game.main)}.",
        "Tree diagram: it has a branch for each thing that can happen next.",
    ]


def guess(game: Game) -> list[str]:
    return [
        f"Guess: how many {plural(game.main)} in {played(game, 36)}?",
        "Look at the chart, and write down your guess.",
    ]


def computers_dice(game: Game) -> list[str]:
    """For a room with no screen."""
    rng = SeededRandom("plan", "two routes")
    hits = list(accumulate(roll_turn(game, rng).count(game.main) > 0 for _ in range(1000)))
    runs = (f"{hits[turns - 1]} in {turns:,}" for turns in (10, 100, 1000))
    return [f"One run of a computer's dice gave {a(game.main)} in these: {listed(runs)}."]


def down_each_branch(game: Game) -> list[str]:
    turns = played(game, turn_tree(game).whole_count)
    return [
        f"Suppose that {turns} go just as we expect. How many go down each branch?",
        *_rule(game),
    ]


def _rule(game: Game) -> list[str]:
    """What must be rolled for the main score, if that fits in a line."""
    found = routes(game.opening, game.main)
    needs = (
        ", then ".join(throws_name(it.roll, it.outcome) for it in route.steps) for route in found
    )
    return [f"{capital(a(game.main))} needs {'; or '.join(needs)}."] if len(found) <= 2 else []


def _board_club(game: Game) -> Game:
    return two_route_club(game, SeededRandom("board", "worked example"))


def example_chart(game: Game) -> Table:
    return club_chart(_board_club(game))


def example(game: Game) -> list[str]:
    return [f"Another club: what is P({spoken(game.main)})?", "Draw its tree diagram with me."]


def _example_in_words(game: Game) -> list[str]:
    chart = example_chart(game)
    rows = (f"{needs}: {str(happens).rstrip('.')}." for needs, happens in chart.rows)
    return [*example(game), f"{chart.caption}.", *rows]


def method(game: Game) -> list[str]:
    return [
        "Label every branch.",
        "Multiply along a route.",
        f"Add the routes that end in {a(game.main)}.",
    ]


def tree(game: Game, labels: Labels = "blank fractions") -> Picture | None:
    root = turn_tree(game)
    return draw_tree(root, labels) if can_draw(root) else None


def every_ending(game: Game) -> list[str]:
    key = ["The points are in brackets."] * can_draw(turn_tree(game, whole=True))
    return [*key, f"How many {plural(game.turn_word)} end each way?"]


def exact_chance(game: Game) -> list[str]:
    value, count = chance_of(game, game.main), turn_tree(game).whole_count
    working = event_working(game, game.main).partition(": ")[2]
    return [
        f"Of {counted(count, game.turn_word)}, expect {value * count} to give {a(game.main)}.",
        f"P({spoken(game.main)}) = {working} That is {percent(value)}.",
    ]


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(chance_of(game, game.main), 36)]


def _worked_example(game: Game) -> list[str]:
    its = _board_club(game)
    return list(trees.by_fractions(turn_tree(its), spoken(its.main)))


EXAMPLE = Worked(
    "The worked example", _worked_example, lambda game: tree(_board_club(game), "fractions")
)
PROMPTS = {
    screen: of_two_stages(prompt)
    for screen, prompt in {
        "guess": guess,
        "tally": roll_and_count,
        "more-dice": computers_dice,
        "branches": down_each_branch,
        "our-dice": no_surprise,
        "example": _example_in_words,
        "method": method,
        "endings": lambda game: every_ending(game)[-1:],
    }.items()
}
WORKED = (
    Worked("The tree", of_two_stages(exact_chance), lambda game: tree(two_stage(game), "counts")),
    EXAMPLE,
)
