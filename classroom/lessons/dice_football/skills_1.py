"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from classroom.exercises.questions.boxes import aimed_at, in_decimals, tenths
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.dice_football import edition_2
from classroom.odds.distribution import decimal


@aimed_at("P4", "P8", "7.SP.C.8")
def two_kickers(s: QuestionContext) -> Question:
    first, second = tenths(s.rng, 2)
    none = (1 - first) * (1 - second)
    hint = "They could both score, so adding counts too much. Start from both missing."
    slip = Mistake(first + second, "Added the chances for 'at least one'", hint)
    return Question(
        "kick-each",
        givens=(first, second),
        text=f"Ana scores a kick with probability {decimal(first)}, and Bo with {decimal(second)}. "
        "They kick once each, independently.",
        parts=(in_decimals("P(at least one scores) =", 1 - none, slip, opposite(1 - none)),),
        working=(
            f"Both miss: {decimal(1 - first)} × {decimal(1 - second)} = {decimal(none)}. "
            f"1 − {decimal(none)} = {decimal(1 - none)}.",
        ),
        hint="First find the probability that both miss.",
    )


SKILLS_1 = SkillLists(
    place=9,
    skills={
        "box score": Skill(
            "Complete a box score",
            edition_2.box_score,
            letter="a",
            demand=1,
            pitch=True,
            follows="club-box-score box-score read-the-dice",
        ),
        "independent": Skill(
            "Independent events",
            edition_2.independent,
            letter="b",
            demand=1,
            follows="independent-or-not",
        ),
        "two throws": Skill(
            "None, then at least one",
            edition_2.exit_question,
            letter="c",
            demand=2,
            method=("Takes their own P(no hits) from 1.",),
            follows="two-throws two-goes spin-again one-go two-scores event-chance none-in",
        ),
        "bags": Skill(
            "At least one, from two bags",
            edition_2.two_bags,
            letter="d",
            demand=2,
            method=("Multiplies for none, or takes their own answer from 1.",),
            follows="two-bags",
        ),
        "kicks": Skill(
            "At least one, with decimals",
            two_kickers,
            letter="e",
            demand=3,
            method=("Multiplies the two probabilities of missing.",),
            pitch=True,
        ),
        "three goes": Skill(
            "At least one in three goes",
            at_level(2, edition_2.three_goes),
            letter="f",
            demand=3,
            method=("Multiplies three probabilities of no score.",),
            pitch=True,
            follows="three-goes at-least-one",
        ),
        "how many": Skill(
            "How many goes?",
            edition_2.how_many,
            letter="g",
            demand=3,
            method=("Finds the probability of no wins in two goes or more.",),
            follows="how-many-goes how-many-needed",
        ),
        "backwards": Skill(
            "Work back to one go",
            edition_2.backwards,
            letter="h",
            demand=3,
            method=("Finds the probability of none.",),
            pitch=True,
            follows="one-go-backwards",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("two throws", "two throws", "two throws"),
    homework=(
        ("box score", "independent", "two throws", "bags", "kicks"),
        ("box score", "independent", "two throws", "bags", "kicks", "three goes"),
        ("two throws", "bags", "kicks", "three goes", "how many", "backwards"),
    ),
    starter=("independent", "two throws", "bags", "kicks"),
    test=("bags", "kicks", "two throws", "box score", "three goes", "how many", "backwards"),
)
