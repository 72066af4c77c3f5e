"""What the teacher puts to the class, and the answers that wait for Reveal."""

from dataclasses import replace

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.sample_turns import team_scores
from classroom.exercises.questions.working import plus
from classroom.lessons.impossible_scores.edition_1 import claim_and_reason, class_targets
from classroom.odds.ways import impossible_scores, possible_scores, scoring_values, ways_to
from classroom.rules.files.reader import varied
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted, listed


def words(_game: Game) -> list[str]:
    return [
        "Possible: there is a way to make it.",
        "Impossible: there is no way at all.",
        "Proof: a reason that covers every case.",
    ]


def computers_matches(game: Game) -> list[str]:
    """For a room with no screen."""
    seen = team_scores(game, SeededRandom("plan", "gaps"), 100)
    unseen = listed(score for score in range(1, 41) if score not in seen) or "none"
    return [
        f"In 100 matches with a computer's dice, these totals up to 40 never came: {unseen}.",
        *_never_chosen(game),
    ]


def warm_up(game: Game) -> list[str]:
    return [
        "Is there any total that a team can never have?",
        f"When a team scores, it gets {listed(scoring_values(game), 'or')} points. "
        "It can score many times.",
        "Write down your guess. Keep it for later.",
    ]


def play_for_scores(game: Game) -> list[str]:
    return [f"Play one {game.period_word} in pairs. Cross off each new total on the board."]


def find_the_ways(game: Game) -> list[str]:
    return [
        f"Find all the ways to make {listed(class_targets(game)) or 'a score of your choice'}.",
        "How do you know that you have them all?",
    ]


def when_to_stop(game: Game) -> list[str]:
    return [
        "When can we stop testing?",
        "Suppose a match could go on for ever. We cannot test every score.",
        f"Take a score that you can make, and add {scoring_values(game)[0]}. What do you notice?",
    ]


def a_real_match(game: Game) -> list[str]:
    return [
        "What is a team's highest score?",
        f"In a real match it has only {counted(game.match_turns, game.turn_word)}.",
        "Is every score just below the highest possible?",
    ]


def method(_game: Game) -> list[str]:
    return ["Possible? Give one way.", "Impossible? Give a reason."]


def other_points(game: Game) -> list[str]:
    values = scoring_values(game)
    others = (name for name, it in varied(game).items() if scoring_values(it) != values)
    change = next((f"tick ‘{name}’" for name in others), "choose another game")
    return [
        "What if the points were different?",
        f"Go back to the first screen, and {change}.",
        "Which scores are impossible now?",
    ]


def points_of_your_own(_game: Game) -> list[str]:
    return ["What if the points were different? Choose your own. Which scores are impossible now?"]


def _gaps(game: Game, *, small: bool) -> str:
    top = possible_scores(game)[-1]
    return _some([gap for gap in impossible_scores(game) if (2 * gap <= top) == small]) or "none"


def _some(scores: list[int], joiner: str = "and") -> str:
    return listed(scores if len(scores) <= 12 else [*scores[:12], "more"], joiner)


def _never_chosen(game: Game) -> list[str]:
    """A line on the small scores that need a choice which the computer never makes, if any do."""
    reached = possible_scores(game.rewritten(lambda line: replace(line, then=line.then[:1])))
    missing = [it for it in possible_scores(game) if 2 * it <= reached[-1] and it not in reached]
    if not missing:
        return []
    return [f"A team can make {_some(missing, 'or')}, but the computer cannot.{choice_note(game)}"]


def _impossible(game: Game) -> list[str]:
    return [
        f"Small scores that are impossible: {_gaps(game, small=True)}.",
        *_never_chosen(game),
        "Any other gap proves nothing: that score may just not have come up yet.",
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
    "play": play_for_scores,
    "gaps": computers_matches,
    "ways": find_the_ways,
    "proof": when_to_stop,
    "one-match": a_real_match,
    "method": method,
    "other-points": points_of_your_own,
}
WORKED = (IMPOSSIBLE, ALL_THE_WAYS, PROOF, ONE_MATCH)
