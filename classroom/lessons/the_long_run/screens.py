"""Lesson 5: frequencies settle on the fractions."""

from functools import partial

from classroom import experiments
from classroom.lessons.the_long_run import teaching
from classroom.pictures.emblems import squares, wandering
from classroom.pictures.figures import Picture
from classroom.rules.game import Game
from classroom.rules.luck import Luck
from classroom.widgets.kit import Panel
from classroom.widgets.pool import main_pool
from classroom.widgets.slides import led, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import LongRun, Trials
from classroom.wording.words import roll_and_count


def _ten_turns_each(game: Game) -> Picture:
    ana, ben = (
        Luck("ten turns").shuffled("✓" * hits + "–" * (10 - hits))
        for hits in teaching.ana_and_ben(game)
    )
    return squares(["Ana", *ana, "Ben", *ben], ["✓"], across=11)


def _part_of_a_match(game: Game) -> Picture:
    turns = min(game.match_turns, 24)
    return squares(range(1, turns + 1), range(1, turns // 3 + 1), across=12 if turns > 8 else 8)


def _settling(stage: Stage) -> Panel:
    game = stage.game
    return LongRun(stage, experiments.main_event(game), partial(teaching.SETTLING.lines, game))


def _final_scores(stage: Stage) -> Panel:
    game = stage.game
    return Trials(
        stage,
        experiments.final_score(game),
        experiments.main_events_a_match(game),
        lines=partial(teaching.FINAL_SCORES.lines, game),
    )


SCREENS: Screens = {
    "warm-up": tell(teaching.unfair_dice, draw=_ten_turns_each),
    "tally": led(roll_and_count, main_pool),
    "settling": _settling,
    "final-scores": _final_scores,
    "method": tell(teaching.method, draw=lambda game: wandering()),
    "shorter": tell(teaching.shorter_matches, draw=_part_of_a_match),
    "pool": main_pool,  # release 1.0's notebook has its own words above it
}
