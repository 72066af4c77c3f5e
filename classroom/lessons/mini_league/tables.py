"""Questions on results, league points and tables."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from classroom.exercises.questions.boxes import aimed_at, number, why
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.sample_turns import lively_turns
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.figures.tables import table_to_fill
from classroom.rules.files.reader import varied
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted, plural
from classroom.school.league.table import (
    BONUS,
    DRAW,
    WIN,
    Record,
    Result,
    Side,
    fair_bonus,
    how_to_score,
    record_of,
    signed,
    standings,
)
from classroom.school.league.teams import TEAM_NAMES

_ATTEMPTS = 40


def shortest(game: Game) -> Game:
    """Return the variation with the fewest turns, such as sevens. Whole matches take too long."""
    return min((game, *varied(game).values()), key=lambda it: it.match_turns)


def _short(s: QuestionContext) -> tuple[QuestionContext, int]:
    """Return the context with the shortest game, and how many main scores earn its bonus."""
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
        givens=(*result_givens([result]), bonus_from),
        text=f"{how_to_score(s.game, bonus_from)} Find each team's league points.",
        parts=tuple(boxes),
        working=tuple(
            f"{name}: {points_sum(its)}" for name, its in zip(names, records, strict=True)
        ),
        figure=table_to_fill(header, rows, [(0, 2), (1, 2)]),
        hint="Who won? Who gets a bonus?",
        solved=table_to_fill(header, rows, lit=[(0, 2), (1, 2)]),
    )


def example(s: QuestionContext) -> Question:
    """Work through a match in which the loser earns the bonus, if the dice allow one."""
    s, bonus_from = _short(replace(s, rng=SeededRandom(s.code)))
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
    """Ask for a league table. The first row is given, and so are the draws, as most are 0."""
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
    header = ("Team", "Won", "Drawn", "Lost", "Bonus", "Points")
    rows = [*map(_cells, names, records)]
    return Question(
        "complete-the-table",
        givens=(*result_givens(results.values()), bonus_from),
        text=f"Complete the table. {how_to_score(s.game, bonus_from)}",
        parts=tuple(parts),
        working=tuple(
            f"{name}: {points_sum(its)}" for name, its in zip(names[1:], records[1:], strict=True)
        ),
        figure=table_to_fill(header, rows, asked),
        hint="Take that team's matches one by one.",
        chart=table(("Match", "Score", ""), played, "Results"),
        solved=table_to_fill(header, rows, lit=asked),
    )


def rolled_side(s: QuestionContext) -> Side:
    turns = lively_turns(s.game, s.rng, s.game.match_turns, 0)
    return Side(sum(turn.points for turn in turns), sum(turn.count(s.game.main) for turn in turns))


def rolled_result(
    s: QuestionContext, wanted: Callable[[Result], object] = lambda result: True, attempts: int = 8
) -> Result:
    """Roll matches until one is `wanted`, and return it. If none is, return the last."""
    fits = []
    for _ in range(attempts):
        result = rolled_side(s), rolled_side(s)
        if not s.game.overtime or result[0].score != result[1].score:
            fits.append(result)
            if wanted(result):
                break
    if not fits:
        raise UnsuitedError("These rules nearly always need overtime, so no results are shown.")
    return fits[-1]


def result_givens(results: Iterable[Result]) -> tuple[str, ...]:
    return tuple(f"{side.score}:{side.mains}" for result in results for side in result)


def points_box(label: str, record: Record) -> Number:
    mistakes = []
    if record.bonus:
        hint = "Bonus points count too. Is there one to add?"
        mistakes.append(Mistake(record.points - record.bonus, "Left out the bonus", hint))
    if record.drawn:
        without = record.points - DRAW * record.drawn
        mistakes.append(Mistake(without, "Gave nothing for a draw", "A draw earns too."))
    if record.scored > (WIN + BONUS) * record.played:
        hint = "That is what they scored. League points come from the result and the bonus."
        mistakes.append(Mistake(record.scored, "Gave the score, not league points", hint))
    if record.won > 1:
        once = record.points - (WIN - 1) * record.won
        mistakes.append(Mistake(once, "Counted each win as 1", "What is each win worth?"))
    return number(label, record.points, *mistakes, between="Add the wins, draws, then the bonus.")


def points_sum(record: Record) -> str:
    results = ((WIN, record.won, "win"), (DRAW, record.drawn, "draw"))
    terms = [f"{worth * n} for {counted(n, word)}" for worth, n, word in results if n]
    bonus = f" + {record.bonus} bonus" if record.bonus else ""
    return f"{plus(terms or ['0 for losing'])}{bonus} = {record.points}."


def difference(s: QuestionContext) -> Question:
    results = [rolled_result(s) for _ in range(3)]
    record = record_of(results)
    rows = [
        ("Otters scored", *(own.score for own, _ in results)),
        ("Scored against them", *(other.score for _, other in results)),
    ]
    swapped = Mistake(
        -record.difference, "Subtracted the wrong way", "Start with their own points."
    )
    return Question(
        "difference",
        givens=result_givens(results),
        text="Points difference is points scored minus points against. It can be negative.",
        parts=(number("Points difference for the Otters:", record.difference, swapped),),
        working=(
            f"For: {plus(rows[0][1:])} = {record.scored}.",
            f"Against: {plus(rows[1][1:])} = {record.conceded}.",
            f"{record.scored} − {record.conceded} = {signed(record.difference)}.",
        ),
        figure=table(("Match", 1, 2, 3), rows),
    )


def why_luck(s: QuestionContext) -> Question:
    if s.level == 3:
        return why(
            "why-real-league",
            text="A real team tops a league of 6. "
            "How could you find out if it is better, or was lucky?",
            full="Compare its lead with those in many simulated leagues of equal teams, "
            "or play many more matches and see if it stays ahead. "
            "Says why: luck evens out, and skill does not.",
            partial="Says to play more, without saying how that tells luck from skill.",
        )
    return why(
        "why-luck",
        text="The Hawks win the dice league. Mo says they must be the best at rolling. "
        "Is Mo right?",
        full="No. All teams have the same dice and chances, and someone has to come top by luck. "
        "Another league could well have another winner.",
        partial="Says that it was luck, without saying that the teams have the same chances.",
    )
