"""What the teacher puts to the class, and the answers that wait for Reveal."""

from fractions import Fraction
from itertools import accumulate

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.sample_turns import team_scores
from classroom.lessons.the_long_run.edition_1 import count_bands
from classroom.lessons.the_long_run.runs import board_graph
from classroom.odds.distribution import about, decimal_text, percent
from classroom.odds.paths import chance_of
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.rules.game import Game, every_throw
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, listed, plural

NEIGHBOURS = [throw for throw in every_throw(2) if max(throw) - min(throw) == 1]
NEIGHBOURLY = Fraction(len(NEIGHBOURS), 36)
ROLLS = 60  # for each pair
_MARKS = (10, 30, 100, 300, 1000, 3000)


def ana_and_ben(game: Game) -> tuple[int, int]:
    """Their main scores in ten turns: far apart, and both ordinary."""
    low, high = ordinary(chance_of(game, game.main), 10)
    return low, max(low, high - 1)


def unfair_dice(game: Game) -> list[str]:
    ana, ben = ana_and_ben(game)
    hers = counted(ana, game.main) if ana else f"no {plural(game.main)}"
    return [
        "Is either of them using unfair dice?",
        f"Ana gets {hers} in {counted(10, game.turn_word)}. Ben gets {ben}.",
    ]


def words(_game: Game) -> list[str]:
    return [
        "Trial: one go at an experiment.",
        "Relative frequency: the successes, divided by the trials.",
        "Expected number: the probability, times the trials.",
    ]


def guess(_game: Game) -> list[str]:
    return [
        "How often are two dice neighbours?",
        "Neighbours are just 1 apart, such as 3 and 4. Guess a decimal.",
    ]


def roll_and_plot(_game: Game) -> list[str]:
    return [
        f"Roll two dice {ROLLS} times. After every 10, plot the relative frequency of neighbours."
    ]


def computers_run(_game: Game) -> list[str]:
    """For a room with no screen."""

    def run(name: str) -> str:
        rng = SeededRandom("plan", "neighbours", name)
        hits = list(accumulate(rng.dice(2) in NEIGHBOURS for _ in range(_MARKS[-1])))
        return f"{name}: {', '.join(decimal_text(Fraction(hits[n - 1], n), 2) for n in _MARKS)}."

    marks = listed(f"{n:,}" for n in _MARKS)
    return [
        f"A computer's relative frequencies, after {marks} rolls.",
        *map(run, ("Run A", "Run B", "Run C")),
    ]


def no_surprise(_game: Game) -> list[str]:
    return [no_surprise_for_pairs(NEIGHBOURLY, ROLLS)]


def computers_scores(game: Game) -> list[str]:
    scores = team_scores(game, SeededRandom("plan", "final scores"), 20)
    return [f"A computer's dice gave these final scores: {listed(sorted(scores))}."]


def method(_game: Game) -> list[str]:
    return [
        "What did happen, and what do we expect?",
        "Divide, to find a relative frequency.",
        "Multiply, to find an expected number.",
    ]


def shorter(game: Game) -> Game:
    return game.lasting(max(1, game.match_turns // 3))


def more_draws(game: Game) -> list[str]:
    turns = counted(shorter(game).match_turns, game.turn_word)
    return [f"Would the scores end level more often with only {turns} each?"]


def _draws(game: Game) -> list[str]:
    chances = (
        f"{percent(team_score(it).level)} with {counted(it.match_turns, it.turn_word)}"
        for it in (game, shorter(game))
    )
    return [f"The probability of ending level is {listed(chances)}."]


def _neighbours(_game: Game) -> list[str]:
    ranges = [(rolls, *ordinary(NEIGHBOURLY, rolls)) for rolls in (10, 1000, 1_000_000)]
    usual = "; ".join(f"{low:,} to {high:,} in {rolls:,}" for rolls, low, high in ranges)
    return [
        f"{len(NEIGHBOURS)} of the 36 outcomes are neighbours, "
        f"so it settles at {about(NEIGHBOURLY)}.",
        f"No surprise: {usual}.",
    ]


def main_settling(game: Game) -> list[str]:
    """For release 1.0's notebook, whose experiment is the main score."""
    value = chance_of(game, game.main)
    ranges = [(turns, *ordinary(value, turns)) for turns in (10, 1000, 1_000_000)]
    usual = "; ".join(f"{low:,} to {high:,} in {turns:,}" for turns, low, high in ranges)
    return [
        f"The exact chance of {a(game.main)} is {value}, or {percent(value)}.",
        f"No surprise: {usual}.",
    ]


def about_scores(game: Game) -> list[str]:
    score = team_score(game)
    low, high = score.middle()
    return [
        f"The mean score is {about(score.mean, 1)}. "
        f"At least 8 in 10 scores are from {low} to {high}. "
        f"The probability of no points at all is {percent(score.chance(0))}."
    ]


def about_main_scores(game: Game) -> list[str]:
    _, bands, shares = count_bands(game)
    each = (f"{band}: {percent(share, 0)}" for band, share in zip(bands, shares, strict=True))
    return [f"The probability of each number of {plural(game.main)}. {'; '.join(each)}."]


SETTLING = Worked("Settling down", _neighbours)
DRAWS = Worked("Shorter matches", _draws)
FINAL_SCORES = Worked("Final scores", lambda game: [*about_scores(game), *about_main_scores(game)])

PROMPTS = {
    "warm-up": unfair_dice,
    "guess": guess,
    "graph": lambda game: ["Show how to plot a run, with the one under Answers."],
    "tally": roll_and_plot,
    "long-run": computers_run,
    "our-dice": no_surprise,
    "final-scores": computers_scores,
    "method": method,
    "shorter": more_draws,
}
WORKED = (
    Worked(
        "A run, plotted",
        lambda game: board_graph(game).working,
        lambda game: board_graph(game).solved,
    ),
    SETTLING,
    FINAL_SCORES,
    DRAWS,
)
