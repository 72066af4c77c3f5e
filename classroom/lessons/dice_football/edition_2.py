"""At least one, through none: with a tree for support, and backwards for stretch."""

from fractions import Fraction
from itertools import count

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import (
    aimed_at,
    chance,
    number,
    why,
    why_with_help,
    yes_or_no,
)
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.spinner import spinner
from classroom.figures.tree import draw_tree
from classroom.lessons.dice_football import club_questions
from classroom.lessons.dice_football.club_questions import INDEPENDENT
from classroom.lessons.dice_football.goes import at_least_one_box, none_box, through_none, tree
from classroom.odds.distribution import percent
from classroom.rules.wording.words import counted, plural, spoken

_NONE_FIRST = "Find the probability of no success first."


def example(_s: QuestionContext) -> Question:
    goes = [Fraction(1, 6)] * 2
    text = "Roll a die twice. What is the probability of at least one six?"
    root = tree(goes, "Six", "No")
    working = ("The rolls are independent.", *through_none(goes))
    blank, solved = draw_tree(root, "blank fractions"), draw_tree(root, "fractions")
    return Question("example", (), text, (), working, blank, solved=solved)


@aimed_at(*INDEPENDENT)
def spin_again(s: QuestionContext) -> Question:
    sectors, red = s.rng.pick(((5, 1), (5, 2), (5, 3), (7, 1), (7, 2), (7, 3), (3, 2), (4, 3)))
    goes, rest = [Fraction(red, sectors)] * 2, 1 - Fraction(red, sectors)
    return Question(
        "spin-again",
        (sectors, red),
        "You want an R. Spin this fair spinner twice.",
        (
            chance("P(no R on one spin) =", rest, opposite(rest)),
            none_box(goes),
            at_least_one_box(goes),
        ),
        through_none(goes),
        spinner(s.rng.shuffled("R" * red + "B" * (sectors - red))),
        "Multiply for none. Then take that away from 1.",
        solved=draw_tree(tree(goes, "R", "B"), "fractions"),
    )


@aimed_at(*INDEPENDENT)
def two_bags(s: QuestionContext) -> Question:
    bags = [(s.rng.pick((1, 2, 3)), s.rng.pick(blues)) for blues in ((4, 5), (2, 3, 7))]
    goes = [Fraction(red, red + blue) for red, blue in bags]
    first, second = (f"{red} red and {blue} blue" for red, blue in bags)
    return Question(
        "two-bags",
        (*bags[0], *bags[1]),
        f"One bag holds {first} counters. Another holds {second}. Take one at random from each.",
        (none_box(goes, "P(no red) ="), at_least_one_box(goes, "P(at least one red) =")),
        through_none(goes),
        hint=_NONE_FIRST,
        solved=draw_tree(tree(goes, "Red", "Blue"), "fractions"),
    )


@aimed_at(*INDEPENDENT)
def three_goes(s: QuestionContext) -> Question:
    go = Fraction(s.rng.pick(("1/3", "1/4", "2/3", "3/4", "1/5", "2/5", "3/5", "5/6")))
    goes, event = [go] * 3, spoken(s.game.main)
    parts, working = [at_least_one_box(goes)], [*through_none(goes)]
    if s.level == 3:
        route = go * (1 - go) ** 2
        one_order = Mistake(route, "Missed a route", "The success can come on any of the goes.")
        parts.append(chance("P(exactly one) =", 3 * route, one_order))
        working.append(
            f"Three routes have exactly one: 3 × {go} × {1 - go} × {1 - go} = {3 * route}."
        )
    text = f"At another club, P({event}) = {go}. It plays 3 independent {plural(s.game.turn_word)}."
    return Question(
        "three-goes", (go, s.level), text, tuple(parts), tuple(working), hint=_NONE_FIRST
    )


@aimed_at("P8")
def independent(s: QuestionContext) -> Question:
    yes, (thing, place) = (
        bool(s.rng.below(2)),
        s.rng.pick((("sweet", "bag"), ("card", "pack"), ("name", "hat"))),
    )
    then = "puts it back" if yes else "keeps it"
    return Question(
        "independent-or-not",
        (thing, yes),
        f"Jo takes a {thing} from a {place} without looking, and {then}. Then she takes one again.",
        (
            yes_or_no(
                "Are her two goes independent?", yes, f"Is the {place} the same the second time?"
            ),
        ),
        (f"The {place} is {'the same' if yes else 'different'} for her second go.",),
    )


