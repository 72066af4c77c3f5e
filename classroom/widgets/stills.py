"""Slides in place of the scoreboard: dice that are already rolled, for the class to score."""

from itertools import accumulate

from classroom.exercises.questions.sample_turns import lively_turns, roll_turns, turn_dice
from classroom.figures.charts import brief_chart, roll_summary
from classroom.figures.figures import table
from classroom.figures.stills import Still
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted

_TURNS = 5
_MOST_PERIODS = 6  # in a box score


def match_stills(game: Game, code: str) -> list[Still]:
    rng = SeededRandom(code, "slides", game.name)
    boxed = game.in_a_row and 1 < game.periods <= _MOST_PERIODS
    return [_some_turns(game, rng), *([_box_score(game, rng)] if boxed else [])]


def _some_turns(game: Game, rng: SeededRandom) -> Still:
    """Each turn's dice, with the lines of the chart that they reach."""
    turns = lively_turns(game, rng, _TURNS, 2)
    header, chart = ("Dice", "Points", "Total"), brief_chart(game)
    dice = [turn_dice(turn) or "Missed" for turn in turns]
    points = [turn.points for turn in turns]
    again = {throw.roll: None for turn in turns for throw in turn.throws[1:]}
    return Still(
        [
            f"One team has had {counted(_TURNS, game.turn_word)}. Score each, and keep the total.",
            *(f"{roll.name}. {roll_summary(game, roll)}" for roll in again),
        ],
        [chart, table(header, ((it, "?", "?") for it in dice))],
        solved=[chart, table(header, zip(dice, points, accumulate(points), strict=True))],
    )


def _box_score(game: Game, rng: SeededRandom) -> Still:
    def by_period() -> list[int]:
        points = [turn.points for turn in roll_turns(game, rng, game.match_turns)]
        return [sum(points[at : at + game.turns]) for at in range(0, len(points), game.turns)]

    header = (capital(game.period_word), *range(1, game.periods + 1), "Total")
    rows = {team: by_period() for team in game.teams}
    return Still(
        ["Here is the box score of a whole match. Find each total."],
        [table(header, ((team, *its, "?") for team, its in rows.items()))],
        solved=[table(header, ((team, *its, sum(its)) for team, its in rows.items()))],
    )
