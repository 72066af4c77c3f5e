"""The choice in the class's own game, its last roll, and sudden death."""

from fractions import Fraction

from classroom.exercises.questions.working import equals, plus
from classroom.odds.distribution import Distribution
from classroom.rules.game import Game, Outcome


def choice_line(game: Game) -> Outcome | None:
    """Return the first line of the chart that gives a team a choice."""
    return next((line for roll in game.rolls for line in roll.outcomes if len(line.then) > 1), None)


def mean_working(points: Distribution) -> str:
    return equals(plus(f"{value} × {points[value]}" for value in points if value), points.mean)


def last_roll_wins(game: Game, points: Distribution, behind: int) -> tuple[Fraction, str]:
    """Return the chance of winning with the very last roll, and its working."""
    ahead, level = points.between(behind + 1, max(points)), points.chance(behind)
    if not game.overtime or not level:
        return ahead, f"the chance of going ahead is {ahead}" if ahead else "it cannot win"
    wins = ahead + level / 2
    return wins, f"ahead {ahead} of the time and level {level}, so {ahead} + {level} × 1/2 = {wins}"


def if_level(game: Game) -> str:
    return (
        "If it ends level, each team has an even chance in overtime."
        if game.overtime
        else "A draw is not a win."
    )


def first_wins(scores: Fraction) -> Fraction:
    """Return the chance that the first team wins sudden death, if each go scores this often."""
    return scores / (1 - (1 - scores) ** 2)


def sudden_death_working(scores: Fraction) -> tuple[str, ...]:
    second = (1 - scores) * scores
    return (
        f"In one round the first team wins {scores} of the time, and the second "
        f"{1 - scores} × {scores} = {second}.",
        "If both miss, it all starts again. So the first team's share is "
        f"{scores} ÷ ({scores} + {second}) = {first_wins(scores)}.",
    )
