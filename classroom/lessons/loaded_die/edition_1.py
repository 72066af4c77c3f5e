"""Support estimates and predicts, core judges a die, and stretch builds a model of a loaded one."""

from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, chance, number, out_of, why, yes_or_no
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.lessons.loaded_die.kicks import FAIR, Kick
from classroom.lessons.loaded_die.simulations import simulate
from classroom.lessons.shared import spinners
from classroom.odds.apparatus import Die, at_most
from classroom.odds.distribution import percent
from classroom.odds.spread import ordinary
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

ESTIMATING = ("P2", "P3", "7.SP.C.6")
_USE_RESULTS = "It may not be fair, so use the results."


def _as_fair(value: Fraction | int, hint: str = _USE_RESULTS) -> Mistake:
    return Mistake(value, "Took a loaded die as fair", hint)


def _predict(hits: int, trials: int, goes: int, label: str, *slips: Mistake) -> tuple[Number, str]:
    value = Fraction(hits * goes, trials)
    return number(label, value, *slips), f"{hits}/{trials} of {goes} = {value}."


def example(_s: QuestionContext) -> Question:
    hits, trials, goes = 18, 40, 200
    return Question(
        "example",
        text=f"A kicker is good with {hits} of {trials} kicks. "
        f"Predict the good kicks in a season of {goes}.",
        working=(
            f"The best estimate is the relative frequency, {hits}/{trials}.",
            _predict(hits, trials, goes, "")[1] + " Expect about that many.",
        ),
    )


@aimed_at("P1", "7.SP.C.7", *ESTIMATING)
def from_the_table(s: QuestionContext) -> Question:
    trials, faces = s.rng.pick((40, 50) if s.level == 1 else (50, 80, 100)), Kick.of(s.game).faces
    heavy = s.rng.pick(range(1, 7))
    rolls = Die(tuple(4 if face == heavy else 1 for face in range(1, 7))).roll(s.rng, trials)
    counts, goes = [rolls.count(face) for face in range(1, 7)], trials * s.rng.pick((3, 6))
    good = sum(counts[face - 1] for face in faces)
    fair, label = FAIR.chance(*faces), f"Estimate how many of {goes} kicks will be good."
    season, working = _predict(good, trials, goes, label, _as_fair(fair * goes))
    return Question(
        "estimate-from-a-table",
        givens=(*counts, *faces, goes),
        text=f"A kicker’s die was rolled {trials} times. A kick is good on {listed(faces, 'or')}.",
        parts=(
            out_of("Estimate the probability of a good kick.", good, trials, _as_fair(fair)),
            season,
        ),
        working=(
            f"Good kicks: {plus(counts[face - 1] for face in faces)}, out of {trials}.",
            working,
        ),
        figure=table(("Face", *range(1, 7)), [("Rolls", *counts)]),
        hint="Add up the rolls that were good kicks.",
    )


@aimed_at("P5", *ESTIMATING)
def pool_them(s: QuestionContext) -> Question:
    sizes = s.rng.shuffled(s.rng.pick(((10, 20, 70), (10, 40, 50), (20, 30, 150), (10, 30, 40))))
    up = s.rng.pick((3, 4, 6, 7))
    hits = [sum(s.rng.below(10) < up for _ in range(size)) for size in sizes]
    mean = sum(map(Fraction, hits, sizes), Fraction()) / 3
    most = max(zip(sizes, hits, strict=True))
    hint = "Every drop counts the same. Put them all together."
    slips = (
        Mistake(mean, "Averaged the three estimates", hint),
        Mistake(Fraction(most[1], most[0]), "Used only the biggest sample", hint),
    )
    return Question(
        "pool-the-drops",
        givens=(*hits, *sizes),
        text="Three pupils drop the same drawing pin.",
        parts=(
            out_of(
                "Work out the best estimate of the probability that it lands point up.",
                sum(hits),
                sum(sizes),
                *slips,
            ),
        ),
        working=(f"Point up: {plus(hits)} = {sum(hits)}. Drops: {plus(sizes)} = {sum(sizes)}.",),
        figure=table(("Pupil", "Amy", "Bo", "Cal"), [("Drops", *sizes), ("Point up", *hits)]),
        hint=hint,
    )


