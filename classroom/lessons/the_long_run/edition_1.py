"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, lcm

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import number, why, yes_or_no
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.sample_turns import roll_turn
from classroom.exercises.questions.working import equals, plus
from classroom.figures.figures import table
from classroom.lessons.the_long_run.edition_2 import most_reliable, reason
from classroom.lessons.the_long_run.runs import count_bands
from classroom.odds.distribution import decimal_text
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.spread import ordinary
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, counted, played, plural

_LARGEST_BOTTOM = 1296  # of a fraction that a pupil is asked to calculate with


def _chance(game: Game) -> Fraction:
    value = chance_of(game, game.main)
    if value == 1:
        raise UnsuitedError(
            f"Every {game.turn_word} gives {a(game.main)}, so its frequency is fixed."
        )
    return value


def _tally(s: QuestionContext, turns: int) -> int:
    played = (roll_turn(s.game, s.rng) for _ in range(turns))
    return sum(turn.count(s.game.main) > 0 for turn in played)


def relative_frequency(s: QuestionContext) -> Question:
    _chance(s.game)
    game, turns = s.game, s.rng.pick((20, 50) if s.level == 1 else (40, 50, 80))
    hits = _tally(s, turns)
    text = f"A pair played {counted(turns, game.turn_word)}, and {hits} gave {a(game.main)}."
    if s.level == 1:
        text += " Relative frequency is how many times it happened, out of how many goes."
    exact = Mistake(_chance(game), "Gave the exact chance", "Use this pair's own results.")
    odds = Mistake(
        Fraction(hits, turns - hits or 1), "Gave odds, not a chance", "Out of all the goes."
    )
    label = f"Relative frequency of {a(game.main)}:"
    return Question(
        "relative-frequency",
        givens=(hits, turns),
        text=text,
        parts=(number(label, Fraction(hits, turns), exact, odds, form="chance"),),
        working=(f"{hits} out of {turns} is {equals(f'{hits}/{turns}', Fraction(hits, turns))}.",),
        hint="How many times did it happen? Out of how many goes?",
    )


def pooling(s: QuestionContext) -> Question:
    _chance(s.game)
    game, sizes = s.game, s.rng.shuffled((10, 40, 150))
    hits = [_tally(s, size) for size in sizes]
    names = ("Amy", "Bilal", "Chen")
    rows = [(capital(plural(game.turn_word)), *sizes), (f"With {a(game.main)}", *hits)]
    pooled = Fraction(sum(hits), sum(sizes))
    average = sum(map(Fraction, hits, sizes)) / Fraction(len(sizes))
    hint = "They did not play the same number. Add up all the results first."
    most = sizes.index(max(sizes))
    parts = (
        most_reliable(sizes),
        number(
            "Relative frequency for all three together:",
            pooled,
            Mistake(average, "Averaged the frequencies", hint),
            form="chance",
        ),
    )
    hint = "Add up each row first."
    return Question(
        "pooling",
        givens=(*hits, "of", *sizes),
        text=f"Three pupils estimate the chance of {a(game.main)}.",
        parts=parts,
        working=(
            f"{names[most]} has the most trials.",
            f"{plus(hits)} = {sum(hits)} out of {plus(sizes)} = {sum(sizes)}.",
        ),
        figure=table(("Pupil", *names), rows),
        hint=hint,
    )


def _expected(game: Game, turns: int) -> Question:
    value = chance_of(game, game.main)
    return Question(
        "expected-count",
        givens=(turns,),
        text=f"The chance of {a(game.main)} on one {game.turn_word} is {value}. "
        f"A class plays {played(game, turns)}.",
        parts=(number(f"How many should it expect to give {a(game.main)}?", value * turns),),
        working=(f"{value} of {turns:,} = {value * turns}.",),
        hint="Find that fraction of them.",
    )


def expected(s: QuestionContext) -> Question:
    return _expected(s.game, _chance(s.game).denominator * s.rng.pick((4, 8, 20, 30)) * s.level)


