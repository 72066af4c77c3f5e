"""A biased spinner's table, with a probability missing."""

from fractions import Fraction
from functools import partial

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.odds.distribution import decimal

COLOURS = ("Red", "Blue", "Green", "Yellow")


def missing_probability(s: QuestionContext, *, spins: bool = False) -> Question:
    """Ask for a missing probability. At stretch two are missing, one a multiple of the other."""
    whole = 10 if s.level == 1 else 20
    times = s.rng.pick((2, 3, 4)) if s.level == 3 else 0
    hidden, one, other = s.rng.pick(
        (hidden, one, other)
        for hidden in range(1, whole // 2 + 1)
        for one in range(1, whole // 2)
        for other in range(1, whole // 2)
        if (left := whole - one - other - hidden * (1 + times)) == 0 or (left > 0 and not times)
        if times or left
    )
    known = [one, other] if times else [one, other, whole - one - other - hidden]
    shown, value = [decimal(Fraction(it, whole)) for it in known], Fraction(hidden, whole)
    given, name = Fraction(sum(known), whole), COLOURS[len(known)].lower()
    text = "The table shows some of the probabilities for a biased spinner."
    slips = [Mistake(given, "Added, and did not take from 1", "All four must add up to 1.")]
    working = [
        f"Add those that you know: {plus(shown)} = {decimal(given)}.",
        f"Take that from 1: 1 − {decimal(given)} = {decimal(1 - given)}.",
    ]
    if times:
        text += f" Yellow is {times} times as likely as green."
        hint = "That is green and yellow together. Share it out."
        slips = [Mistake(1 - given, "Did not share out the rest", hint)]
        working.append(
            f"Divide it into {1 + times} shares: "
            f"{decimal(1 - given)} ÷ {1 + times} = {decimal(value)}."
        )
    parts = [
        number(
            f"Work out the probability that it lands on {name}. Give your answer as a decimal.",
            value,
            *slips,
            form="decimal",
        )
    ]
    # Drawn even if it is not used, because later draws depend on it.
    drawn = s.rng.pick((40, 60, 80, 120, 200, 300))
    if count := drawn if spins else 0:
        slip = Mistake(count // 4, "Took the outcomes as equally likely", "This spinner is biased.")
        parts.append(
            number(f"How many times would you expect {name} in {count} spins?", value * count, slip)
        )
        working.append(f"Multiply by the spins: {decimal(value)} × {count} = {value * count}.")
    return Question(
        "missing-probability",
        givens=(*shown, times, count),
        text=text,
        parts=tuple(parts),
        working=tuple(working),
        figure=table(("Colour", *COLOURS), [("Probability", *shown, *"?" * (4 - len(shown)))]),
        hint="The probabilities of all the outcomes add up to 1.",
    )


missing = aimed_at("P4", "7.SP.C.7")(missing_probability)
missing_then_expected = aimed_at("P2", "P4", "7.SP.C.6")(partial(missing_probability, spins=True))
