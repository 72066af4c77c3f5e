"""Lesson 2: not yet seen is not the same as impossible."""

from classroom import experiments
from classroom.exercises.sheets.impossible_scores import class_targets
from classroom.odds.ways import impossible_scores, scoring_values
from classroom.rules.game import Game
from classroom.rules.words import counted, listed
from classroom.widgets.kit import Panel, html
from classroom.widgets.lesson import Parts
from classroom.widgets.markup import paragraphs
from classroom.widgets.reveal import revealed, tell
from classroom.widgets.score_grid import ScoreGrid
from classroom.widgets.trials import Trials

_NAME = "impossible-scores"


def _warm_up(game: Game) -> Panel:
    values = listed(scoring_values(game), "or")
    lines = (
        f"When a team scores, it gets {values} points. It can score many times.",
        "Is there any total that a team can never have?",
        "Write down your guess. Keep it for later.",
    )
    panel = Panel()
    panel.lay_out(html(paragraphs(*lines), "posed"))
    return panel


def _matches(game: Game) -> Panel:
    lines = revealed(_NAME, "Impossible", game)
    return Trials(experiments.final_score(game), lines=lines, gaps=impossible_scores(game))


def _ways(game: Game) -> Panel:
    targets = listed(class_targets(game)) or "a score of your choice"
    question = (f"Find all the ways to make {targets}.", "How do you know that you have them all?")
    return tell(_NAME, "All the ways", game, *question)


def _proof(game: Game) -> Panel:
    return tell(
        _NAME,
        "The proof",
        game,
        "Suppose a match could go on for ever. We cannot test every score.",
        f"Take a score that you can make, and add {scoring_values(game)[0]}. What do you notice?",
        "When can we stop testing?",
    )


def _one_match(game: Game) -> Panel:
    return tell(
        _NAME,
        "One match",
        game,
        f"In a real match a team has only {counted(game.match_turns, game.turn_word)}.",
        "What is its highest score? Is every score just below that possible?",
    )


PARTS: Parts = {
    "warm-up": _warm_up,
    "matches": _matches,
    "grid": ScoreGrid,
    "ways": _ways,
    "proof": _proof,
    "one-match": _one_match,
}
