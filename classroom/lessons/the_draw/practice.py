"""Short questions for homework, starters, tests and follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import (
    aimed_at,
    out_of,
)
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import WHY, Practice, Skill, at_level, in_writing
from classroom.lessons.shared.decimal_trees import decimal_tree
from classroom.lessons.the_draw import edition_1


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
        (total, home, home_won, away_won),
        f"Of a team’s {total} matches, {home} are at home. "
        f"It wins {home_won} at home and {away_won} away. Pick a match at random.",
        (out_of("P(home, given won) =", home_won, won, *slips),),
        (f"It won {home_won} + {away_won} = {won}. Of those, {home_won} were at home.",),
        hint=hint,
    )


PRACTICE = Practice(
    {
        "a": Skill(
            "With and without replacement",
            edition_1.back_or_not,
            1,
            "Takes 1 off the top and the bottom for the second counter.",
            follows="back-or-not",
        ),
        "b": Skill(
            "Draw two names",
            edition_1.exit_question,
            2,
            "Multiplies, with one fewer for the second draw.",
            True,
            "two-kickers",
        ),
        "c": Skill(
            "One of each", edition_1.one_of_each, 3, "Finds both routes.", follows="one-of-each"
        ),
        "d": Skill(
            "‘Given that’, from counts",
            home_or_away,
            2,
            "Counts just the wins, for the denominator.",
            True,
            "given-on-a-tree",
        ),
        "e": Skill(
            "‘Given that’, in a table",
            at_level(1, edition_1.given_in_a_table),
            1,
            follows="given-in-a-table",
        ),
        "f": Skill(
            "Two friends",
            edition_1.together,
            3,
            "Places one friend, and counts the places left.",
            True,
            "friends-together",
        ),
        "g": Skill(
            "Work back to the bag",
            edition_1.how_many_red,
            3,
            "Writes the product for two reds, or tests a number.",
            follows="how-many-red",
        ),
        "h": Skill(
            "Label two draws",
            at_level(1, edition_1.captain_and_kicker),
            2,
            pitch=True,
            follows="label-two-draws",
        ),
        "i": Skill("Decimals on a tree", decimal_tree, 2, "Multiplies along both routes."),
        "j": Skill(
            "‘Given that’, on a Venn diagram", at_level(3, edition_1.given_in_a_table), 3, tall=True
        ),
        WHY: in_writing(edition_1.reason),
    },
    homework=("baebdc", "baebdc", "badcfg"),
    starter="abdf",
    test="ibjdchgf",
)