def surprise(s: QuestionContext) -> Question:
    game, value = s.game, _chance(s.game)
    turns = ceil(s.rng.pick((360, 540, 720)) / Fraction(value.denominator)) * value.denominator
    middle = int(value * turns)
    low, high = ordinary(value, turns)
    margin = max(high - middle, middle - low)
    low, high = max(0, middle - margin), min(turns, middle + margin)
    far = [n for n in range(low - margin, high + margin + 1) if abs(n - middle) > 3 * margin // 2]
    outside = [count for count in far if 0 <= count <= turns]
    inside = [count for count in range(low, high + 1) if count != middle]
    pools = s.rng.shuffled([inside, outside, s.rng.pick([inside, outside])])
    counts = list(dict.fromkeys(s.rng.pick(pool) for pool in pools))
    text = f"Each class plays {played(game, turns)}, and counts those with {a(game.main)}. "
    if s.level == 1:
        text += f"A count from {low} to {high} is no surprise."
    else:
        text += (
            f"The chance is {value}. A count within {margin} of the expected one is no surprise."
        )
    hint = "Find the lowest and highest counts that are no surprise. Is it between them?"
    parts = tuple(
        yes_or_no(
            f"Class {name} gets {count}. Is that a surprise?",
            count in outside,
            hint,
            "" if count in outside else "Expected the exact value",
        )
        for name, count in zip("ABC", counts, strict=False)
    )
    working = (f"{value} of {turns:,} = {middle}. A count from {low} to {high} is no surprise.",)
    return Question(
        "surprise", givens=(turns, margin, *counts), text=text, parts=parts, working=working
    )


def read_a_match(s: QuestionContext) -> Question:
    game, (start, heads, chances) = s.game, count_bands(s.game)
    shares = [int(decimal_text(100 * one, 0)) for one in chances]
    shares[shares.index(max(shares))] += 100 - sum(shares)  # so that the row adds up
    least, matches = start + s.rng.pick((2, 3)), s.rng.pick((200, 300, 500))
    wanted = shares[least - start :]
    hint = f"‘{least} or more’ takes in every column from {least} on."
    one_column = Mistake(wanted[0], "Read one column for 'or more'", hint)
    parts = (
        number(
            f"In how many of 100 matches does a team get {least} or more?", sum(wanted), one_column
        ),
        number(
            f"In how many of {matches} matches would you expect that?", sum(wanted) * matches // 100
        ),
    )
    return Question(
        "read-a-match",
        givens=(least, matches),
        text=f"The table shows how many {plural(game.main)} a team gets in a match, "
        "in the long run.",
        parts=parts,
        working=(
            f"{plus(wanted)} = {sum(wanted)}.",
            f"{sum(wanted)} × {matches // 100} = {parts[1].value}.",
        ),
        figure=table((capital(plural(game.main)), *heads), [("Matches in 100", *shares)]),
    )


def mean_score(s: QuestionContext) -> Question:
    game, points = s.game, turn_points(s.game)
    turns = lcm(*(chance.denominator for chance in points.values()))
    if not 1 < len(points) <= 6 or turns > _LARGEST_BOTTOM:
        raise UnsuitedError("These rules give fractions too awkward for finding the mean by hand.")
    counts = {value: chance * turns for value, chance in points.items()}
    total, length = points.mean * turns, game.match_turns
    hint = "Some scores come more often than others. Multiply each by how often it comes."
    parts = (
        number("Total points:", total, Mistake(sum(counts), "Ignored the frequencies", hint)),
        Number(f"Mean points for one {game.turn_word}:", points.mean, figures=3),
        Number(f"Mean points for {played(game, length)}:", points.mean * length, figures=3),
    )
    return Question(
        "mean-score",
        givens=(turns,),
        text=f"The table shows what to expect from {played(game, turns)}.{choice_note(game)} "
        "Give each mean as a fraction, or round it to 3 significant figures.",
        parts=parts,
        working=(
            f"{plus(f'{value} × {count}' for value, count in counts.items())} = {total}.",
            f"{total} ÷ {turns} = {parts[1].in_words}.",
            f"{points.mean} × {length} = {parts[2].in_words}.",
        ),
        figure=table(("Points", *counts), [(capital(plural(game.turn_word)), *counts.values())]),
        hint="Divide the total by how many.",
    )


def blank_run(s: QuestionContext) -> Question:
    game, blank, length = s.game, turn_points(s.game).chance(0), s.rng.pick((3, 4))
    if not blank or blank.denominator > _LARGEST_BOTTOM:
        raise UnsuitedError("These rules do not suit the question on a run with no score.")
    added = Mistake(blank * length, "Added along a branch", "All must happen, so do not add.")
    label = f"Chance of no points at all in {played(game, length)}:"
    return Question(
        "blank-run",
        givens=(length,),
        text=f"The chance of no points on one {game.turn_word} is {blank}.",
        parts=(number(label, blank**length, added, form="chance"),),
        working=(f"{' × '.join([str(blank)] * length)} = {blank**length}.",),
        hint="Multiply along the branch.",
    )


def why_more(s: QuestionContext) -> Question:
    game = s.game
    if s.level == 3:
        return replace(reason(s), kind="why-settle", objectives=())
    return why(
        "why-more-trials",
        text=f"After ten {plural(game.turn_word)}, Lee's relative frequency is far from the exact "
        "chance. Lee says that the dice must be unfair. What would you tell Lee?",
        full="Ten is too few: small samples vary a lot by luck. "
        "Roll many more and see if it settles.",
        partial="Says that it is luck, or says to roll more, but not both.",
    )


def exit_question(s: QuestionContext) -> Question:
    value = chance_of(s.game, s.game.main)
    question = _expected(s.game, 70 * value.denominator)
    if value == 1:
        return question
    label = "It gets 3 fewer. Does this show that the dice are unfair?"
    hint = "Do fair dice give the same count every time?"
    unfair = yes_or_no(label, yes=False, hint=hint, mistake="Expected the exact value")
    working = (*question.working, "Fair dice often miss the expected number by a few.")
    return replace(question, kind="near-expected", parts=(*question.parts, unfair), working=working)


EDITION_1 = Edition(
    support=(relative_frequency, expected, pooling, surprise, read_a_match, why_more),
    core=(relative_frequency, pooling, expected, surprise, read_a_match, mean_score, why_more),
    stretch=(pooling, expected, surprise, read_a_match, mean_score, blank_run, why_more),
    exit=exit_question,
)
