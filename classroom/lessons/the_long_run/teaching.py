"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.lessons.the_long_run.questions import count_bands
from classroom.odds.distribution import about, percent
from classroom.odds.paths import chance_of
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.rules.game import Game
from classroom.rulesfile.reader import varied
from classroom.wording.words import a, counted, listed, plural, roll_and_count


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


def method(_game: Game) -> list[str]:
    return [
        "What did happen, and what do we expect?",
        "Relative frequency is what did happen, out of all the trials.",
        "Expected number is the chance, times the number of trials.",
    ]


def shorter_matches(game: Game) -> list[str]:
    lengths = {it.match_turns: name for name, it in varied(game).items()}
    shortest = min(lengths, default=game.match_turns)
    return [
        "What if a match were much shorter?",
        "Predict what happens to the mean score, and to the chance of a draw.",
        f"To test it, go back to the first screen and tick ‘{lengths[shortest]}’."
        if shortest < game.match_turns
        else f"Think of a match with just one {game.turn_word} each.",
    ]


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

PROMPTS = {
    "warm-up": unfair_dice,
    "tally": roll_and_count,
    "method": method,
    "shorter": shorter_matches,
}
WORKED = (SETTLING, FINAL_SCORES)
