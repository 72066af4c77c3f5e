"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from fractions import Fraction
from functools import partial
from math import lcm

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import chance, number, why
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import equals, plus
from classroom.figures.figures import table
from classroom.lessons.go_for_two.choices import position
from classroom.lessons.go_for_two.own_game import (
    choice_line,
    first_wins,
    if_level,
    last_roll_wins,
    mean_working,
    sudden_death_working,
)
from classroom.odds.distribution import Distribution
from classroom.odds.paths import paths, turn_points
from classroom.rules.game import Game, Outcome, Roll
from classroom.rules.wording.words import a, capital


def _choice(game: Game) -> tuple[Outcome, tuple[Roll, ...]]:
    line = choice_line(game)
    if line is None:
        raise UnsuitedError("These rules give a team no choice, so those questions are left out.")
    rolls = line.then[:2]
    further = (later for roll in rolls for one in roll.with_follow_ups() for later in one.outcomes)
    if any(len(later.then) > 1 for later in further):
        raise UnsuitedError("One choice leads to another, so the questions on it are left out.")
    return line, rolls


def _better(label: str, rolls: tuple[Roll, ...], values: list[Fraction], hint: str) -> Choose:
    right = 2 if values[0] == values[1] else values.index(max(values))
    return Choose(label, (*(roll.name for roll in rolls), "They are equal"), right, hint)


def success(s: QuestionContext) -> Question:
    line, rolls = _choice(s.game)
    values = [turn_points(s.game, roll).at_least(1) for roll in rolls]
    sums = (plus(it.working for it in paths(roll) if it.points(s.game)) for roll in rolls)
    return Question(
        "choice-scores",
        givens=tuple(roll.key for roll in rolls),
        text=f"After ‘{line.name}’ a team has a choice. Find the chance that each choice scores.",
        parts=tuple(chance(f"{roll.name}:", v) for roll, v in zip(rolls, values, strict=True)),
        working=tuple(
            f"{roll.name}: {equals(routes, value)}."
            for roll, routes, value in zip(rolls, sums, values, strict=True)
        ),
        hint="Count the ways that score, out of all the ways the dice can fall.",
    )


def over_a_season(s: QuestionContext) -> Question:
    """Ask for a season's total, which prepares for expected points as a total shared out."""
    line, rolls = _choice(s.game)
    means = [turn_points(s.game, roll).mean for roll in rolls]
    goes = lcm(*(mean.denominator for mean in means)) * s.rng.pick(range(4, 21))
    text = (
        f"In a season a team rolls ‘{line.name}’ {goes:,} times, and always makes the same "
        "choice. How many points should it expect that choice to add?"
    )
    parts = tuple(number(f"{r.name}:", mean * goes) for r, mean in zip(rolls, means, strict=True))
    working = tuple(
        f"{roll.name}: "
        + plus(f"{goes} × {p} × {n}" for n, p in turn_points(s.game, roll).items() if n)
        + f" = {mean * goes}."
        for roll, mean in zip(rolls, means, strict=True)
    )
    hint = "How many of them should score? What is each one worth?"
    return Question(
        "choice-totals", givens=(goes,), text=text, parts=parts, working=working, hint=hint
    )


def expected_points(s: QuestionContext) -> Question:
    line, rolls = _choice(s.game)
    points = [turn_points(s.game, roll) for roll in rolls]
    hint = "Multiply what it is worth by its chance."
    text = (
        f"Find the expected points for each choice after ‘{line.name}’: its mean in the long run. "
        "Count only the points that the choice adds."
    )
    if s.level == 1:
        text += f" {hint}"
    return Question(
        "choice-means",
        givens=tuple(roll.key for roll in rolls),
        text=text,
        parts=tuple(
            number(
                f"{roll.name}:",
                one.mean,
                Mistake(one.at_least(1), "Gave the chance, not the points", hint),
                Mistake(max(one), "Gave the points, not their mean", hint),
            )
            for roll, one in zip(rolls, points, strict=True)
        ),
        working=tuple(f"{r.name}: {mean_working(p)}." for r, p in zip(rolls, points, strict=True)),
        hint=hint,
    )


def turn_mean(s: QuestionContext) -> Question:
    game, points = s.game, turn_points(s.game)
    if len(points) > 6:
        raise UnsuitedError("There are too many different scores to find their mean by hand.")
    hint = "Multiply each score by its chance, then add."
    plain = Mistake(Fraction(sum(points), len(points)), "Ignored the frequencies", hint)
    return Question(
        "turn-mean",
        text=f"The table shows how one whole {game.turn_word} can end.{choice_note(game)}",
        parts=(number(f"Expected points for one {game.turn_word}:", points.mean, plain),),
        working=(f"{mean_working(points)}.",),
        figure=table(("Points", *points), [("Chance", *points.values())]),
        hint=hint,
    )


def _winning(label: str, game: Game, points: Distribution, behind: int) -> Number:
    level = Mistake(points.at_least(behind), "Took level as a win", "Level is not yet a win.")
    hint = "Ending level is not a loss. You could still win in overtime."
    lost = Mistake(points.at_least(behind + 1), "Took level as a loss", hint)
    return chance(label, last_roll_wins(game, points, behind)[0], level, lost)


