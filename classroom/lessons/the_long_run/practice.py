"""Short questions for homework, starters, tests and follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, in_decimals
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import WHY, Practice, Skill, at_level, in_writing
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
        (hits, turns),
        f"The {s.rng.pick(NAMES)} get {counted(hits, game.main)} in "
        f"{counted(turns, game.turn_word)}.",
        (in_decimals("Relative frequency:", share, opposite(share)),),
        (f"{hits} ÷ {turns} = {decimal(share)}.",),
        hint="Divide the successes by the trials.",
    )


PRACTICE = Practice(
    {
        "a": Skill(
            "Relative frequency", so_far, 1, pitch=True, follows="plot-a-run relative-frequency"
        ),
        "b": Skill(
            "Predict from trials",
            edition_2.drawing_pin,
            1,
            "Multiplies by their own relative frequency.",
            follows="drawing-pin expected-count mean-score blank-run",
        ),
        "c": Skill(
            "Estimate, then predict",
            edition_2.exit_question,
            2,
            "Multiplies by their own relative frequency.",
            follows="spinner-trials",
        ),
        "d": Skill(
            "Estimate from a table",
            edition_2.a_season,
            2,
            "Adds the right columns.",
            True,
            "a-season read-a-match",
        ),
        "e": Skill(
            "Estimate what is hidden",
            at_level(2, edition_2.hidden_bag),
            2,
            "Finds that share of the counters.",
            follows="hidden-bag",
        ),
        "f": Skill(
            "Is it a surprise?",
            edition_2.surprise,
            2,
            pitch=True,
            follows="is-it-a-surprise surprise near-expected",
        ),
        "g": Skill(
            "Pool the trials",
            edition_2.pooled,
            3,
            "Totals the successes and the trials before dividing.",
            True,
            "pooled pooling room-to-move",
        ),
        "h": Skill(
            "Work back to the bag",
            at_level(3, edition_2.hidden_bag),
            3,
            "Finds the share that is blue.",
            follows="bag-backwards",
        ),
        WHY: in_writing(edition_2.reason),
    },
    homework=("babcef", "cacdef", "caefgh"),
    starter="abce",
    test="cadehgb",
)
