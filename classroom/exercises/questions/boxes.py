"""Short ways to make the common answer boxes, and to draw numbers that tell mistakes apart."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.parts import Choose, Explain, Form, Mistake, Number
from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.rules.seeded_random import SeededRandom

COUNT_THE_WAYS = "How many ways are there? Out of how many in all?"
_MOST_DRAWS = 120  # part of each edition: where no numbers will do, the last are kept


def number(
    label: str,
    value: Fraction | int,
    *mistakes: Mistake,
    form: Form = "any",
    between: str = Number.between,
) -> Number:
    """Return a box for one number. A usual mistake that gives the right answer is left out."""
    wrong = tuple(mistake for mistake in mistakes if mistake.value != value)
    apart = len({(it.name, it.value) for it in wrong}) == len({it.value for it in wrong})
    return Number(label, value, form, wrong, between, ambiguous=wrong != mistakes or not apart)


def chance(
    label: str, value: Fraction, *mistakes: Mistake, between: str = Number.between
) -> Number:
    return number(label, value, *mistakes, form="fraction", between=between)


def out_of(label: str, ways: int, total: int, *mistakes: Mistake) -> Number:
    """Return a box for `ways` out of `total`. The key shows that fraction before cancelling."""
    box = chance(label, Fraction(ways, total), *mistakes, between=COUNT_THE_WAYS)
    return replace(box, worked_as=f"{ways}/{total}")


def in_decimals(label: str, value: Fraction, *mistakes: Mistake) -> Number:
    return number(label, value, *mistakes, form="decimal")


def also(box: Number, *mistakes: Mistake) -> Number:
    """Return the box with more usual mistakes, which do not affect the numbers that are drawn.

    So a released question can gain them and stay the same question.
    """
    return replace(box, mistakes=(*box.mistakes, *(it for it in mistakes if it.value != box.value)))


def tenths(rng: SeededRandom, how_many: int) -> list[Fraction]:
    """Return some different tenths. None is a half, as that would hide giving the opposite."""
    return [Fraction(it, 10) for it in rng.shuffled((1, 2, 3, 4, 6, 7, 8, 9))[:how_many]]


def aimed_at(*objectives: str) -> Callable[[Maker], Maker]:
    """Give a question its objectives, and draw its numbers until they tell mistakes apart."""

    def aim(make: Maker) -> Maker:
        def draw(s: QuestionContext) -> Question:
            for _ in range(_MOST_DRAWS):
                question = make(s)
                if not any(isinstance(part, Number) and part.ambiguous for part in question.parts):
                    break
            return replace(question, objectives=objectives)

        return draw

    return aim


def yes_or_no(label: str, yes: bool, hint: str, mistake: str = "") -> Choose:
    return Choose(label, ("Yes", "No"), 0 if yes else 1, hint, mistake)


def why(
    kind: str,
    *,
    text: str,
    full: str,
    partial: str,
    starter: str = "",
    bank: tuple[str, ...] = (),
    givens: tuple[object, ...] = (),
) -> Question:
    """Return a written question. `full` says what earns 2 marks, and `partial` what earns 1."""
    part = Explain("Explain.", full, partial, starter, bank)
    return Question(kind, givens=givens, text=text, parts=(part,))
