"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.targets import targets
from classroom.exercises.questions.totals import ways_of
from classroom.exercises.questions.working import plus
from classroom.lessons.design_a_game.edition_1 import RIVALS
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted, listed, plural

PAIRS_TARGET = 1  # the class hits the first target together, in the editor


def words(_game: Game) -> list[str]:
    return [
        "Theoretical probability: found by counting outcomes.",
        "Experimental probability: the relative frequency in a test.",
    ]


def race(_game: Game) -> list[str]:
    """For a room with no screen."""
    rng = SeededRandom("plan", "race")
    rolled = [sum(rng.dice(2)) for _ in range(360)]
    counts = (f"{name} {sum(it in totals for it in rolled)}" for name, totals in RIVALS.items())
    rules = (f"{name} scores on {listed(totals, 'or')}." for name, totals in RIVALS.items())
    return [*rules, f"After the vote: in 360 rolls, a computer's dice gave {listed(counts)}."]


def first_target(game: Game) -> list[str]:
    return [f"Change our game's chart, so that it gives {targets(game)[0].text.lower()}."]


def harder_targets(game: Game) -> list[str]:
    return [f"{target.text}." for target in targets(game)[PAIRS_TARGET + 1 :]]


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(targets(game)[PAIRS_TARGET].value, 36)]


def brief(game: Game) -> list[str]:
    turns, mains = counted(36, game.turn_word), plural(game.main)
    return [
        f"Design a chart that gives {targets(game)[PAIRS_TARGET].text.lower()}.",
        "Use two dice. Find a chart that no other pair will have.",
        f"Predict: how many {mains} in {turns}?",
        "Swap charts with another pair. Check theirs on the grid.",
        f"Roll {turns} on their chart. Count the {mains}.",
    ]


def method(_game: Game) -> list[str]:
    return [
        "Count outcomes, not totals.",
        "There is often more than one right chart.",
        "Finished? Design a game of your own, and play it.",
    ]


def _who_scores_more(_game: Game) -> list[str]:
    return [
        f"{name}: {plus(ways_of([total]) for total in totals)} = {ways_of(totals)} outcomes, "
        f"so the probability is {ways_of(totals)}/36."
        for name, totals in RIVALS.items()
    ]


def _plans(game: Game) -> list[str]:
    return [f"{target.text}. {capital(str(target.plan))}." for target in targets(game)]


WHO_SCORES_MORE = Worked("Who scores more often", _who_scores_more)

PROMPTS = {
    "race": race,
    "editor": first_target,
    "brief": brief,
    "pool": no_surprise,
    "targets": harder_targets,
    "method": method,
}
WORKED = (WHO_SCORES_MORE, Worked("One way to hit each target", _plans))
