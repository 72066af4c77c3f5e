"""Edition 2's results and tables. Their matches are short, as the class's own are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import table
from classroom.figures.tables import table_to_fill
from classroom.lessons.mini_league.edition_1 import (
    points_box,
    points_sum,
    result_givens,
    rolled_result,
)
from classroom.rules.files.reader import varied
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, plural
from classroom.school.league.table import (
    Record,
    Result,
    fair_bonus,
    how_to_score,
    record_of,
    standings,
)
from classroom.school.league.teams import TEAM_NAMES

_ATTEMPTS = 40


def shortest(game: Game) -> Game:
    """Sevens, in rugby: a whole match takes a quarter of an hour by hand."""
    return min((game, *varied(game).values()), key=lambda it: it.match_turns)


def _short(s: QuestionContext) -> tuple[QuestionContext, int]:
    """With the shortest match, and the number of main scores that earns its bonus."""
    game = shortest(s.game)
    return replace(s, game=game), fair_bonus(game)


def _lively(s: QuestionContext, wanted: Callable[[Result], object] = lambda result: True) -> Result:
    return rolled_result(s, lambda it: it[0].score and it[1].score and wanted(it), _ATTEMPTS)


def _one_match(s: QuestionContext, result: Result, bonus_from: int) -> Question:
    names = s.rng.shuffled(TEAM_NAMES[:4])[:2]
    records = [record_of([it], bonus_from) for it in (result, result[::-1])]
    header = ("Team", "Score", capital(plural(s.game.main)), "League points")
    rows = [
        (name, *side, its.points) for name, side, its in zip(names, result, records, strict=True)
    ]
    boxes = (points_box(f"{name}:", its) for name, its in zip(names, records, strict=True))
    return Question(
        "match-points",
        (*result_givens([result]), bonus_from),
        f"{how_to_score(s.game, bonus_from)} Find each team's league points.",
        tuple(boxes),
        tuple(f"{name}: {points_sum(its)}" for name, its in zip(names, records, strict=True)),
        table_to_fill(header, rows, [(0, 2), (1, 2)]),
        "Who won? Who gets a bonus?",
        solved=table_to_fill(header, rows, lit=[(0, 2), (1, 2)]),
    )


def example(s: QuestionContext) -> Question:
    """If the dice allow it, a match in which the loser earns the bonus."""
    s, bonus_from = _short(replace(s, rng=SeededRandom("board")))
    result = rolled_result(
        s, lambda it: it[0].score > it[1].score and it[1].bonus(bonus_from), 5 * _ATTEMPTS
    )
    return _one_match(s, result, bonus_from)


@aimed_at("4S2")
def match_points(s: QuestionContext) -> Question:
    s, bonus_from = _short(s)
    return _one_match(
        s, _lively(s, lambda it: max(it[0].mains, it[1].mains) >= bonus_from), bonus_from
    )


def _cells(name: str, its: Record) -> Sequence[object]:
    return name, its.won, its.drawn, its.lost, its.bonus, its.points


@aimed_at("5S1")
def complete_the_table(s: QuestionContext) -> Question:
    """The first team's row shows the way. Draws are given, as most of them would be 0."""
    (s, bonus_from), names = _short(s), s.rng.shuffled(TEAM_NAMES[:4])[: 3 if s.level == 1 else 4]
    results = {pair: _lively(s) for pair in combinations(range(len(names)), 2)}
    records = [it.record for it in sorted(standings(len(names), results, bonus_from))]
    played = (
        (
            f"{names[one]} v {names[other]}",
            f"{x.score} – {y.score}",
            f"{plural(s.game.main)}: {x.mains} – {y.mains}",
        )
        for (one, other), (x, y) in results.items()
    )
    asked = [(team, column) for team in range(1, len(names)) for column in (0, 3, 4)]
    parts = [
        box
        for name, its in zip(names[1:], records[1:], strict=True)
        for box in (
            number(f"{name}, won:", its.won),
            number(f"{name}, bonus:", its.bonus),
            points_box(f"{name}, points:", its),
        )
    ]
    header, rows = (
        ("Team", "Won", "Drawn", "Lost", "Bonus", "Points"),
        [*map(_cells, names, records)],
    )
    return Question(
        "complete-the-table",
        (*result_givens(results.values()), bonus_from),
        f"Complete the table. {how_to_score(s.game, bonus_from)}",
        tuple(parts),
        tuple(
            f"{name}: {points_sum(its)}" for name, its in zip(names[1:], records[1:], strict=True)
        ),
        table_to_fill(header, rows, asked),
        "Take that team's matches one by one.",
        chart=table(("Match", "Score", ""), played, "Results"),
        solved=table_to_fill(header, rows, lit=asked),
    )
