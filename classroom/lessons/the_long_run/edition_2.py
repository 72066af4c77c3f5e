"""Estimates from trials: pooled, used to predict, and judged against what is ordinary."""

from collections import Counter
from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why, yes_or_no
from classroom.exercises.questions.parts import Choose, Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.lessons.the_long_run import runs
from classroom.lessons.the_long_run.runs import SETTLING, divided, frequency_box, successes
from classroom.odds.distribution import decimal
from classroom.odds.spread import ordinary
from classroom.rules.wording.words import a, capital, counted, plural

ESTIMATING, EXPECTING = ("P3", "7.SP.C.6"), ("P2", "7.SP.C.6")
_PUPILS = ("Amy", "Bilal", "Chen")
_SIZES = {1: (10, 20, 70), 2: (10, 30, 60), 3: (10, 40, 50)}  # of their trials, by level


def _predict(kind: str, text: str, hits: int, trials: int, label: str, more: int) -> Question:
    share = Fraction(hits, trials)
    same = Mistake(hits, "Did not scale up", "That was for fewer trials. Use the same fraction.")
    parts = (
        frequency_box("Work out the relative frequency.", hits, trials),
        number(label, share * more, same),
    )
    working = (
        f"Relative frequency: {divided(hits, trials)}.",
        f"Expected number: {decimal(share)} × {more} = {share * more}.",
    )
    hint = "Divide to find the relative frequency. Multiply it by the new number of trials."
    return Question(
        kind, givens=(hits, trials, more), text=text, parts=parts, working=working, hint=hint
    )


def example(_s: QuestionContext) -> Question:
    text = "A bottle lands upright 6 times in 40 throws. How often should we expect that in 200?"
    return _predict("example", text, 6, 40, "", 200)


