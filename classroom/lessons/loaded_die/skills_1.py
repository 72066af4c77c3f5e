"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import Skill, in_writing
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
        givens=(good, taken, season),
        text=f"In practice, {good} of a kicker’s {taken} kicks are good.",
        parts=(number(f"Estimate how many of {season} kicks will miss.", missed, slip),),
        working=(
            f"{taken} − {good} = {taken - good} missed. "
            f"{taken - good}/{taken} of {season} = {missed}.",
        ),
        hint="Find the relative frequency of a miss.",
    )


SKILLS_1 = SkillLists(
    place=12,
    skills={
        "predict": Skill(
            "Estimate, then predict",
            edition_1.exit_question,
            letter="a",
            demand=1,
            method=("Multiplies by their own estimate.",),
            follows="predict-sixes",
        ),
        "season": Skill(
            "Predict a season",
            a_seasons_kicks,
            letter="b",
            demand=1,
            method=("Finds a relative frequency, or scales up.",),
            pitch=True,
        ),
        "missing": Skill(
            "A missing probability",
            spinners.missing_then_expected,
            letter="c",
            demand=2,
            method=("Multiplies by their own probability.",),
            follows="missing-probability",
        ),
        "table": Skill(
            "Estimate from a table",
            edition_1.from_the_table,
            letter="d",
            demand=2,
            method=("Adds the counts for the faces that score.",),
            pitch=True,
            follows="estimate-from-a-table",
        ),
        "judge": Skill(
            "Judge a die", edition_1.judge_a_die, letter="e", demand=2, follows="judge-a-die"
        ),
        "model": Skill(
            "Model a loaded die",
            edition_1.model_a_die,
            letter="f",
            demand=3,
            method=("Shares out 1 in equal parts.",),
            pitch=True,
            follows="model-a-die",
        ),
        "pool": Skill(
            "Pool the trials",
            edition_1.pool_them,
            letter="g",
            demand=2,
            method=("Totals the successes and the trials before dividing.",),
            follows="pool-the-drops",
        ),
        "simulate": Skill(
            "Use a simulation",
            simulations.simulate,
            letter="h",
            demand=3,
            pitch=True,
            follows="simulate-kicks",
            tall=True,
        ),
        "why": in_writing(edition_1.reason),
    },
    examples=("predict", "predict", "predict"),
    homework=(
        ("predict", "season", "missing", "table", "judge"),
        ("predict", "season", "missing", "judge", "model"),
        ("season", "judge", "model", "pool", "simulate"),
    ),
    starter=("predict", "season", "judge"),
    test=("missing", "season", "predict", "table", "pool", "model", "judge", "simulate"),
)
