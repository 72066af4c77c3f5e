"""Lesson 2: not yet seen is not the same as impossible."""

from classroom import experiments
from classroom.odds.ways import impossible_scores
from classroom.rules.game import Game
from classroom.widgets.kit import Panel
from classroom.widgets.lesson import Parts
from classroom.widgets.reveal import posed, revealed, tell
from classroom.widgets.score_grid import ScoreGrid
from classroom.widgets.trials import Trials

_NAME = "impossible-scores"


def _warm_up(game: Game) -> Panel:
    panel = Panel()
    panel.lay_out(posed(_NAME, "warm-up", game))
    return panel


def _matches(game: Game) -> Panel:
    lines = revealed(_NAME, "Impossible", game)
    return Trials(experiments.final_score(game), lines=lines, gaps=impossible_scores(game))


PARTS: Parts = {
    "warm-up": _warm_up,
    "matches": _matches,
    "grid": ScoreGrid,
    "ways": tell(_NAME, "ways", "All the ways"),
    "proof": tell(_NAME, "proof", "The proof"),
    "one-match": tell(_NAME, "one-match", "One match"),
}
