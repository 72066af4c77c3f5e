"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction
from math import gcd

from classroom.exercises.questions.boxes import aimed_at, chance, in_decimals, number, tenths
from classroom.exercises.questions.mistakes import added_chances
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.chance_of_a_try import edition_2
from classroom.lessons.shared.clubs import NAMES
from classroom.lessons.shared.decimal_trees import decimal_tree
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import a, counted, spoken


def _unlike(s: QuestionContext) -> list[Fraction]:
    """Return two probabilities with different denominators."""
    bottoms = s.rng.shuffled((3, 4, 5) if s.level == 1 else (3, 4, 5, 6, 8))[:2]
    return [Fraction(s.rng.pick(n for n in range(1, it) if gcd(n, it) == 1), it) for it in bottoms]


@aimed_at("P2", "7.SP.C.6")
def expected_spins(s: QuestionContext) -> Question:
    red, _ = _unlike(s)
    spins = red.denominator * s.rng.pick(range(4, 11) if s.level == 1 else range(10, 45, 5))
    slip = Mistake(spins * (1 - red), "Gave the opposite", "That is how many will not be red.")
    return Question(
        "expected-spins",
        givens=(red, spins),
        text=f"A spinner stops on red with probability {red}. It is spun {spins} times.",
        parts=(number("How many reds would you expect?", spins * red, slip),),
        working=(f"{red} of {spins} = {spins * red}.",),
        hint="Find that fraction of the spins.",
    )


@aimed_at("P2", "7.SP.C.6")
def expected_scores(s: QuestionContext) -> Question:
    its, game = Fraction(s.rng.pick(range(2, 17)), 36), s.game
    turns = its.denominator * s.rng.pick((2, 3, 4, 5) if s.level == 1 else (5, 6, 8, 10, 20))
    return Question(
        "expected-at-a-club",
        givens=(its, turns),
        text=f"At one club, P({spoken(game.main)}) = {its}. "
        f"It plays {counted(turns, game.turn_word)}.",
        parts=(number(f"How many should it expect to give {a(game.main)}?", turns * its),),
        working=(f"{its} of {turns} = {turns * its}.",),
        hint="Find that fraction of all that it plays.",
    )


@aimed_at("P8", "7.SP.C.8")
def one_route(s: QuestionContext) -> Question:
    again, scores = chances = _unlike(s)
    main = spoken(s.game.main)
    return Question(
        "one-route",
        givens=(again, scores),
        text=f"The {s.rng.pick(NAMES)} earn a second roll with probability {again}. "
        f"It gives {a(main)} with probability {scores}.",
        parts=(chance(f"P(second roll, then {main}) =", again * scores, added_chances(*chances)),),
        working=(f"Multiply along the route: {again} × {scores} = {again * scores}.",),
        hint="It is a fraction of a fraction.",
    )


@aimed_at("P8", "7.SP.C.8")
def two_lights(s: QuestionContext) -> Question:
    first, then = chances = tenths(s.rng, 2)
    return Question(
        "two-lights",
        givens=(first, then),
        text=f"A traffic light is green with probability {decimal(first)}. "
        f"When it is, the next is green with probability {decimal(then)}.",
        parts=(in_decimals("P(both green) =", first * then, added_chances(*chances)),),
        working=(f"{decimal(first)} × {decimal(then)} = {decimal(first * then)}.",),
        hint="Multiply along the route.",
    )


SKILLS_1 = SkillLists(
    place=6,
    skills={
        "spins": Skill(
            "Expected number",
            expected_spins,
            letter="a",
            demand=1,
            method=("Finds that fraction of the spins.",),
            follows="expected-count club-counts spinner-counts tree-counts after-a-run is-it-due",
        ),
        "one route": Skill(
            "Multiply along a route",
            one_route,
            letter="b",
            demand=2,
            method=("Multiplies the two probabilities.",),
            pitch=True,
            follows="club-routes each-route club-first-roll read-the-chart follow-up",
        ),
        "lights": Skill(
            "Multiply decimals on a route",
            two_lights,
            letter="c",
            demand=2,
            method=("Multiplies the two probabilities.",),
        ),
        "two routes": Skill(
            "Add two routes",
            edition_2.exit_question,
            letter="d",
            demand=3,
            method=("Multiplies along the longer route, and adds the other.",),
            pitch=True,
            follows="one-die-routes spinner-routes two-clubs event-chance changed-rule two-routes "
            "whole-tree",
        ),
        "tree": Skill(
            "Complete a tree diagram",
            decimal_tree,
            letter="e",
            demand=3,
            method=("Multiplies along both routes.",),
            follows="club-tree missing-branch",
        ),
        "scores": Skill(
            "Expected scores",
            expected_scores,
            letter="f",
            demand=1,
            method=("Multiplies by the probability.",),
            pitch=True,
            follows="our-game",
        ),
        "limits": Skill(
            "The least and the most",
            edition_2.any_second_roll,
            letter="g",
            demand=3,
            method=("Puts 0 and 1 in place of p.",),
            pitch=True,
            follows="any-second-roll",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("one route", "one route", "one route"),
    homework=(
        ("spins", "scores", "one route", "lights", "two routes"),
        ("spins", "one route", "lights", "two routes", "tree"),
        ("spins", "one route", "lights", "two routes", "limits"),
    ),
    starter=("spins", "one route", "lights"),
    test=("tree", "one route", "spins", "two routes", "lights", "scores", "limits"),
)
