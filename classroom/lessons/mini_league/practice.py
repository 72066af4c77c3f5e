"""The number work behind a league: teams, tables, points and fixtures."""

from itertools import product

from classroom.exercises.questions.boxes import aimed_at, different, explain, number, why
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.figures.figures import table
from classroom.figures.models import bar

_CLASSES = ("Oak", "Elm", "Ash")


def _share_out(s: QuestionContext) -> tuple[int, int]:
    size = s.rng.pick(((4, 5, 10), (6, 7, 8, 9), (12, 15, 25))[s.level - 1])
    return s.rng.pick(it for it in range(3 * size, (5 + 3 * s.level) * size) if it % size), size


@aimed_at("5C7")
def remainder(s: QuestionContext) -> Question:
    children, seats = _share_out(s)
    full, over = divmod(children, seats)
    slips = (
        Mistake(full, "Dropped the remainder", "Some children would be left with no seat."),
        Mistake(over, "Gave the remainder", "That counts children. Count tables."),
        Mistake(full + over, "Added the remainder", "Those who are left can share a table."),
    )
    return Question(
        "tables-needed",
        givens=(children, seats),
        text=f"There are {children} children at lunch. Each table has {seats} seats.",
        parts=(number("How many tables do they need?", full + 1, *slips),),
        working=(
            f"Divide: {children} ÷ {seats} = {full}, remainder {over}.",
            f"Add a table for those who are left: {full} + 1 = {full + 1}.",
        ),
        figure=bar((seats, seats, seats, "…"), children) if s.level == 1 else None,
        solved=bar((seats, seats, "…", seats, over), children),
    )


@aimed_at("4S2", "5S1")
def read_a_table(s: QuestionContext) -> Question:
    pool = (range(5, 20), range(14, 60), range(110, 400))[s.level - 1]
    numbers = different(s.rng, pool, 6)
    may, june = numbers[:3], numbers[3:]
    place, together = s.rng.pick(product(range(3), (True, False)))
    name, (less, more) = _CLASSES[place], sorted((may[place], june[place]))
    if together:
        box = number(f"How many books did {name} read altogether?", more + less)
        step = f"Add: {more} + {less} = {more + less}."
    else:
        box = number(f"What is the difference between {name}’s two months?", more - less)
        step = f"Subtract: {more} − {less} = {more - less}."
    return Question(
        "read-the-books",
        givens=(*numbers, place, together),
        text="The table shows how many books three classes read.",
        parts=(box,),
        working=(f"Find the column for {name}: {may[place]} and {june[place]}.", step),
        figure=table(("Month", *_CLASSES), [("May", *may), ("June", *june)]),
    )


@aimed_at("4C8", "5N5")
def quiz_points(s: QuestionContext) -> Question:
    """At stretch the score may be below zero."""
    gain, loss = s.rng.pick((3, 4, 5)), s.rng.pick((2, 3) if s.level < 3 else (6, 7, 8))
    right = s.rng.pick(range(5, 10))
    wrong = s.rng.pick(range(2, 5 if s.level < 3 else 10))
    won, lost = right * gain, wrong * loss
    slip = Mistake(won + lost, "Added", "A wrong answer takes points away.")
    return Question(
        "quiz-points",
        givens=(gain, loss, right, wrong),
        text=f"In a quiz, a right answer wins {gain} points, and a wrong answer loses {loss}. "
        f"Eve gets {right} right and {wrong} wrong.",
        parts=(number("What is her score?", won - lost, slip),),
        working=(
            f"Find the points that she wins: {right} × {gain} = {won}.",
            f"Find the points that she loses: {wrong} × {loss} = {lost}.",
            f"Subtract: {won} − {lost} = {str(won - lost).replace('-', '−')}.",
        ),
    )