@aimed_at("P2", "P5", "7.SP.C.7")
def judge_a_die(s: QuestionContext) -> Question:
    """Ask if a die is loaded. It always shows more sixes than expected, so only the range tells."""
    rolls = 6 * s.rng.pick(range(3, 11) if s.level == 1 else range(5, 31))
    (low, high), expected = ordinary(FAIR.chance(6), rolls), rolls // 6
    loaded = SeededRandom(s.code, "evidence", s.level).below(2) == 1  # the same on every redraw
    seen = s.rng.pick(range(high + 2, high + 7) if loaded else range(expected + 1, high))
    hint = "A fair die seldom gives just what you expect. Is this outside its usual range?"
    mistake = "" if loaded else "Trusted a small sample"
    return Question(
        "judge-a-die",
        givens=(rolls, seen),
        text=f"A die shows {seen} sixes in {rolls} rolls. "
        f"A fair die nearly always gives {low} to {high}.",
        parts=(
            number("How many sixes would you expect, if it is fair?", expected),
            yes_or_no("Is this strong evidence that it is loaded?", loaded, hint, mistake),
        ),
        working=(
            f"1/6 of {rolls} = {expected}.",
            f"{seen} is {'outside' if loaded else 'inside'} the range.",
        ),
        hint="With a fair die, each face has the same share.",
    )


@aimed_at("P4", "7.SP.C.7")
def model_a_die(s: QuestionContext) -> Question:
    heavy, times = s.rng.pick(range(1, 7)), s.rng.pick((2, 3, 4, 6, 7, 8))
    die = Die(tuple(times if face == heavy else 1 for face in range(1, 7)))
    faces = Kick.of(s.game).faces
    shares, hint = sum(die.weights), "Give each ordinary face one share. How many shares in all?"
    good = sum(die.weights[face - 1] for face in faces)
    return Question(
        "model-a-die",
        givens=(heavy, times, *faces),
        text=f"On a loaded die, a {heavy} is {times} times as likely as each other face. "
        f"A kick is good on {listed(faces, 'or')}. Work out each probability.",
        parts=(
            chance(
                f"P({heavy}) =",
                die.chance(heavy),
                Mistake(Fraction(times, 6), "Kept 6 as the bottom", hint),
            ),
            chance("P(good) =", die.chance(*faces), _as_fair(FAIR.chance(*faces), hint)),
        ),
        working=(
            f"There are {times} + 5 = {shares} equal shares.",
            f"A good kick has {good} of them.",
        ),
        hint=hint,
    )


@aimed_at("P5")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-more-rolls",
            text="Jo rolls a die 6 times and gets no 4. She says that it is loaded. "
            "What should she do, and why?",
            full="Roll it many more times. "
            "In a small sample, a fair die often misses a face by luck.",
            partial="Says to roll it more, without saying why.",
            starter="She should",
            bank=("sample", "luck", "more rolls"),
        )
    if s.level == 2:
        often = percent(1 - at_most(1, 6, FAIR.chance(6)), 0)
        return why(
            "why-same-fraction",
            text="One die shows 2 sixes in 6 rolls. Another shows 200 in 600. Kai says that the "
            "evidence of loading is the same. Why is he wrong?",
            full="A small sample strays far by luck: a fair die shows two or more sixes in 6 rolls "
            f"{often} of the time. In 600 rolls it would stay close to 100.",
            partial="Says that more rolls are better, without saying why.",
        )
    return why(
        "design-a-simulation",
        text="Each cereal box has one of 6 equally likely cards. "
        "Design a simulation to estimate the probability that 12 boxes give the full set.",
        full="One face stands for each card. A trial is 12 rolls. Repeat it many times, "
        "and divide the trials that show all six faces by the number of trials.",
        partial="Matches faces to cards, but does not repeat the trial or say what to divide.",
    )


@aimed_at(*ESTIMATING)
def exit_question(s: QuestionContext) -> Question:
    trials = s.rng.pick((40, 50, 60, 80))
    hits, goes = s.rng.pick(range(trials // 4 + 1, trials // 2)), trials * s.rng.pick((3, 6))
    label = f"Estimate how many sixes it will show in {goes} rolls."
    box, working = _predict(hits, trials, goes, label, _as_fair(goes // 6))
    return Question(
        "predict-sixes",
        givens=(hits, trials, goes),
        text=f"A loaded die shows {hits} sixes in {trials} rolls.",
        parts=(
            out_of("Estimate the probability of a 6.", hits, trials, _as_fair(FAIR.chance(6))),
            box,
        ),
        working=(working,),
        hint=_USE_RESULTS,
    )


EDITION_1 = Edition(
    support=(from_the_table, judge_a_die, spinners.missing_then_expected, simulate, reason),
    core=(from_the_table, pool_them, judge_a_die, spinners.missing_then_expected, simulate, reason),
    stretch=(pool_them, judge_a_die, model_a_die, spinners.missing_then_expected, simulate, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        from_the_table: "table",
        judge_a_die: "judge",
        spinners.missing_then_expected: "spinner",
        simulate: "simulate",
        reason: "why",
        pool_them: "pool",
        model_a_die: "model",
    },
)
