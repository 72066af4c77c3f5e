"""The long run: relative frequencies settle on the fractions."""

from fractions import Fraction
from functools import partial

from classroom.exercises.questions.polls import PROBABILITY
from classroom.figures.dice import dice
from classroom.figures.emblems import squares, wandering
from classroom.lessons.the_long_run.runs import board_graph, count_bands
from classroom.odds import experiments
from classroom.odds.distribution import about, percent
from classroom.odds.paths import chance_of
from classroom.odds.procedures import two_dice
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.rules.game import Game, every_throw
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    a,
    counted,
    listed,
    plural,
)
from classroom.script.blanks import Blanks
from classroom.script.common import demonstrate
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    Pool,
    main_pool,
)
from classroom.script.trials import LongRun, Trials

NEIGHBOURS = [throw for throw in every_throw(2) if max(throw) - min(throw) == 1]
_CHANCE = Fraction(len(NEIGHBOURS), 36)
_ROLLS = 60  # for each pair


def _pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    procedure = two_dice(NEIGHBOURS.__contains__)
    return Pool("neighbours", "roll", _ROLLS, _CHANCE, procedure, reveal=reveal)


def _ana_and_ben(game: Game) -> tuple[int, int]:
    """Their main scores in ten turns: far apart, and both ordinary."""
    low, high = ordinary(chance_of(game, game.main), 10)
    return low, max(low, high - 1)


def _anas_scores(game: Game) -> str:
    hers, _ = _ana_and_ben(game)
    return counted(hers, game.main) if hers else f"no {plural(game.main)}"


def _ten_turns_each(game: Game, _code: str) -> Slide:
    ana, ben = (
        SeededRandom("ten turns").shuffled("✓" * hits + "–" * (10 - hits))
        for hits in _ana_and_ben(game)
    )
    return Slide(figures=[squares(["Ana", *ana, "Ben", *ben], ["✓"], across=11)])


def _no_surprise(chance: Fraction) -> str:
    ranges = [(trials, *ordinary(chance, trials)) for trials in (10, 1000, 1_000_000)]
    usual = "; ".join(f"{low:,} to {high:,} in {trials:,}" for trials, low, high in ranges)
    return f"No surprise: {usual}."


def _long_run(_game: Game, code: str) -> LongRun:
    why = f"{len(NEIGHBOURS)} of the 36 outcomes are neighbours, so it settles at {about(_CHANCE)}."
    experiment = experiments.two_dice_event("Neighbours", NEIGHBOURS)
    return LongRun(code, experiment, [why, _no_surprise(_CHANCE)])


def _main_run(game: Game, code: str) -> LongRun:
    chance = chance_of(game, game.main)
    exact = f"The exact chance of {a(game.main)} is {chance}, or {percent(chance)}."
    return LongRun(code, experiments.main_event(game), [exact, _no_surprise(chance)])


def _final_scores(game: Game, code: str) -> Trials:
    score, (_, bands, shares) = team_score(game), count_bands(game)
    low, high = score.middle()
    points = (
        f"The mean score is {about(score.mean, 1)}. "
        f"At least 8 in 10 scores are from {low} to {high}. "
        f"The probability of no points at all is {percent(score.chance(0))}."
    )
    each = (f"{percent(share, 0)} for {band}" for band, share in zip(bands, shares, strict=True))
    mains = f"For each number of {plural(game.main)}, the probability is {listed(each)}."
    both = experiments.final_score(game), experiments.main_events_a_match(game)
    return Trials(code, *both, answers=[[points], [mains]])


def _shorter(game: Game) -> Game:
    return game.lasting(max(1, game.match_turns // 3))


def _draws(game: Game, code: str) -> Trials:
    games = game, _shorter(game)
    usual, short = (
        f"{percent(team_score(it).level)} with {counted(it.match_turns, it.turn_word)}"
        for it in games
    )
    answers = [
        [f"The probability of ending level is {it}."] for it in (usual, f"{usual} and {short}")
    ]
    return Trials(code, *map(experiments.draws, games), answers=answers, stops=(10_000,))


SCREENS: Screens = {
    "warm-up": _ten_turns_each,
    "guess": picture(dice((3, 4), size=60), PROBABILITY),
    "graph": lambda game, code: demonstrate(board_graph(game)),
    "tally": partial(_pool, reveal=False),
    "long-run": _long_run,
    "our-dice": _pool,
    "final-scores": _final_scores,
    "method": lambda game, code: Slide(figures=[wandering()]),
    "shorter": _draws,
    # Release 1.0's notebook has its own words above these, which are about the main score.
    "pool": lambda game, code: main_pool(game),
    "settling": _main_run,
}
BLANKS: Blanks = {
    "ana's scores": _anas_scores,
    "ben's scores": lambda game: _ana_and_ben(game)[1],
    "rolls": lambda game: _ROLLS,
    "a short match": lambda game: counted(_shorter(game).match_turns, game.turn_word),
}
