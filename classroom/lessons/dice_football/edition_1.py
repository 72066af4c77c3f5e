"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, chance, number, why
from classroom.exercises.questions.chart_chances import (
    choice_note,
    event_chance,
    event_working,
    line_chance,
    one_turn,
)
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.sample_turns import lively_turns, turn_dice, turn_given
from classroom.exercises.questions.working import equals, plus
from classroom.figures.figures import table
from classroom.lessons.dice_football.sets import (
    MOST_ROUTES,
    at_least_one_in,
    other_event,
    run_length,
)
from classroom.odds.distribution import percent
from classroom.odds.paths import Step, chance_of, routes
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, played, plural, spoken


def _main_chance(game: Game) -> Fraction:
    value = chance_of(game, game.main)
    if value == 1 or value.denominator > 216:
        raise UnsuitedError(f"The chance of {a(game.main)} does not suit ‘at least one’ by hand.")
    return value


def read_the_dice(s: QuestionContext) -> Question:
    game, length = s.game, run_length(s.game)
    sides = [lively_turns(game, s.rng, length, 2) for _ in game.teams]
    rows = [
        (place + 1, *(turn_dice(side[place]) or "missed" for side in sides))
        for place in range(length)
    ]
    totals = [sum(turn.points for turn in side) for side in sides]
    arrows = " An arrow leads to a follow-up roll." if len(game.rolls) > 1 else ""
    return Question(
        "read-the-dice",
        givens=(*map(turn_given, sides[0]), "v", *map(turn_given, sides[1])),
        text=f"Use the chart to score these dice.{arrows}{choice_note(game)}",
        parts=tuple(
            number(f"Points for {team}:", n) for team, n in zip(game.teams, totals, strict=True)
        ),
        working=tuple(
            f"{team}: {plus(turn.points for turn in side)} = {total}."
            for team, side, total in zip(game.teams, sides, totals, strict=True)
        ),
        figure=table((capital(game.turn_word), *game.teams), rows),
        hint="Take one row at a time. Check each follow-up roll on the chart.",
    )


def box_score(s: QuestionContext) -> Question:
    game, periods = s.game, min(s.game.periods, 4)
    if periods < 2:
        raise UnsuitedError(
            f"A match has one {game.period_word}, so there is no box score to fill."
        )
    first, second = (
        [
            sum(t.points for t in lively_turns(game, s.rng, min(game.turns, 12), 1))
            for _ in range(periods)
        ]
        for _ in game.teams
    )
    gap = s.rng.below(periods)
    rows = [
        (game.teams[0], *first, "A"),
        (game.teams[1], *("B" if p == gap else n for p, n in enumerate(second)), sum(second)),
    ]
    known = second[:gap] + second[gap + 1 :]
    return Question(
        "box-score",
        givens=(*first, "v", *second, gap),
        text="Find the missing numbers in this box score.",
        parts=(number("The number at A:", sum(first)), number("The number at B:", second[gap])),
        working=(
            f"A: {plus(first)} = {sum(first)}.",
            f"B: {' − '.join(map(str, [sum(second), *known]))} = {second[gap]}.",
        ),
        figure=table((capital(game.period_word), *range(1, periods + 1), "Total"), rows),
        hint="Each row adds up to its total.",
    )


def _event(game: Game, event: str, *earlier: Step) -> Question:
    if len(routes(game.opening, event)) > MOST_ROUTES:
        raise UnsuitedError(f"There are too many routes to {a(event)} to ask for its chance.")
    working = [f"{step.outcome.name}: {equals(str(step), step.chance)}." for step in earlier]
    working.append(event_working(game, event))
    places = (game.opening.outcomes.index(step.outcome) for step in earlier)
    return Question(
        "event-chance",
        givens=(event, *places),
        text=one_turn(game, event),
        parts=(*map(line_chance, earlier), event_chance(game, event)),
        working=tuple(working),
        hint=COUNT_THE_WAYS,
    )


def main_chance(s: QuestionContext) -> Question:
    return _event(s.game, s.game.main)


def other_chance(s: QuestionContext) -> Question:
    event = other_event(s.game)
    if event is None:
        raise UnsuitedError(
            f"There is no simple way to score without {a(s.game.main)} to ask about."
        )
    steps = routes(s.game.opening, event)[0].steps
    return _event(s.game, event, *(steps[:1] if len(steps) > 1 else ()))


def none_in_a_row(s: QuestionContext) -> Question:
    game, length = s.game, 1 + s.level
    value, main = _main_chance(game), spoken(game.main)
    none = (1 - value) ** length
    opposite = Mistake(value, "Gave the opposite", "That is the chance that it does happen.")
    added = Mistake((1 - value) * length, "Added along a branch", "All must happen, so do not add.")
    return Question(
        "none-in",
        givens=(length,),
        text=f"Now think about not getting {a(main)}.{choice_note(game, game.main)}",
        parts=(
            chance(f"Chance of no {main} on one {game.turn_word}:", 1 - value, opposite),
            number(f"Chance of none at all in {played(game, length)}:", none, added, form="chance"),
        ),
        working=(
            f"1 − {value} = {1 - value}.",
            f"{' × '.join([str(1 - value)] * length)} = {none}.",
        ),
        hint="Multiply along the branch.",
    )


def at_least_one(s: QuestionContext) -> Question:
    _main_chance(s.game)
    return at_least_one_in(s.game, max(4, run_length(s.game)))


def how_many_needed(s: QuestionContext) -> Question:
    game, miss, target = s.game, 1 - _main_chance(s.game), s.rng.pick((50, 75, 90))
    turns = 1
    while 1 - miss**turns <= Fraction(target, 100):
        turns += 1
    text = f"A team wants a better than {target}% chance of at least one {spoken(game.main)}."
    text += choice_note(game, game.main)
    part = number(f"What is the smallest number of {plural(game.turn_word)} it must play?", turns)
    text += " Do not count any that are missed." if game.has_cards else ""
    working = tuple(f"With {n}: {percent(1 - miss**n, 2)}." for n in (turns - 1, turns))
    hint = "Keep multiplying the chance of none. A calculator helps."
    return Question(
        "how-many-needed", givens=(target,), text=text, parts=(part,), working=working, hint=hint
    )


def why_not_add(s: QuestionContext) -> Question:
    game, value = s.game, chance_of(s.game, s.game.main)
    if value == 1:
        raise UnsuitedError(f"Every {game.turn_word} gives {a(game.main)}, so it is certain.")
    return why(
        "why-not-add",
        text=f"Max adds the chance of {a(game.main)} once for each {game.turn_word}, "
        f"until he reaches 1. He says that this many {plural(game.turn_word)} must bring one. "
        "Why is he wrong?",
        full="Every one of them could miss, so it is not certain. "
        f"Or: adding counts twice over when there are two {plural(game.main)}.",
        partial="Says that it is not certain, with no reason.",
    )


def exit_question(s: QuestionContext) -> Question:
    return at_least_one_in(s.game, 2)


EDITION_1 = Edition(
    support=(read_the_dice, box_score, main_chance, other_chance, none_in_a_row, why_not_add),
    core=(
        read_the_dice,
        box_score,
        main_chance,
        other_chance,
        none_in_a_row,
        at_least_one,
        why_not_add,
    ),
    stretch=(
        read_the_dice,
        box_score,
        main_chance,
        other_chance,
        at_least_one,
        how_many_needed,
        why_not_add,
    ),
    exit=exit_question,
)
