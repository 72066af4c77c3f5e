"""Questions on a bag of n things, which lead to expressions and to quadratic equations."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.questions.algebra import Expression, WrongExpression
from classroom.exercises.questions.boxes import aimed_at, number, why
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import draw_tree
from classroom.odds.apparatus import Bag
from classroom.rules.wording.words import listed

ALGEBRA = ("A21", "P8")
_LEFT = "The first one is kept out. How many are left, in all and of that colour?"
_PUT_BACK = "Put the first one back"


def _of_n(red: int, things: str) -> str:
    return (
        f"A bag holds n {things}. {red} are red, and the rest are blue. "
        "Two are taken at random, without replacement."
    )


def tree_of_n(red: int) -> Branch:
    """Return the tree for two draws. Its numbers only hold its shape: the algebra is shown."""

    def branch(name: str, top: str, bottom: str, *onward: Branch) -> Branch:
        return replace(twig(name, 1, 2, *onward), algebra=(top, bottom))

    def second(reds: int) -> tuple[Branch, Branch]:
        both_red = replace(branch("Red", str(reds), "n − 1"), scores=reds < red)
        return both_red, branch("Blue", f"n − {reds + 1}", "n − 1")

    firsts = (
        branch("Red", str(red), "n", *second(red - 1)),
        branch("Blue", f"n − {red}", "n", *second(red)),
    )
    return start("draw", ("First", "Second"), *firsts)


@aimed_at(*ALGEBRA)
def expression(s: QuestionContext, things: str = "counters") -> Question:
    red = s.rng.pick(range(3, 10))
    blue, pairs = f"(n − {red})", "(n² − n)"
    # Each event's branches, their product, and what a pupil gets who puts the first one back.
    events = {
        "the first is red": ([f"{red}/n"], f"{red}/n", ""),
        "the first is blue": ([f"{blue}/n"], f"{blue}/n", ""),
        "both are red": (
            [f"{red}/n", f"{red - 1}/(n − 1)"],
            f"{red * (red - 1)}/{pairs}",
            f"{red * red}/n²",
        ),
        "the first is red and the second is blue": (
            [f"{red}/n", f"{blue}/(n − 1)"],
            f"({red}n − {red * red})/{pairs}",
            f"{red}{blue}/n²",
        ),
    }
    event = s.rng.pick([*events][2:] if s.level == 3 else [*events][:3])
    branches, answer, put_back = events[event]
    slips = (WrongExpression(put_back, _PUT_BACK, _LEFT),) if put_back else ()
    steps = [f"Write the {'branches' if put_back else 'branch'}: {listed(branches)}."]
    return Question(
        "expression-in-n",
        givens=(red, event),
        text=_of_n(red, things),
        parts=(
            Expression(
                f"Write an expression for the probability that {event}.", answer, mistakes=slips
            ),
        ),
        working=(
            f"Count the blue ones: n − {red}.",
            *steps,
            *([f"Multiply along the route: {answer}."] if put_back else []),
        ),
    )


class TwoReds(NamedTuple):
    red: int
    total: int

    @classmethod
    def drawn(cls, s: QuestionContext, *, even: bool = False) -> "TwoReds":
        """A ‘show that’ has an even total, so its equation is never another question's."""
        red = s.rng.pick(range(3, 6 if s.level < 3 else 9))
        return cls(
            red,
            s.rng.pick(it for it in range(red + 2, 14 if s.level < 3 else 18) if it % 2 != even),
        )

    @property
    def chance(self) -> Fraction:
        return Bag.of(red=self.red, blue=self.total - self.red).chance("red", "red")

    @property
    def equation(self) -> str:
        return f"n² − n − {self.total * (self.total - 1)} = 0"

    def text(self, things: str) -> str:
        return f"{_of_n(self.red, things)} The probability that both are red is {self.chance}."

    @property
    def forming(self) -> tuple[str, str]:
        red, top = self.red, self.red * (self.red - 1)
        return (
            f"Multiply along the route: {red}/n × {red - 1}/(n − 1) = {self.chance}.",
            f"Rearrange: n² − n = {top} ÷ {self.chance} = {top / self.chance}.",
        )

    @property
    def solving(self) -> tuple[str, str]:
        return (
            f"Make one side 0, and factorise: (n − {self.total})(n + {self.total - 1}) = 0.",
            f"Take the solution that is positive: {self.total}.",
        )


def _box(label: str, bag: TwoReds, less: int = 0) -> Number:
    hint = "Look at the signs in your brackets. Which one gives a positive n?"
    return number(
        label, bag.total - less, Mistake(bag.total - 1 - less, "Took the wrong solution", hint)
    )


@aimed_at(*ALGEBRA)
def solve(s: QuestionContext, things: str = "counters") -> Question:
    bag = TwoReds.drawn(s)
    return Question(
        "solve-for-n",
        givens=bag,
        text=bag.text(things),
        parts=(_box("Work out the value of n.", bag),),
        working=(*bag.forming, *bag.solving),
        solved=draw_tree(tree_of_n(bag.red), "fractions", lit=True),
    )


@aimed_at(*ALGEBRA)
def show_that(s: QuestionContext, things: str = "counters") -> Question:
    bag = TwoReds.drawn(s, even=True)
    top = bag.red * (bag.red - 1)
    return why(
        "show-the-quadratic",
        givens=bag,
        text=f"{bag.text(things)} Show that {bag.equation}.",
        full=f"{bag.red}/n × {bag.red - 1}/(n − 1) = {bag.chance}. "
        f"So n² − n = {top} ÷ {bag.chance}, "
        f"which is {top / bag.chance}. Take that from both sides.",
        partial="Writes the right product of two branches. Solving the equation earns nothing.",
    )


@aimed_at(*ALGEBRA)
def how_many_blue(s: QuestionContext) -> Question:
    bag = TwoReds.drawn(s)
    return Question(
        "blue-from-a-quadratic",
        givens=bag,
        text=f"A jar holds {bag.red} red sweets and some blue sweets. "
        "Hugo takes a sweet at random and "
        "eats it. Then he takes another. "
        f"The probability that he eats two red sweets is {bag.chance}.",
        parts=(_box("How many blue sweets were in the jar?", bag, less=bag.red),),
        working=(
            "Let there be n sweets in all.",
            *bag.forming,
            *bag.solving,
            f"Take off the red ones: {bag.total} − {bag.red} = {bag.total - bag.red}.",
        ),
    )


@aimed_at("R5", *ALGEBRA)
def ratio_and_two_draws(s: QuestionContext, things: str = "counters") -> Question:
    times, red = s.rng.pick((2, 3, 4)), s.rng.pick(range(3, 10))
    whole = times + 1
    value, second = (
        Bag.of(red=red, blue=times * red).chance("red", "red"),
        Fraction(red - 1, whole * red - 1),
    )
    top, bottom = second.as_integer_ratio()
    return Question(
        "ratio-and-two-draws",
        givens=(times, value),
        text=f"A bag holds only red and blue {things}, in the ratio 1 : {times}. "
        "Two are taken at random, "
        f"without replacement. The probability that both are red is {value}.",
        parts=(number(f"How many red {things} were in the bag?", red),),
        working=(
            f"Let x be red, out of {whole}x: 1/{whole} × (x − 1)/({whole}x − 1) = {value}.",
            f"Multiply by {whole}: (x − 1)/({whole}x − 1) = {second}.",
            f"Cross-multiply: {bottom}x − {bottom} = {whole * top}x − {top}.",
            f"Solve for x: {bottom - top} ÷ {bottom - whole * top} = {red}.",
        ),
        hint="Let x of them be red. Write each branch in terms of x.",
    )
