"""Many rolls of the dice, beside the exact chances. A code repeats them within one installation."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from classroom.odds import paths, scores, simulation
from classroom.odds.distribution import Distribution, Quantity, about
from classroom.public.chances import points_measure, read_event, score_measure
from classroom.public.display import as_typed, axes_or_new
from classroom.rules.files.reader import GameLike, as_game
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, counted, plural

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

Exact = Callable[[], Distribution]


class Trials:
    def __init__(
        self, game: Game, values: NDArray[np.integer], measure: str, trial: str, exact: Exact
    ) -> None:
        """`exact` is a function, so that the exact chances are worked out only if wanted."""
        self.game, self._values = game, values
        self._measure, self._trial, self._exact = measure, trial, exact

    def to_frame(self) -> "DataFrame":
        """A row for each value from 0 to the highest seen: `count`, `frequency` and `exact`."""
        from pandas import DataFrame, RangeIndex

        counts, exact = np.bincount(self._values.ravel()), self._exact()
        columns = {
            "count": counts,
            "frequency": counts / counts.sum(),
            "exact": [exact.chance(value) for value in range(len(counts))],
        }
        return DataFrame(columns, index=RangeIndex(len(counts), name="value"))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Rolled bars against exact marks, on these axes or new ones."""
        from classroom.figures.plots.frequencies import Frequencies

        counts = {value: int(n) for value, n in enumerate(np.bincount(self._values.ravel())) if n}
        quantity = Quantity(as_typed(self._measure), self._trial, self._exact())
        ax = axes_or_new(ax)
        Frequencies(quantity, spaced=True).plot(ax, counts)
        return ax

    def __repr__(self) -> str:
        values = self._values
        mean = Fraction(int(values.sum(dtype=np.int64)), values.size)
        return (
            f"<{counted(len(values), self._trial)} of {self.game.title}. {self._measure}: "
            f"{values.min()} to {values.max()}, with a mean of {about(mean)}>"
        )


class Matches(Trials):
    @property
    def scores(self) -> NDArray[np.integer]:
        """A row for each match and a column for each team, before overtime."""
        return self._values


class Turns(Trials):
    """Simulated turns, which can be counted, indexed and looped over like a list."""

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[int]:
        return map(int, self._values)

    def __getitem__(self, place: int | slice) -> Any:
        return self._values[place].tolist()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self._values, dtype or np.int64)


def simulate(game: GameLike, matches: int, code: str | None = None) -> Matches:
    """Play many matches. Their frame and plot count both teams.

    >>> matches = simulate("rugby", 10_000, code="otter")
    >>> matches.scores.shape, matches.to_frame()["count"][[1, 2, 4]].tolist()
    ((10000, 2), [0, 0, 0])
    """
    rules = as_game(game)
    played = simulation.play_matches(rules, matches, code)
    return Matches(rules, played, score_measure(rules), "match", lambda: scores.team_score(rules))


def simulate_turns(
    game: GameLike, turns: int, code: str | None = None, event: str | None = None
) -> Turns:
    """The points from each of many turns; or with an event, how often each turn scored it.

    >>> simulate_turns("rugby", 3600, event="try").to_frame()["exact"].tolist()
    [Fraction(8, 9), Fraction(1, 9)]
    """
    rules = priced = as_game(game)
    measure = points_measure(rules)
    if event is not None:
        event = read_event(rules, event)
        priced = rules.counting(event)
        measure = f"{capital(plural(event))} in one {rules.turn_word}"
    rolled = simulation.roll_turns(priced, turns, code)
    return Turns(rules, rolled, measure, rules.turn_word, lambda: paths.turn_points(priced))
