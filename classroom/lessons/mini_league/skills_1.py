"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.lessons.mini_league import edition_2

_CLASSES = ("Oak", "Elm", "Ash")


@aimed_at("5C7")
def lunch_tables(s: QuestionContext) -> Question:
    seats = s.rng.pick((4, 5, 10) if s.level == 1 else (6, 7, 8, 9, 12))
    full, over = s.rng.pick(range(3, 8 + 2 * s.level)), s.rng.pick(range(1, seats))
    children = full * seats + over
    slip = Mistake(full, "Dropped the remainder", "Some children would be left with no seat.")
    return Question(
        "tables-for-lunch",
        givens=(children, seats),
        text=f"{children} children come to lunch. Each table seats {seats}.",
        parts=(number("How many tables are needed?", full + 1, slip),),
        working=(
            f"{children} ÷ {seats} = {full}, remainder {over}. The remainder needs one more table.",
        ),
        hint="Divide. What happens to those who are left over?",
    )


@aimed_at("6A5")
def handshakes(s: QuestionContext) -> Question:
    people = s.rng.pick((range(3, 7), range(4, 11), range(8, 16))[s.level - 1])
    twice = people * (people - 1)
    slip = Mistake(twice, "Counted each pair twice", "One handshake does for both people.")
    return Question(
        "handshakes",
        givens=(people,),
        text=f"{people} friends meet. Each shakes hands once with each of the others.",
        parts=(number("How many handshakes are there in all?", twice // 2, slip),),
        working=(
            f"Each shakes {people - 1} hands, and each handshake takes two. "
            f"{people} × {people - 1} ÷ 2 = {twice // 2}.",
        ),
        hint="List the pairs in order.",
    )


@aimed_at("5S1", "4S2")
def books_read(s: QuestionContext) -> Question:
    counts = s.rng.shuffled(range(5, 20) if s.level == 1 else range(14, 50))
    first, second = counts[:3], counts[3:6]
    place = s.rng.below(3)
    shown = [*second[:place], "?", *second[place + 1 :]]
    others = sum(second) - second[place]
    return Question(
        "books-read",
        givens=(*first, *second, place),
        text="The table shows how many books three classes read.",
        parts=(
            number("Total for May:", sum(first)),
            number(f"{_CLASSES[place]} in June:", second[place]),
        ),
        working=(f"{plus(first)} = {sum(first)}. {sum(second)} − {others} = {second[place]}.",),
        figure=table(
            ("Class", *_CLASSES, "Total"), [("May", *first, "?"), ("June", *shown, sum(second))]
        ),
        hint="Each row adds up to its total.",
    )


SKILLS_1 = SkillLists(
    place=3,
    skills={
        "remainder": Skill(
            "Make sense of a remainder",
            lunch_tables,
            letter="a",
            demand=1,
            method=("Divides, or counts up in tables.",),
            follows="share-the-titles titles",
        ),
        "points": Skill(
            "League points",
            at_level(2, edition_2.season),
            letter="b",
            demand=1,
            method=("Multiplies for the wins and for the draws.",),
            pitch=True,
            follows="a-teams-season match-points bonus-match season plain-match whole-table",
        ),
        "table": Skill(
            "Complete a table",
            books_read,
            letter="c",
            demand=2,
            method=("Takes the known numbers from the total.",),
            follows="complete-the-table",
        ),
        "teams": Skill(
            "Make fair teams",
            edition_2.fair_teams,
            letter="d",
            demand=2,
            pitch=True,
            follows="fair-teams",
        ),
        "pairs": Skill(
            "Count the pairs",
            handshakes,
            letter="e",
            demand=3,
            method=("Lists the pairs in order, or multiplies and halves.",),
            follows="fixtures teams-from-matches clean-sweep",
        ),
        "gap": Skill(
            "Points, and the gap",
            edition_2.exit_question,
            letter="f",
            demand=2,
            method=("Takes their own total from the top team's.",),
            pitch=True,
            follows="behind-the-leaders",
        ),
        "backwards": Skill(
            "Work back from the points",
            edition_2.backwards,
            letter="g",
            demand=3,
            method=("Takes off the bonus points, and tests some wins and draws.",),
            pitch=True,
            follows="wins-from-points backwards",
        ),
        "difference": Skill(
            "Points difference",
            edition_2.DIFFERENCE,
            letter="h",
            demand=3,
            method=("Totals the points for, and the points against.",),
            pitch=True,
            follows="difference",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("points", "points", "pairs"),
    homework=(
        ("remainder", "points", "table", "teams", "pairs"),
        ("remainder", "points", "table", "teams", "pairs", "gap"),
        ("remainder", "table", "teams", "pairs", "gap", "backwards"),
    ),
    starter=("remainder", "points", "teams", "pairs"),
    test=("remainder", "points", "table", "gap", "pairs", "teams", "backwards", "difference"),
)
