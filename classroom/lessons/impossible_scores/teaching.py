"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import plus
from classroom.lessons.impossible_scores.questions import claim_and_reason, class_targets
from classroom.odds.ways import impossible_scores, possible_scores, scoring_values, ways_to
from classroom.rules.game import Game
from classroom.wording.words import counted, listed


def warm_up(game: Game) -> list[str]:
    return [
        f"When a team scores, it gets {listed(scoring_values(game), 'or')} points. "
        "It can score many times.",
        "Is there any total that a team can never have?",
        "Write down your guess. Keep it for later.",
    ]


def find_the_ways(game: Game) -> list[str]:
    return [
        f"Find all the ways to make {listed(class_targets(game)) or 'a score of your choice'}.",
        "How do you know that you have them all?",
    ]


def when_to_stop(game: Game) -> list[str]:
    return [
        "Suppose a match could go on for ever. We cannot test every score.",
        f"Take a score that you can make, and add {scoring_values(game)[0]}. What do you notice?",
        "When can we stop testing?",
    ]


def a_real_match(game: Game) -> list[str]:
    return [
        f"In a real match a team has only {counted(game.match_turns, game.turn_word)}.",
        "What is its highest score? Is every score just below that possible?",
    ]


def _gaps(game: Game, *, small: bool) -> str:
    top = possible_scores(game)[-1]
    gaps = [gap for gap in impossible_scores(game) if (2 * gap <= top) == small]
    return listed(gaps if len(gaps) <= 12 else [*gaps[:12], "more"]) or "none"


def _impossible(game: Game) -> list[str]:
    return [
        f"Small scores that are impossible: {_gaps(game, small=True)}.",
        "A gap in the plot proves nothing: that score may just not have come up yet.",
    ]


def _all_the_ways(game: Game) -> list[str]:
    return [
        f"{score} has {counted(len(sums), 'way')}: {', '.join(sums)}."
        for score in class_targets(game)
        if (sums := [plus(way) for way in ways_to(score, scoring_values(game))])
    ] or ["No small score has three or four ways in this game."]


def _proof(game: Game) -> list[str]:
    claim, reason = claim_and_reason(scoring_values(game))
    return [f"In a match of any length, {claim}.", reason]


def _one_match(game: Game) -> list[str]:
    top = possible_scores(game)[-1]
    return [
        f"In {counted(game.match_turns, game.turn_word)}, the highest score is {top}.",
        f"Large scores below that which are impossible: {_gaps(game, small=False)}.",
    ]


IMPOSSIBLE = Worked("Impossible", _impossible)
ALL_THE_WAYS = Worked("All the ways", _all_the_ways)
PROOF = Worked("The proof", _proof)
ONE_MATCH = Worked("One match", _one_match)

PROMPTS = {
    "warm-up": warm_up,
    "ways": find_the_ways,
    "proof": when_to_stop,
    "one-match": a_real_match,
}
WORKED = (IMPOSSIBLE, ALL_THE_WAYS, PROOF, ONE_MATCH)
