"""Short questions for homework, starters, tests and follow-ups."""

from classroom.exercises.questions.boxes import (
    aimed_at,
    number,
)
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import WHY, Practice, Skill, in_writing
from classroom.lessons.loaded_die import edition_1, simulations
from classroom.lessons.shared import spinners


@aimed_at("P2", "P3", "7.SP.C.6")
def a_seasons_kicks(s: QuestionContext) -> Question:
    taken = s.rng.pick((10, 20) if s.level == 1 else (20, 25, 40, 50))
    good, season = s.rng.pick(range(taken // 2 + 1, taken)), taken * s.rng.pick(range(3, 9))
    missed = (taken - good) * season // taken
    slip = Mistake(season - missed, "Gave the opposite", "That is how many will be good.")
    return Question(
        "predict-misses",
        (good, taken, season),
        f"In practice, {good} of a kicker’s {taken} kicks are good.",
        (number(f"Predict the misses in {season} kicks:", missed, slip),),
        (
            f"{taken} − {good} = {taken - good} missed. "
            f"{taken - good}/{taken} of {season} = {missed}.",
        ),
        hint="Find the relative frequency of a miss.",
    )


PRACTICE = Practice(
    {
        "a": Skill(
            "Estimate, then predict",
            edition_1.exit_question,
            1,
            "Multiplies by their own estimate.",
            follows="predict-sixes",
        ),
        "b": Skill(
            "Predict a season",
            a_seasons_kicks,
            1,
            "Finds a relative frequency, or scales up.",
            True,
        ),
        "c": Skill(
            "A missing probability",
            spinners.missing_then_expected,
            2,
            "Multiplies by their own probability.",
            follows="missing-probability",
        ),
        "d": Skill(
            "Estimate from a table",
            edition_1.from_the_table,
            2,
            "Adds the counts for the faces that score.",
            True,
            "estimate-from-a-table",
        ),
        "e": Skill("Judge a die", edition_1.judge_a_die, 2, follows="judge-a-die"),
        "f": Skill(
            "Model a loaded die",
            edition_1.model_a_die,
            3,
            "Shares out 1 in equal parts.",
            True,
            "model-a-die",
        ),
        "g": Skill(
            "Pool the trials",
            edition_1.pool_them,
            2,
            "Totals the successes and the trials before dividing.",
            follows="pool-the-drops",
        ),
        "h": Skill(
            "Use a simulation",
            simulations.simulate,
            3,
            pitch=True,
            follows="simulate-kicks",
            tall=True,
        ),
        WHY: in_writing(edition_1.reason),
    },
    homework=("aabcde", "aabcef", "abefgh"),
    starter="abe",
    test="cbadgfeh",
)
