"""Sample spaces for any two dice or spinners, and the questions that pupils draw them for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from operator import add, mul

from classroom.exercises.questions.boxes import COUNT_THE_WAYS, aimed_at, also, number, out_of
from classroom.exercises.questions.mistakes import end_slip, odds_slip
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.totals import throws_of
from classroom.figures.figures import Picture, side_by_side
from classroom.figures.spinner import spinner
from classroom.figures.tables import Square, table_to_fill
from classroom.rules.game import Faces, every_throw
from classroom.rules.wording.words import counted, listed

SPACES = ("P6", "P7", "7.SP.C.8")
_DIE = range(1, 7)
_RULES: dict[str, tuple[Callable[[int, int], int], str]] = {
    "+": (add, "Add the two numbers"),
    "×": (mul, "Multiply the two numbers"),
    "−": (lambda one, other: abs(one - other), "Take the smaller number from the larger"),
}


@dataclass(frozen=True)
class Space:
    down: Sequence[int]
    across: Sequence[int]
    sign: str

    @property
    def rule(self) -> str:
        return f"{_RULES[self.sign][1]} to get your score."

    @property
    def scores(self) -> dict[Square, int]:
        pairs = product(enumerate(self.down), enumerate(self.across))
        return {(r, c): _RULES[self.sign][0](one, other) for (r, one), (c, other) in pairs}

    def giving(self, *scores: int) -> list[Square]:
        return [square for square, score in self.scores.items() if score in scores]

    def picture(self, asked: Sequence[Square] = (), lit: Sequence[Square] = ()) -> Picture:
        scores, columns = self.scores, range(len(self.across))
        rows = ((face, *(scores[r, c] for c in columns)) for r, face in enumerate(self.down))
        return table_to_fill((self.sign, *self.across), rows, asked, lit)

    def probability(self, event: str, *scores: int) -> tuple[Number, str]:
        """Return the box and the working for the chance of getting one of these scores."""
        ways, total = len(self.giving(*scores)), len(self.scores)
        hint = "The scores are not equally likely. Count the squares."
        kinds = len({*self.scores.values()})
        even = Mistake(
            Fraction(len(scores), kinds), "Took all totals as equally likely", hint, kinds
        )
        slips = odds_slip(ways, total), even
        working = f"{counted(ways, 'outcome')} out of {total}, so P({event}) is {ways}/{total}."
        return out_of(f"P({event}) =", ways, total, *slips), working


@aimed_at(*SPACES)
def fill_the_space(s: QuestionContext) -> Question:
    """Ask for a sample space. One die has unusual faces, so the board's grid cannot be copied."""
    faces = sorted([*s.rng.shuffled([*_DIE, *_DIE])[:5], s.rng.pick((7, 8))])
    space = Space(faces, _DIE, s.rng.pick("×−") if s.level == 3 else "+")
    asked = sorted(s.rng.shuffled(space.scores)[: 6 if s.level == 1 else 8])
    score = space.scores[s.rng.pick(asked)]
    box, working = space.probability(str(score), score)
    boxes = (number(f"{faces[r]} with {_DIE[c]}:", space.scores[r, c]) for r, c in asked)
    return Question(
        "fill-the-space",
        givens=(*faces, space.sign, *(6 * r + c for r, c in asked), score),
        text=f"Roll an ordinary die, and one with faces {listed(faces)}. {space.rule} "
        f"Complete the sample space. Then work out the probability that you score {score}.",
        parts=(*boxes, box),
        working=(working,),
        figure=space.picture(asked),
        hint="Each square is one outcome. Use the numbers at its side and its top.",
        solved=space.picture(lit=space.giving(score)),
    )


@aimed_at(*SPACES)
def two_spinners(s: QuestionContext) -> Question:
    sizes = (3, 4) if s.level == 1 else s.rng.pick(((3, 4), (3, 5), (4, 4), (4, 5), (3, 6)))
    down, across = (sorted(s.rng.shuffled(range(1, 8))[:size]) for size in sizes)
    space = Space(down, across, "×" if s.level == 3 else "+")
    every = sorted({*space.scores.values()})
    least = s.rng.pick(every[2:-1])
    wanted = [score for score in every if score >= least]
    box, working = space.probability(f"{least} or more", *wanted)
    above = len(space.giving(*wanted[1:]))
    box = also(box, end_slip(f"{least} or more", least, above, len(space.scores)))
    first, second = (spinner([*map(str, it)], radius=48) for it in (down, across))
    spinners = side_by_side(first, second)
    if s.level == 1:
        asked = sorted(s.rng.shuffled(space.scores)[:4])
        parts = [number(f"{down[r]} with {across[c]}:", space.scores[r, c]) for r, c in asked]
        task, figure = "Complete", side_by_side(spinners, space.picture(asked))
    else:
        added = Mistake(sum(sizes), "Added for a count of pairs", "Each one goes with each other.")
        asked, parts = [], [number("How many outcomes are there?", len(space.scores), added)]
        task, figure = "Draw", spinners
    return Question(
        "two-spinners",
        givens=(*down, space.sign, *across, least, *(6 * r + c for r, c in asked)),
        text=f"Spin both fair spinners. {space.rule} {task} the sample space. "
        f"Then work out the probability that you score {least} or more.",
        parts=(*parts, box),
        working=(working,),
        figure=figure,
        hint=COUNT_THE_WAYS,
        solved=space.picture(lit=space.giving(*wanted)),
        to_draw=s.level > 1,
    )


@aimed_at(*SPACES)
def coin_and_die(s: QuestionContext) -> Question:
    """Ask for a probability from a sample space of pairs, with no totals to work out."""
    sides, side = s.rng.pick((4, 5, 6, 7)), s.rng.pick(("Heads", "Tails"))
    least = s.rng.pick(range(2, sides + 1))
    faces, ways, total = range(1, sides + 1), sides + 1 - least, 2 * sides
    rows = [(coin, *(f"{coin[0]}{face}" for face in faces)) for coin in ("Heads", "Tails")]
    lit = [(1 if side == "Tails" else 0, face - 1) for face in faces if face >= least]
    one_row = Mistake(Fraction(ways, sides), "Counted one row only", "Count both rows in all.")
    return Question(
        "coin-and-spinner",
        givens=(sides, side, least),
        text="You throw a fair coin, and spin a fair spinner. "
        f"You win with {side.lower()} and {least} or more. Work out the probability that you win.",
        parts=(out_of("P(win) =", ways, total, odds_slip(ways, total), one_row),),
        working=(f"{counted(ways, 'outcome')} out of {total}.",),
        figure=table_to_fill(("", *faces), rows),
        hint=COUNT_THE_WAYS,
        solved=table_to_fill(("", *faces), rows, lit=lit),
    )


WAYS = len(every_throw(2))


def making(*totals: int) -> list[Faces]:
    return throws_of(totals)
