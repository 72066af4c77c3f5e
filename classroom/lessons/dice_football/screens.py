"""Dice football: a box score, and the chance of at least one."""

from collections.abc import Sequence
from functools import partial

from classroom.exercises.questions.chart_chances import event_working
from classroom.exercises.questions.polls import PERCENTAGE
from classroom.figures.charts import chart_for
from classroom.figures.emblems import fork, squares
from classroom.figures.figures import Picture
from classroom.lessons.dice_football.sets import (
    LARGEST_DENOMINATOR,
    at_least_one,
    at_least_one_in,
    other_event,
    run_length,
)
from classroom.odds import experiments
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.procedures import scoring
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    a,
    counted,
    listed,
    spoken,
)
from classroom.script.blanks import Blanks
from classroom.script.dice_grid import DiceGrid
from classroom.script.screens import (
    Screens,
    Slide,
)
from classroom.script.tools import (
    ClassMatch,
    Pool,
)
from classroom.script.trials import Trials

_SETS = 8  # for each pair


def _events(game: Game) -> list[str]:
    return [event for event in (game.main, other_event(game)) if event]


def _set(game: Game) -> str:
    return counted(run_length(game), game.turn_word)


def _blank_set(game: Game) -> Picture:
    return squares("?" * run_length(game), "?")


def _pool(game: Game, _code: str, *, reveal: bool = True) -> Pool:
    what = f"sets with {a(game.main)}"
    procedure = scoring(game, run_length(game))
    return Pool(what, "set", _SETS, at_least_one(game), procedure, game=game, reveal=reveal)


def _rows_to_shade(game: Game) -> list[str]:
    """The first lines of the chart that can score."""
    roll = game.opening
    return [it.name for it in roll.outcomes if (it.scores or it.then) and roll.dice == 2][:2]


def _chances(game: Game, _code: str) -> Slide:
    answer = [event_working(game, it) for it in _events(game)]
    return Slide(figures=[chart_for(game, *_events(game))], answer=answer)


def _working(game: Game) -> Sequence[str]:
    chance, turn = at_least_one(game), game.turn_word
    if game.has_cards:
        return [
            f"One {turn} can cost the next, so they are not independent. We cannot just multiply.",
            f"A computer can follow every route. It finds {percent(chance)}.",
        ]
    if chance.denominator > LARGEST_DENOMINATOR:
        misses = " × ".join([str(1 - chance_of(game, game.main))] * run_length(game))
        return [f"None: {misses}, or {percent(1 - chance)}.", f"At least one: {percent(chance)}."]
    return at_least_one_in(game, run_length(game)).working


def _none_or_some(game: Game, _code: str) -> Slide:
    return Slide(figures=[fork(_set(game), ("None", "At least one"), ["None"])])


def _how_many(game: Game, code: str) -> Trials:
    experiment = experiments.main_events_in(game, run_length(game))
    none, one = experiment.exact.chance(0), experiment.exact.chance(1)
    verdict = f"{'None' if none > one else 'Exactly one'} is more likely."
    answer = f"None: {percent(none)}. Exactly one: {percent(one)}. "
    answer += "They are equally likely." if none == one else verdict
    return Trials(code, experiment, answers=[[answer]])


def _when(game: Game) -> str:
    if run_length(game) == game.turns:
        return f"It has {_set(game)} in {a(game.period_word)}"
    return f"Watch it for {_set(game)}"


def _sets(game: Game) -> str:
    whole = _SETS * run_length(game) == 2 * game.match_turns
    return f"{_SETS} sets of {_set(game)}" + (": that is one match" if whole else "")


SCREENS: Screens = {
    "guess": lambda game, code: Slide(figures=[_blank_set(game)], poll=PERCENTAGE),
    "match": lambda game, code: ClassMatch(game, code, turns=2 * game.turns),
    "tally": partial(_pool, reveal=False),
    "grid": lambda game, code: DiceGrid(game, clicked=_rows_to_shade(game)),
    "chances": _chances,
    "at-least-one": lambda game, code: Slide(figures=[_blank_set(game)], answer=_working(game)),
    "pool": _pool,
    "method": _none_or_some,
    "how-many": _how_many,
    "experiment": _how_many,  # its name in release 1.0's notebook
}
BLANKS: Blanks = {
    "one set": _set,
    "sets to play": _sets,
    "how long it has": _when,
    "scores to find": lambda game: listed(f"P({spoken(it)})" for it in _events(game)),
    "chance in one turn": lambda game: chance_of(game, game.main),
    "rows to shade": lambda game: ", then ".join(_rows_to_shade(game)),
}