def last_roll(s: QuestionContext, behind: int) -> Question:
    line, rolls = _choice(s.game)
    found = [last_roll_wins(s.game, turn_points(s.game, roll), behind) for roll in rolls]
    parts = [
        _winning(f"Chance of winning with ‘{r.name}’:", s.game, turn_points(s.game, r), behind)
        for r in rolls
    ]
    better = _better(
        "Which wins more often?", rolls, [value for value, _ in found], "Compare your two chances."
    )
    return Question(
        "last-roll",
        givens=(behind, *(roll.key for roll in rolls)),
        text=f"You have just rolled ‘{line.name}’, and are now {position(behind)}. "
        f"Only your choice is left to play. {if_level(s.game)}",
        parts=(*parts, better),
        working=tuple(f"{roll.name}: {how}." for roll, (_, how) in zip(rolls, found, strict=True)),
        hint="Split it up: going ahead, and ending level.",
    )


def last_turn(s: QuestionContext) -> Question:
    game, points = s.game, turn_points(s.game)
    if len(points) > 6:
        raise UnsuitedError(
            "There are too many different scores for the question on the last turn."
        )
    within_reach = [value for value in points if value and last_roll_wins(game, points, value)[0]]
    behind = s.rng.pick(within_reach[:3] or [0])
    _, how = last_roll_wins(game, points, behind)
    return Question(
        "last-turn",
        givens=(behind,),
        text=f"You are {position(behind)}. Your next {game.turn_word} is the last of the "
        f"match, and the table shows how it can end. {if_level(game)}",
        parts=(_winning("Chance of winning:", game, points, behind),),
        working=(f"{capital(how)}.",),
        figure=table(("Points", *points), [("Chance", *points.values())]),
        hint="Which scores put you ahead? Which leave you level?",
    )


def sudden_death(s: QuestionContext) -> Question:
    game, scores = s.game, turn_points(s.game).at_least(1)
    if scores.denominator > 216 or scores == 1:
        raise UnsuitedError("These rules do not suit the question on sudden death.")
    second = (1 - scores) * scores
    hint = "The first team must miss before that."
    forgot = Mistake(scores, "Forgot that the first must miss", hint)
    hint = "The first team may win before the second rolls."
    even = Mistake(Fraction(1, 2), "Took sudden death as even", hint)
    parts = (
        chance("Chance that the second team wins in the first round:", second, forgot),
        chance("Chance that both miss in the first round:", (1 - scores) ** 2),
        chance("Chance that the first team wins in the end:", first_wins(scores), even),
    )[: 2 if s.level == 1 else 3]
    first, last = sudden_death_working(scores)
    working = (first, f"Both miss: {1 - scores} × {1 - scores} = {(1 - scores) ** 2}.", last)
    return Question(
        "sudden-death",
        givens=(len(parts),),
        text=f"In each round of sudden death, one team plays {a(game.turn_word)} and then the "
        f"other does. The first to score wins. The chance of scoring on one go is {scores}.",
        parts=parts,
        working=working[: len(parts)],
        hint="Draw one round as a tree. If both miss, it all starts again.",
    )


def break_even(s: QuestionContext) -> Question:
    _, (safe, bold) = _choice(s.game)
    mean, prizes = turn_points(s.game, safe).mean, [v for v in turn_points(s.game, bold) if v]
    if len(prizes) != 1 or not 0 < mean < prizes[0]:
        raise UnsuitedError("No chance would make the two choices level, so none is asked for.")
    part = chance(
        f"What chance gives it the same expected points as ‘{safe.name}’?", mean / prizes[0]
    )
    return Question(
        "break-even",
        givens=(safe.key, bold.key),
        text=f"A new rule will change the chance of scoring with ‘{bold.name}’.",
        parts=(part,),
        working=(f"{prizes[0]} × p = {mean}, so p = {mean / prizes[0]}.",),
        hint="Call the chance p.",
    )


def why_not_the_mean(s: QuestionContext) -> Question:
    return why(
        "why-not-the-mean",
        text="A coach says: ‘Always go for the most expected points.’ When is that bad advice?",
        full="Late in a close match only winning counts. "
        "If a safer, smaller score is enough to win, extra points are worth nothing.",
        partial="Says that it depends on the score or the time, with no reason or example.",
    )


_LEVEL, _ONE, _TWO = (partial(last_roll, behind=behind) for behind in range(3))


def exit_question(s: QuestionContext) -> Question:
    worth, faces = 4, 2
    mean = Fraction(worth * faces, 6)
    hint = "Multiply what it is worth by its chance."
    slip = Mistake(Fraction(faces, 6), "Gave the chance, not the points", hint)
    return Question(
        "new-choice",
        givens=(worth, faces),
        text=f"A new choice scores {worth} points if one die shows 5 or 6.",
        parts=(number("Its expected points:", mean, slip),),
        working=(f"{worth} × {faces}/6 = {mean}.",),
        hint=hint,
    )


EDITION_1 = Edition(
    support=(
        success,
        over_a_season,
        expected_points,
        turn_mean,
        _LEVEL,
        sudden_death,
        why_not_the_mean,
    ),
    core=(
        success,
        over_a_season,
        expected_points,
        _LEVEL,
        _ONE,
        last_turn,
        sudden_death,
        why_not_the_mean,
    ),
    stretch=(expected_points, break_even, _ONE, _TWO, last_turn, sudden_death, why_not_the_mean),
    exit=exit_question,
)
