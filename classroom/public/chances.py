"""Exact chances. Where a team has a choice it takes the first, unless a function says otherwise."""

from collections.abc import Sequence
from fractions import Fraction
from numbers import Integral
from typing import TYPE_CHECKING

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.figures.figures import Table, table
from classroom.odds import paths, scores, ways
from classroom.odds.distribution import Distribution, Quantity, about, percent
from classroom.public.display import ShowsTables, as_typed, axes_or_new
from classroom.rules.files.reader import GameLike, as_game
from classroom.rules.game import Game

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

MOST_WAYS = 100_000
_MOST_ROWS = 10
_LONGEST_BOTTOM = 10**6  # of a fraction that is worth reading


class Chances(ShowsTables, Distribution):
    """Each value that can happen, with its chance as a Fraction."""

    def __init__(self, game: Game, measure: str, exact: Distribution) -> None:
        super().__init__(exact)
        self._title, self._measure = game.title, measure

    def to_frame(self) -> "DataFrame":
        """A row for each value: its `exact` chance, and that `chance` as a decimal."""
        from pandas import DataFrame, Index

        exact = list(self.values())
        index = Index(list(self), name="value")
        return DataFrame({"exact": exact, "chance": [*map(float, exact)]}, index=index)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A bar for each chance, on these axes or new ones."""
        from classroom.figures.plots.frequencies import plot_chances

        ax = axes_or_new(ax)
        plot_chances(ax, Quantity(as_typed(self._measure), "", self), as_typed(self._title))
        return ax

    def _shown(self) -> Sequence[str | Table]:
        likeliest = sorted(sorted(self, key=self._weights.__getitem__, reverse=True)[:_MOST_ROWS])
        header = ["Value", "Chance"]
        if all(self[value].denominator < _LONGEST_BOTTOM for value in likeliest):
            header.append("Exactly")
        rows = [(value, percent(self[value]), self[value])[: len(header)] for value in likeliest]
        exactly = f"{self.mean}, or " if 1 < self.mean.denominator < _LONGEST_BOTTOM else ""
        summary = f"The mean is {exactly}{about(self.mean)}."
        if len(self) > _MOST_ROWS:
            span = f"{len(self):,} values, from {min(self)} to {max(self)}"
            summary = f"These are the {_MOST_ROWS} likeliest of {span}. {summary}"
        return [table(header, rows, f"{self._title}. {self._measure}"), summary]


def read_event(game: Game, event: object) -> str:
    """One of the game's scores, however it is spaced or capitalised."""

    def plain(name: object) -> list[str]:
        return str(name).casefold().replace("_", " ").replace("-", " ").split()

    alike = [name for name in game.points if plain(name) == plain(event)]
    if not alike:
        others = nearest(str(event), game.points)
        raise ClassroomError(f"{game.name} has no score called {quoted(event)}. {others}")
    return str(event) if event in alike else alike[0]


def points_measure(game: Game) -> str:
    return f"Points from one {game.turn_word}"


def score_measure(game: Game) -> str:
    return "A team's final score" + (", before overtime" if game.overtime else "")


def chance_of(game: GameLike, event: str | None = None) -> Fraction:
    """The chance that one turn scores this event. With no event, the game's main score.

    >>> chance_of("rugby", "try"), chance_of("football")
    (Fraction(1, 9), Fraction(1, 6))
    """
    rules = as_game(game)
    return paths.chance_of(rules, rules.main if event is None else read_event(rules, event))


def turn_points(game: GameLike) -> Chances:
    """The chance of each number of points from one turn that is played.

    >>> turn_points("rugby")[7]
    Fraction(2, 27)
    """
    rules = as_game(game)
    return Chances(rules, points_measure(rules), paths.turn_points(rules))


def team_score(game: GameLike) -> Chances:
    """The chance of each final score for one team, before overtime.

    >>> team_score("rugby").mean
    Fraction(188, 9)
    """
    rules = as_game(game)
    return Chances(rules, score_measure(rules), scores.team_score(rules))


def impossible_scores(game: GameLike) -> list[int]:
    """The scores below the highest that a team cannot end on, whatever it chooses.

    >>> impossible_scores("rugby")
    [1, 2, 4, 163, 165, 167]
    """
    return ways.impossible_scores(as_game(game))


def ways_to(game: GameLike, score: int) -> list[tuple[int, ...]]:
    """Each way to a score within one match, whatever the team chooses. Order does not count.

    >>> ways_to("rugby", 15)
    [(7, 5, 3), (5, 5, 5), (3, 3, 3, 3, 3)]
    """
    rules = as_game(game)
    if isinstance(score, bool) or not isinstance(score, Integral):
        raise ClassroomError(f"{quoted(score)} is not a score. Give a whole number, such as 15.")
    if score not in ways.possible_scores(rules):
        return []
    values = ways.scoring_values(rules)
    if ways.count_ways(values, int(score))[-1] > MOST_WAYS:
        raise ClassroomError(
            f"There are over {MOST_WAYS:,} ways to make {score}. Try a lower score."
        )
    return [way for way in ways.ways_to(int(score), values) if ways.fits_in_match(rules, way)]
