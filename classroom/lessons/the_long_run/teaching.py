"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.lessons.the_long_run.questions import count_bands
from classroom.odds.distribution import about, percent
from classroom.odds.paths import chance_of
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.rules.game import Game
from classroom.wording.words import a, listed, plural


def _settling(game: Game) -> list[str]:
    value = chance_of(game, game.main)
    ranges = [(turns, *ordinary(value, turns)) for turns in (10, 1000, 1_000_000)]
    usual = "; ".join(f"{low:,} to {high:,} in {turns:,}" for turns, low, high in ranges)
    return [
        f"The exact chance of {a(game.main)} is {value}, or {percent(value)}.",
        f"No surprise: {usual}.",
    ]


def _final_scores(game: Game) -> list[str]:
    score, (_, bands, shares) = team_score(game), count_bands(game)
    low, high = score.middle()
    return [
        f"The mean is {about(score.mean, 1)}. At least 8 in 10 scores are from {low} to {high}. "
        f"Scores level: {percent(score.level)}. No points at all: {percent(score.chance(0))}.",
        f"{listed(bands)} {plural(game.main)}: {', '.join(percent(it, 0) for it in shares)}.",
    ]


SETTLING = Worked("Settling down", _settling)
FINAL_SCORES = Worked("Final scores", _final_scores)

WORKED = (SETTLING, FINAL_SCORES)