@aimed_at(*ESTIMATING)
def drawing_pin(s: QuestionContext) -> Question:
    trials, more = s.rng.pick((10, 20)), s.rng.pick((60, 80, 200, 300))
    hits = s.rng.pick(range(trials * 11 // 20 + 1, trials - 1))
    text = f"A drawing pin is dropped {trials} times. It lands point up {hits} times."
    return _predict(
        "drawing-pin",
        text,
        hits,
        trials,
        f"Estimate how many of {more} drops will land point up.",
        more,
    )


@aimed_at(*ESTIMATING)
def hidden_bag(s: QuestionContext) -> Question:
    size, trials = s.rng.pick((20, 30, 40, 50)), s.rng.pick((150, 200, 250, 400))
    red = size * s.rng.pick((1, 2, 3, 4, 6, 7, 8)) // 10
    hits, share = trials * red // size, decimal(Fraction(red, size))
    drawn = f"Lee takes one at random and puts it back, {trials} times. He gets red {hits} times."
    if s.level == 2:
        text = f"A bag holds {size} counters. {drawn}"
        return _predict(
            "hidden-bag", text, hits, trials, "Estimate how many of the counters are red.", size
        )
    rest = 1 - Fraction(red, size)
    whole = Mistake(size, "Gave the whole, not the part", "That is all the counters.")
    return Question(
        "bag-backwards",
        givens=(size - red, trials, hits),
        text=f"A bag holds {size - red} blue counters and some red ones. {drawn}",
        parts=(number("Estimate how many of the counters are red.", red, whole),),
        working=(
            f"Red: {divided(hits, trials)}. "
            f"So blue is about 1 − {share} = {decimal(rest)} of the bag.",
            f"In all: {size - red} ÷ {decimal(rest)} = {size}. Red: {size} − {size - red} = {red}.",
        ),
        hint="What fraction of the bag seems to be blue?",
    )


def most_reliable(sizes: list[int]) -> Choose:
    label, most = "Whose estimate is the most reliable?", sizes.index(max(sizes))
    hint = "Whose result can one lucky roll change the least?"
    return Choose(label, _PUPILS, most, hint, "Ignored the sample size")


@aimed_at(*SETTLING)
def pooled(s: QuestionContext) -> Question:
    its, sizes = runs.a_club(s), s.rng.shuffled(_SIZES[s.level])
    hits = [successes(its, s.rng, size) for size in sizes]
    shares, most = [*map(Fraction, hits, sizes)], sizes.index(max(sizes))
    hint = "They did not have the same number of trials. Add up all the results first."
    mean = Mistake(sum(shares, Fraction()) / 3, "Averaged the frequencies", hint)
    parts = (
        most_reliable(sizes),
        number("How many successes are there in all?", sum(hits)),
        frequency_box(
            "Work out the relative frequency for all their trials.", sum(hits), sum(sizes), mean
        ),
    )
    working = [f"{plus(hits)} = {sum(hits)}, and {divided(sum(hits), sum(sizes))}."]
    results: tuple[object, ...] = ("Successes", *hits)
    if s.level < 3:
        working.append(f"{_PUPILS[most]} has the most trials.")
    else:
        results = ("Relative frequency", *map(decimal, shares))
        counts = zip(shares, sizes, hits, strict=True)
        working.insert(
            0, "; ".join(f"{decimal(p)} × {n} = {count}" for p, n, count in counts) + "."
        )
    return Question(
        "pooled",
        givens=(*hits, "of", *sizes, s.level),
        text=f"Three pupils test one club's chart, to estimate the probability of {a(its.main)}.",
        parts=parts[1:] if s.level == 3 else parts,
        working=tuple(working),
        figure=table(("Pupil", *_PUPILS), [("Trials", *sizes), results]),
        hint="Add up the successes. Add up the trials.",
    )


@aimed_at(*EXPECTING)
def surprise(s: QuestionContext) -> Question:
    value = Fraction(
        *s.rng.pick(((1, 4), (1, 6), (1, 3)) if s.level == 1 else ((2, 9), (5, 12), (5, 18)))
    )
    trials = 36 * s.rng.pick(range(2, 8) if s.level == 1 else range(4, 16))
    middle, (_, high) = int(value * trials), ordinary(value, trials)
    margin, far = high - middle, bool(s.rng.below(2))
    gap = margin + s.rng.pick((3, 4, 5)) if far else s.rng.pick(range(2, margin))
    seen = middle + gap * s.rng.pick((1, -1) if gap < middle else (1,))
    hint = "How far is it from the expected number?"
    mistake = "" if far else "Expected the exact value"
    return Question(
        "is-it-a-surprise",
        givens=(value, trials, seen),
        text=f"At one club, the probability of {a(s.game.main)} is {value}. It plays "
        f"{counted(trials, s.game.turn_word)}, and gets {counted(seen, s.game.main)}. "
        f"A count within {margin} of the expected number is no surprise.",
        parts=(
            number("How many should it expect?", middle),
            yes_or_no("Is its count a surprise?", far, hint, mistake),
        ),
        working=(
            f"{value} of {trials} = {middle}. So {middle - margin} to {high} is no surprise.",
        ),
        hint="Find that fraction of the trials.",
    )


@aimed_at("P1", *ESTIMATING)
def a_season(s: QuestionContext) -> Question:
    its, least = runs.a_club(s), s.rng.pick((2, 3))
    counts = Counter(min(4, successes(its, s.rng, 8)) for _ in range(50))
    wanted = [counts[n] for n in range(least, 5)]
    hint = f"‘{least} or more’ takes in every column from {least} on."
    one = Mistake(Fraction(wanted[0], 50), "Read one column for 'or more'", hint)
    header = (capital(plural(its.main)), *range(4), "4 or more")
    return Question(
        "a-season",
        givens=(*(counts[n] for n in range(5)), least),
        text=f"A club plays 50 short matches. The table shows how many {plural(its.main)} it gets.",
        parts=(
            frequency_box(
                f"Estimate the probability of {least} or more in a match.", sum(wanted), 50, one
            ),
        ),
        working=(f"{plus(wanted)} = {sum(wanted)}, and {divided(sum(wanted), 50)}.",),
        figure=table(header, [("Matches", *(counts[n] for n in range(5)))]),
        hint="How many matches is that? Out of how many?",
    )


@aimed_at(*SETTLING)
def room_to_move(s: QuestionContext) -> Question:
    """Ask how far ten more trials can move a relative frequency, which shows why it settles."""
    share = Fraction(s.rng.pick((1, 2, 3, 4, 6, 7)), 10)
    sizes = (s.rng.pick((10, 40)), s.rng.pick((90, 190)))
    boxes = (
        frequency_box(
            f"If n was {done}, what is the most that it can now be?",
            int(share * done) + 10,
            done + 10,
        )
        for done in sizes
    )
    return Question(
        "room-to-move",
        givens=(share, *sizes),
        text=f"After n trials, a relative frequency is {decimal(share)}. Then come 10 more trials.",
        parts=tuple(boxes),
        working=tuple(
            f"{decimal(share)} × {done} + 10 = {share * done + 10} successes at most, and "
            f"{divided(int(share * done) + 10, done + 10)}."
            for done in sizes
        ),
        hint="How many successes so far? Suppose that all the new trials succeed.",
    )


@aimed_at("P5", "7.SP.C.6")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-trust-more",
            text="Amy spins a spinner 10 times. Ben spins it 200 times. "
            "Why should we trust Ben's estimate more?",
            full="A few trials can be far off by luck. With more trials, "
            "the relative frequency settles.",
            partial="Says that Ben did more trials, but not why that helps.",
            starter="Ben's estimate is better because",
            bank=("trials", "luck", "relative frequency", "settles"),
        )
    if s.level == 2:
        return why(
            "why-not-unfair",
            text="Lee tosses a coin 10 times, and gets 7 heads. He says that it must be unfair. "
            "What would you tell him?",
            full="Ten trials vary a lot by luck. Toss it many more times, "
            "and see if it settles near 0.5.",
            partial="Says that it is luck, or says to toss it more, but not both.",
        )
    return why(
        "why-it-settles",
        text="Dice never make up for a run of bad luck. So why does a relative frequency settle?",
        full="The shortfall stays, but it is divided by more and more trials, so it is swamped.",
        partial="Says that more trials are more accurate, without saying why.",
    )


@aimed_at(*ESTIMATING)
def exit_question(s: QuestionContext) -> Question:
    trials, more = s.rng.pick((20, 25, 50)), s.rng.pick((200, 300, 400))
    hits = s.rng.pick(range(trials // 5, trials // 2))
    text = f"A spinner is spun {trials} times. It stops on red {hits} times."
    return _predict(
        "spinner-trials",
        text,
        hits,
        trials,
        f"Estimate how many reds there will be in {more} spins.",
        more,
    )


EDITION_2 = Edition(
    support=(runs.plot_a_run, drawing_pin, pooled, surprise, reason),
    core=(runs.plot_a_run, pooled, hidden_bag, surprise, a_season, reason),
    stretch=(runs.plot_a_run, pooled, hidden_bag, surprise, room_to_move, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        runs.plot_a_run: "plot",
        drawing_pin: "pin",
        pooled: "pool",
        surprise: "surprise",
        reason: "why",
        hidden_bag: "bag",
        a_season: "season",
        room_to_move: "room",
    },
)
