"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, in_decimals
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.shared.clubs import NAMES
from classroom.lessons.the_long_run import edition_2
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import counted


@aimed_at("P3", "7.SP.C.6")
def so_far(s: QuestionContext) -> Question:
    turns = s.rng.pick((10, 20, 50) if s.level == 1 else (20, 25, 40, 50, 200))
    hits, game = s.rng.pick(range(2, turns // 2)), s.game
    share = Fraction(hits, turns)
    return Question(
        "rate-so-far",
        givens=(hits, turns),
        text=f"The {s.rng.pick(NAMES)} get {counted(hits, game.main)} in "
        f"{counted(turns, game.turn_word)}.",
        parts=(in_decimals("Work out the relative frequency.", share, opposite(share)),),
        working=(f"{hits} ÷ {turns} = {decimal(share)}.",),
        hint="Divide the successes by the trials.",
    )


SKILLS_1 = SkillLists(
    place=7,
    skills={
        "frequency": Skill(
            "Relative frequency",
            so_far,
            letter="a",
            demand=1,
            pitch=True,
            follows="plot-a-run relative-frequency",
        ),
        "pin": Skill(
            "Predict from trials",
            edition_2.drawing_pin,
            letter="b",
            demand=1,
            method=("Multiplies by their own relative frequency.",),
            follows="drawing-pin expected-count mean-score blank-run",
        ),
        "spinner": Skill(
            "Estimate, then predict",
            edition_2.exit_question,
            letter="c",
            demand=2,
            method=("Multiplies by their own relative frequency.",),
            follows="spinner-trials",
        ),
        "table": Skill(
            "Estimate from a table",
            edition_2.a_season,
            letter="d",
            demand=2,
            method=("Adds the right columns.",),
            pitch=True,
            follows="a-season read-a-match",
        ),
        "hidden bag": Skill(
            "Estimate what is hidden",
            at_level(2, edition_2.hidden_bag),
            letter="e",
            demand=2,
            method=("Finds that share of the counters.",),
            follows="hidden-bag",
        ),
        "surprise": Skill(
            "Is it a surprise?",
            edition_2.surprise,
            letter="f",
            demand=2,
            pitch=True,
            follows="is-it-a-surprise surprise near-expected",
        ),
        "pool": Skill(
            "Pool the trials",
            edition_2.pooled,
            letter="g",
            demand=3,
            method=("Totals the successes and the trials before dividing.",),
            pitch=True,
            follows="pooled pooling room-to-move",
        ),
        "backwards": Skill(
            "Work back to the bag",
            at_level(3, edition_2.hidden_bag),
            letter="h",
            demand=3,
            method=("Finds the share that is blue.",),
            follows="bag-backwards",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("pin", "spinner", "spinner"),
    homework=(
        ("frequency", "pin", "spinner", "hidden bag", "surprise"),
        ("frequency", "spinner", "table", "hidden bag", "surprise"),
        ("frequency", "hidden bag", "surprise", "pool", "backwards"),
    ),
    starter=("frequency", "pin", "spinner", "hidden bag"),
    test=("spinner", "frequency", "table", "hidden bag", "backwards", "pool", "pin"),
)