@aimed_at(*INDEPENDENT)
def backwards(s: QuestionContext) -> Question:
    go = Fraction(s.rng.pick(("1/7", "2/7", "3/7", "4/7", "1/11", "2/11", "3/11", "5/11")))
    none, event = (1 - go) ** 2, spoken(s.game.main)
    halved = Mistake((1 - none) / 2, "Added the chances for 'at least one'", _NONE_FIRST)
    return Question(
        "one-go-backwards",
        (go,),
        f"A club gets at least one {event} in 2 independent {plural(s.game.turn_word)} "
        f"with probability {1 - none}.",
        (chance(f"P({event} in one go) =", go, halved, opposite(go)),),
        (
            f"P(none) = 1 − {1 - none} = {none}, and {1 - go} × {1 - go} = {none}.",
            f"So one go misses with probability {1 - go}, and 1 − {1 - go} = {go}.",
        ),
        hint="Find P(none). Which fraction, times itself, makes that?",
    )


@aimed_at(*INDEPENDENT)
def how_many(s: QuestionContext) -> Question:
    odds, target = s.rng.pick((5, 7, 8, 10, 12)), s.rng.pick((50, 75, 90))
    miss = 1 - Fraction(1, odds)
    goes = next(n for n in count(1) if 1 - miss**n > Fraction(target, 100))
    hint = "That is what adding would say. Multiply the probability of a miss instead."
    added = Mistake(odds * target // 100 + 1, "Added the chances for 'at least one'", hint)
    return Question(
        "how-many-goes",
        (odds, target),
        f"Each go on a fairground wheel wins with probability 1/{odds}. "
        f"Sam wants a better than {target}% chance of at least one win.",
        (number("What is the smallest number of goes that will do?", goes, added),),
        tuple(
            f"With {n} goes, P(at least one) is {percent(1 - miss**n, 2)}."
            for n in (goes - 1, goes)
        ),
        hint="Keep multiplying the probability of a miss. A calculator helps.",
    )


@aimed_at("P8")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why_with_help(
            "why-not-certain",
            "Max says: ‘If I toss a coin twice, I must get a head.’ Why is he wrong?",
            "The tosses are independent, so both can be tails. That has probability 1/4.",
            "Says that it is not certain, with no reason.",
            "Max is wrong because both tosses",
            *("independent", "tails", "none"),
        )
    if s.level == 2:
        odds = s.rng.pick((3, 4, 9))
        return why(
            "why-not-sum",
            f"At Max's club, P({spoken(s.game.main)}) = 1/{odds}. He adds that {odds} times, and "
            f"says that {counted(odds, s.game.turn_word)} must bring one. Why is he wrong?",
            "Every one of them could miss, so it is not certain. Or: adding counts twice over "
            f"when there are two {plural(s.game.main)}.",
            "Says that it is not certain, with no reason.",
        )
    return why(
        "why-less-than-double",
        "Each go succeeds with probability p, which is more than 0. Prove that the probability of "
        "at least one success in two independent goes is less than 2p.",
        "It succeeds first (p), or misses and then succeeds (less than p). Or by algebra, "
        "it is 2p − p².",
        "Shows it for some values of p only.",
    )


@aimed_at(*INDEPENDENT)
def exit_question(s: QuestionContext) -> Question:
    top, bottom = s.rng.pick(((1, 8), (3, 8), (5, 8), (1, 10), (3, 10), (7, 10), (9, 10), (4, 5)))
    goes = [Fraction(top, bottom)] * 2
    return Question(
        "two-throws",
        (top, bottom),
        f"Pat hits a target with probability {goes[0]}. Pat has two independent throws.",
        (none_box(goes, "P(no hits) ="), at_least_one_box(goes, "P(at least one hit) =")),
        through_none(goes),
        hint=_NONE_FIRST,
    )


EDITION_2 = Edition(
    support={
        "box": club_questions.box_score,
        "one": club_questions.one_go,
        "tree": club_questions.two_goes,
        "spinner": spin_again,
        "independent": independent,
        "why": reason,
    },
    core={
        "box": club_questions.box_score,
        "scores": club_questions.two_scores,
        "tree": club_questions.two_goes,
        "bags": two_bags,
        "three": three_goes,
        "independent": independent,
        "why": reason,
    },
    stretch={
        "tree": club_questions.two_goes,
        "bags": two_bags,
        "three": three_goes,
        "backwards": backwards,
        "how many": how_many,
        "why": reason,
    },
    exit=exit_question,
    chart_for=(),
    example=example,
)
