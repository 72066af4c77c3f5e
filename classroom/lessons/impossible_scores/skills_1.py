"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from itertools import combinations_with_replacement, product
from math import gcd

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.lists import NumberSet
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.impossible_scores import edition_2
from classroom.lessons.impossible_scores.gaps import gaps_up_to


@aimed_at("6A5")
def stamps(s: QuestionContext) -> Question:
    (_, points), up_to = edition_2.club(s, 0), 9 + 3 * s.level
    return Question(
        "stamps",
        givens=(*points, up_to),
        text=f"You have plenty of {points[0]}p and {points[1]}p stamps, and no others.",
        parts=(
            NumberSet(
                f"Which amounts from 1p to {up_to}p cannot be made?",
                frozenset(gaps_up_to(points, up_to)),
            ),
        ),
        working=(edition_2.what_is_made(points, up_to),),
    )


@aimed_at("6A4")
def packs(s: QuestionContext) -> Question:
    """Ask for two unknowns. Each count is less than the other pack's size, so one answer fits."""
    small, big = s.rng.pick(
        pair
        for pair in product(range(3, 5 + s.level), range(5, 8 + s.level))
        if pair[0] < pair[1] and gcd(*pair) == 1
    )
    few, many = s.rng.pick(range(1, big)), s.rng.pick(range(1, small))
    total = few * small + many * big
    return Question(
        "packs",
        givens=(small, big, total),
        text=f"Buns come in packs of {small} and packs of {big}. Ben buys exactly {total} buns.",
        parts=(number(f"Packs of {small}:", few), number(f"Packs of {big}:", many)),
        working=(
            f"Take off {big} at a time, until the rest is in the {small} times table.",
            f"{many} × {big} + {few} × {small} = {total}.",
        ),
        hint="Try one big pack, then two, and so on. What is left each time?",
    )


@aimed_at("6A5")
def beanbags(s: QuestionContext) -> Question:
    low, high = sorted(s.rng.shuffled(range(2, 7 if s.level == 1 else 11))[:2])
    throws = s.level + 1
    ways = [*combinations_with_replacement((low, high), throws)]
    return Question(
        "beanbags",
        givens=(throws, low, high),
        text=f"Asha throws {throws} beanbags. Each lands on {low} or on {high}. She adds them up.",
        parts=(NumberSet("List all the totals that she could get.", frozenset(map(sum, ways))),),
        working=(f"Start with all on {low}, and swap one at a time. Each swap adds {high - low}.",),
    )


SKILLS_1 = SkillLists(
    place=2,
    skills={
        "one way": Skill(
            "Show that it can be made",
            edition_2.one_way,
            letter="a",
            demand=1,
            pitch=True,
            follows="club-one-way one-way show-it-can club-never-seen never-seen alone",
        ),
        "totals": Skill(
            "List every total",
            beanbags,
            letter="b",
            demand=1,
            method=("Lists in order, with at most one missing or wrong.",),
        ),
        "gaps": Skill(
            "Find what cannot be made",
            stamps,
            letter="c",
            demand=2,
            method=("Lists amounts in order, with at most two slips.",),
            follows="club-gaps cannot-make possible-and-not find-the-points",
        ),
        "all ways": Skill(
            "Find all the ways",
            edition_2.all_ways,
            letter="d",
            demand=2,
            method=("Finds all the ways but one.",),
            pitch=True,
            follows="club-all-ways all-ways",
        ),
        "unknowns": Skill(
            "Find two unknowns",
            packs,
            letter="e",
            demand=2,
            method=("Tests at least two mixtures of packs.",),
        ),
        "last gap": Skill(
            "The last impossible total",
            edition_2.highest_gap,
            letter="f",
            demand=3,
            method=("Finds a run of totals in a row that can be made.",),
            pitch=True,
            follows="club-last-gap other-scores add-to-a-run",
        ),
        "highest": Skill(
            "The highest totals",
            edition_2.short_match,
            letter="g",
            demand=2,
            method=("Starts from the best score on every go.",),
            pitch=True,
            follows="short-match highest near-the-top",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("gaps", "gaps", "last gap"),
    homework=(
        ("totals", "one way", "gaps", "unknowns", "highest"),
        ("totals", "gaps", "all ways", "unknowns", "highest", "last gap"),
        ("totals", "gaps", "all ways", "unknowns", "highest", "last gap"),
    ),
    starter=("totals", "gaps", "unknowns", "last gap"),
    test=("totals", "one way", "all ways", "gaps", "highest", "unknowns", "last gap"),
)
