"""Short questions for homework, starters, tests and follow-ups."""

from classroom.exercises.questions.boxes import aimed_at, in_decimals, tenths
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import WHY, Practice, Skill, at_level, in_writing
from classroom.lessons.dice_football import club_questions, edition_2
from classroom.odds.distribution import decimal


@aimed_at("P4", "P8", "7.SP.C.8")
def two_kickers(s: QuestionContext) -> Question:
    first, second = tenths(s.rng, 2)
    none = (1 - first) * (1 - second)
    hint = "They could both score, so adding counts too much. Start from both missing."
    slip = Mistake(first + second, "Added the chances for 'at least one'", hint)
    return Question(
        "kick-each",
        (first, second),
        f"Ana scores a kick with probability {decimal(first)}, and Bo with {decimal(second)}. "
        "They kick once each, independently.",
        (in_decimals("P(at least one scores) =", 1 - none, slip, opposite(1 - none)),),
        (
            f"Both miss: {decimal(1 - first)} × {decimal(1 - second)} = {decimal(none)}. "
            f"1 − {decimal(none)} = {decimal(1 - none)}.",
        ),
        hint="First find the probability that both miss.",
    )


PRACTICE = Practice(
    {
        "a": Skill(
            "Complete a box score",
            club_questions.box_score,
            1,
            pitch=True,
            follows="club-box-score box-score read-the-dice",
        ),
        "b": Skill("Independent events", edition_2.independent, 1, follows="independent-or-not"),
        "c": Skill(
            "None, then at least one",
            edition_2.exit_question,
            2,
            "Takes their own P(no hits) from 1.",
            follows="two-throws two-goes spin-again one-go two-scores event-chance none-in",
        ),
        "d": Skill(
            "At least one, from two bags",
            edition_2.two_bags,
            2,
            "Multiplies for none, or takes their own answer from 1.",
            follows="two-bags",
        ),
        "e": Skill(
            "At least one, with decimals",
            two_kickers,
            3,
            "Multiplies the two probabilities of missing.",
            True,
        ),
        "f": Skill(
            "At least one in three goes",
            at_level(2, edition_2.three_goes),
            3,
            "Multiplies three probabilities of no score.",
            True,
            "three-goes at-least-one",
        ),
        "g": Skill(
            "How many goes?",
            edition_2.how_many,
            3,
            "Finds the probability of no wins in two goes or more.",
            follows="how-many-goes how-many-needed",
        ),
        "h": Skill(
            "Work back to one go",
            edition_2.backwards,
            3,
            "Finds the probability of none.",
            True,
            "one-go-backwards",
        ),
        WHY: in_writing(edition_2.reason),
    },
    homework=("cabcde", "cabcdef", "ccdefgh"),
    starter="bcde",
    test="decafgh",
)
