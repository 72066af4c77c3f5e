"""Random digits stand in for kicks."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby

from classroom.exercises.questions.boxes import aimed_at, out_of
from classroom.exercises.questions.parts import Mistake, RangeEnd
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import Picture, box, text
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed


def has_run(kicks: Iterable[bool], length: int) -> bool:
    return any(good and len([*run]) >= length for good, run in groupby(kicks))


def _in_two_rows(trials: Sequence[str]) -> Picture:
    """Return a picture of the trials, with room to draw a ring round each digit."""
    width, strokes = 18 * len(trials[0]) + 20, []
    for place, digits in enumerate(trials):
        x, y = 1 + place % 5 * width, 1 + place // 5 * 38
        strokes.append(box(x, y, width - 8, 30))
        strokes += [text(x + 15 + 18 * n, y + 15, digit) for n, digit in enumerate(digits)]
    return Picture("".join(strokes), 5 * width, 70, f"Trials: {', '.join(trials)}.")


@aimed_at("P1", "P3", "7.SP.C.8")
def simulate(s: QuestionContext) -> Question:
    """Ask for an estimate from random digits, which may differ from the exact chance."""
    tenths, (kicks, run) = s.rng.pick((4, 6, 7, 8)), {1: (3, 2), 2: (4, 3), 3: (5, 3)}[s.level]
    trials = ["".join(str(s.rng.below(10)) for _ in range(kicks)) for _ in range(10)]
    hits = [n for n, it in enumerate(trials) if has_run((int(d) < tenths for d in it), run)]
    slip = Mistake(tenths, "Forgot that 0 is a digit", "Count the digits, starting with 0.")
    return Question(
        "simulate-kicks",
        givens=(tenths, *trials),
        text=f"A kicker scores with probability {decimal(Fraction(tenths, 10))}. "
        "Let a random digit, from 0 to 9, stand for each kick. Low digits score. "
        f"Here are ten trials of {kicks} kicks.",
        parts=(
            RangeEnd("The digits that score are 0 to:", tenths - 1, mistakes=(slip,)),
            out_of(f"Estimate the probability of scoring {run} or more in a row.", len(hits), 10),
        ),
        working=(
            f"{tenths} of the ten digits must score: 0 to {tenths - 1}.",
            f"Trials with {run} or more in a row: {listed(trials[n] for n in hits) or 'none'}.",
        ),
        figure=_in_two_rows(trials),
        hint="Ring each digit that scores. Count the trials that have enough rings side by side.",
    )
