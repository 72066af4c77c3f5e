"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, out_of
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.shared.decimal_trees import decimal_tree
from classroom.lessons.the_draw import edition_1, edition_4


@aimed_at("P9", "P1")
def home_or_away(s: QuestionContext) -> Question:
    home_won, home_lost, away_won, away_lost = s.rng.shuffled(range(2, 6 + 4 * s.level))[:4]
    home, won = home_won + home_lost, home_won + away_won
    total = home + away_won + away_lost
    hint = "You know that it was won. Count only those."
    slips = (
        Mistake(Fraction(home_won, home), "Turned the condition round", hint),
        Mistake(Fraction(home_won, total), "Read ‘given’ as ‘and’", hint),
    )
    return Question(
        "given-a-win",
        givens=(total, home, home_won, away_won),
        text=f"Of a team’s {total} matches, {home} are at home. "
        f"It wins {home_won} at home and {away_won} away. A match is chosen at random.",
        parts=(
            out_of(
                "Given that the team won, work out the probability that it played at home.",
                home_won,
                won,
                *slips,
            ),
        ),
        working=(f"It won {home_won} + {away_won} = {won}. Of those, {home_won} were at home.",),
        hint=hint,
    )


SKILLS_1 = SkillLists(
    place=11,
    skills={
        "replacement": Skill(
            "With and without replacement",
            edition_4.back_or_not,
            letter="a",
            demand=1,
            method=("Takes 1 off the top and the bottom for the second counter.",),
            follows="back-or-not",
        ),
        "two names": Skill(
            "Draw two names",
            edition_4.exit_question,
            letter="b",
            demand=2,
            method=("Multiplies, with one fewer for the second draw.",),
            pitch=True,
            follows="two-kickers",
        ),
        "one of each": Skill(
            "One of each",
            edition_4.one_of_each,
            letter="c",
            demand=3,
            method=("Finds both routes.",),
            follows="one-of-each",
        ),
        "counts": Skill(
            "‘Given that’, from counts",
            home_or_away,
            letter="d",
            demand=2,
            method=("Counts just the wins, for the denominator.",),
            pitch=True,
            follows="given-on-a-tree",
        ),
        "table": Skill(
            "‘Given that’, in a table",
            at_level(1, edition_1.given_in_a_table),
            letter="e",
            demand=1,
            follows="given-in-a-table",
        ),
        "friends": Skill(
            "Two friends",
            edition_4.together,
            letter="f",
            demand=3,
            method=("Places one friend, and counts the places left.",),
            pitch=True,
            follows="friends-together",
        ),
        "bag": Skill(
            "Work back to the bag",
            edition_4.how_many_red,
            letter="g",
            demand=3,
            method=("Writes the product for two reds, or tests a number.",),
            follows="how-many-red",
        ),
        "label": Skill(
            "Label two draws",
            at_level(1, edition_4.captain_and_kicker),
            letter="h",
            demand=2,
            pitch=True,
            follows="label-two-draws",
        ),
        "decimals": Skill(
            "Decimals on a tree",
            decimal_tree,
            letter="i",
            demand=2,
            method=("Multiplies along both routes.",),
        ),
        "venn": Skill(
            "‘Given that’, on a Venn diagram",
            at_level(3, edition_1.given_in_a_table),
            letter="j",
            demand=3,
            tall=True,
        ),
        "why": in_writing(edition_1.reason),
    },
    examples=("two names", "two names", "two names"),
    homework=(
        ("replacement", "table", "two names", "counts", "one of each"),
        ("replacement", "table", "two names", "counts", "one of each"),
        ("replacement", "counts", "one of each", "friends", "bag"),
    ),
    starter=("replacement", "two names", "counts", "friends"),
    test=("decimals", "two names", "venn", "counts", "one of each", "label", "bag", "friends"),
)