@aimed_at("6A5")
def handshakes(s: QuestionContext) -> Question:
    people = s.rng.pick((range(3, 9), range(4, 12), range(9, 21))[s.level - 1])
    twice = people * (people - 1)
    slip = Mistake(twice, "Counted each pair twice", "One handshake does for both people.")
    return Question(
        "count-handshakes",
        givens=(people,),
        text=f"{people} friends meet. Each one shakes hands once with each of the others.",
        parts=(number("How many handshakes are there?", twice // 2, slip),),
        working=(
            f"Each friend shakes {people - 1} hands: {people} × {people - 1} = {twice}.",
            f"Halve that, as a handshake takes two people: {twice} ÷ 2 = {twice // 2}.",
        ),
        figure=bar("ABCDEFGH"[:people]) if s.level == 1 else None,
    )


@aimed_at("5C7", "4C8")
def boats(s: QuestionContext) -> Question:
    (people, seats), price = _share_out(s), s.rng.pick((2, 5, 10) if s.level == 1 else range(6, 13))
    full, over = divmod(people, seats)
    slip = Mistake(full, "Dropped the remainder", "Some people would be left behind.")
    return Question(
        "hire-boats",
        givens=(people, seats, price),
        text=f"{people} people go on a boat trip. Each boat has {seats} seats, and costs £{price}.",
        parts=(
            number("How many boats do they need?", full + 1, slip),
            number("How many pounds do the boats cost?", (full + 1) * price),
            number("How many seats are empty?", seats - over),
        ),
        working=(
            f"Divide: {people} ÷ {seats} = {full}, remainder {over}.",
            f"Add a boat for those who are left: {full} + 1 = {full + 1}.",
            f"Multiply for the cost: {full + 1} × {price} = {(full + 1) * price}.",
            f"Count the empty seats in the last boat: {seats} − {over} = {seats - over}.",
        ),
        figure=bar((seats, seats, seats, "…"), people) if s.level == 1 else None,
    )


@aimed_at("6A4")
def from_the_score(s: QuestionContext) -> Question:
    asked, gain = s.rng.pick((8, 10, 12) if s.level < 3 else (15, 20, 25)), s.rng.pick((4, 5, 6))
    loss, wrong = s.rng.pick((2, 3)), s.rng.pick(range(2, asked // 2))
    score, best = (asked - wrong) * gain - wrong * loss, asked * gain
    return Question(
        "quiz-backwards",
        givens=(asked, gain, loss, score),
        text=f"A quiz has {asked} questions. A right answer wins {gain} points, and a wrong answer "
        f"loses {loss}. Raj answers every question, and scores {score}.",
        parts=(number("How many does he get wrong?", wrong),),
        working=(
            f"Find how far he is below the top score: {asked} × {gain} − {score} = {best - score}.",
            f"Find what each wrong answer costs: {gain} + {loss} = {gain + loss}.",
            f"Divide: {best - score} ÷ {gain + loss} = {wrong}.",
        ),
    )


@aimed_at("5C7")
def round_up(s: QuestionContext) -> Question:
    cakes, size = _share_out(s)
    full, over = divmod(cakes, size)
    question = why(
        "why-round-up",
        givens=(cakes, size),
        text=f"A box holds {size} cakes. Max has {cakes} cakes to pack. "
        f"He says that {full} boxes are enough. Explain why he is wrong.",
        full=f"{full} boxes hold only {full * size}. That leaves {over}, so he needs {full + 1}.",
        partial="Says that he needs another box, without showing what is left over.",
    )
    return explain(s, question, "His boxes hold only", "left over", "remainder")


SKILLS = Skills(
    taught={
        "remainder": Skill("Make sense of a remainder", remainder, letter="a", demand=1, most=5),
        "table": Skill("Read a table", read_a_table, letter="c", demand=1),
        "points": Skill("Win and lose points", quiz_points, letter="k", demand=2, levels=(2, 3)),
        "pairs": Skill("Count the pairs", handshakes, letter="e", demand=2, most=4),
    },
    exam={
        "boats": Skill("Divide, then multiply", boats, letter="l", demand=2),
        "backwards": Skill(
            "Work back from the points",
            from_the_score,
            letter="g",
            demand=3,
            levels=(2, 3),
            method=("Finds the score for any one case.", "Improves on it, or divides the gap."),
        ),
    },
    written=round_up,
    hinge=remainder,
    homework=(
        {"remainder": 2, "table": 3, "pairs": 1},
        {"remainder": 2, "table": 2, "points": 2, "pairs": 1},
        {"remainder": 1, "points": 2, "table": 2, "pairs": 1, "backwards": 1},
    ),
    starter=("remainder", "points", "pairs"),
)
