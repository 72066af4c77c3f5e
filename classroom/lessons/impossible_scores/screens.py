"""Impossible scores: not yet seen is not the same as impossible."""

from dataclasses import replace
from functools import partial

from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.polls import YES_OR_NO
from classroom.exercises.questions.working import plus
from classroom.figures.emblems import counters, squares
from classroom.figures.figures import Picture
from classroom.lessons.impossible_scores.gaps import claim_and_reason, class_targets
from classroom.odds import experiments
from classroom.odds.ways import impossible_scores, possible_scores, scoring_values, ways_to
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    counted,
    listed,
)
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    Rules,
    ScoreHunt,
)
from classroom.script.trials import Trials

_MOST_COUNTERS = 8
_ROWS, _MOST_ACROSS = 6, 10


def _some(scores: list[int], joiner: str = "and") -> str:
    return listed(scores if len(scores) <= 12 else [*scores[:12], "more"], joiner)


def _gaps(game: Game, *, small: bool) -> str:
    top = possible_scores(game)[-1]
    return _some([gap for gap in impossible_scores(game) if (2 * gap <= top) == small]) or "none"


def _never_chosen(game: Game) -> list[str]:
    """A line on the small scores that need a choice which the computer never makes, if any do."""
    reached = possible_scores(game.rewritten(lambda line: replace(line, then=line.then[:1])))
    missing = [it for it in possible_scores(game) if 2 * it <= reached[-1] and it not in reached]
    if not missing:
        return []
    return [f"A team can make {_some(missing, 'or')}, but the computer cannot.{choice_note(game)}"]


def _matches(game: Game, code: str, *, reveal: bool = True) -> Trials:
    answer = [
        f"Small scores that are impossible: {_gaps(game, small=True)}.",
        *_never_chosen(game),
        "Any other gap proves nothing: that score may just not have come up yet.",
    ]
    return Trials(
        code,
        experiments.final_score(game),
        answers=[answer] if reveal else None,
        gaps=impossible_scores(game),
        stops=(100, 1000),
    )


def _values(game: Game) -> Picture:
    return counters(scoring_values(game)[:_MOST_COUNTERS])


def _all_the_ways(game: Game, _code: str) -> Slide:
    answer = [
        f"{score} has {counted(len(sums), 'way')}: {', '.join(sums)}."
        for score in class_targets(game)
        if (sums := [plus(way) for way in ways_to(score, scoring_values(game))])
    ] or ["No small score has three or four ways in this game."]
    return Slide(figures=[_values(game)], answer=answer)


def _proof(game: Game, _code: str) -> Slide:
    """Its rows are as long as the smallest score, so that adding that goes down a column."""
    values = scoring_values(game)
    least, start = values[0], values[:2][-1]
    column = range(start, start + _ROWS * least, least)
    if least > _MOST_ACROSS or start > 3 * least:
        rows = squares(column, column, across=1)
    else:
        rows = squares(range(1, _ROWS * least + 1), column, across=least)
    claim, reason = claim_and_reason(values)
    return Slide(figures=[rows], answer=[f"In a match of any length, {claim}.", reason])


def _one_way(game: Game, _code: str) -> Slide:
    values = scoring_values(game)[:3]
    return Slide(figures=[counters([*values, sum(values)], "+" * (len(values) - 1) + "=")])


def _one_match(game: Game, _code: str) -> Slide:
    turns, top = counted(game.match_turns, game.turn_word), possible_scores(game)[-1]
    return Slide(
        figures=[counters([*scoring_values(game)[-1:] * 4, "…"], "++++")],
        answer=[
            f"In {turns}, the highest score is {top}.",
            f"Large scores below that which are impossible: {_gaps(game, small=False)}.",
        ],
    )


SCREENS: Screens = {
    "warm-up": lambda game, code: Slide(figures=[_values(game)], poll=YES_OR_NO),
    "play": lambda game, code: Rules(game),
    "gaps": partial(_matches, reveal=False),
    "grid": lambda game, code: ScoreHunt(game),
    "matches": _matches,
    "ways": _all_the_ways,
    "proof": _proof,
    "method": _one_way,
    "one-match": _one_match,
    "other-points": picture(counters("???")),
}
BLANKS: Blanks = {
    "targets": lambda game: listed(class_targets(game)) or "a score of your choice",
    "smallest score": lambda game: scoring_values(game)[0],
    "turns in a match": lambda game: counted(game.match_turns, game.turn_word),
}
