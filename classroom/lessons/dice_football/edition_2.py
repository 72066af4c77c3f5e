"""Box scores, and ‘at least one’: with a tree for support, and backwards for stretch."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import (
    COUNT_THE_WAYS,
    aimed_at,
    chance,
    number,
    out_of,
    why,
    yes_or_no,
)
from classroom.exercises.questions.chart_chances import event_working
from classroom.exercises.questions.mistakes import added_along, every_follow_up_scores, opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import plus
from classroom.figures.dice import grid
from classroom.figures.spinner import spinner
from classroom.figures.tables import table_to_fill
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.dice_football.goes import at_least_one_box, none_box, through_none, tree
from classroom.lessons.dice_football.sets import other_event
from classroom.lessons.shared.branches import branch_box, every_branch, success
from classroom.lessons.shared.clubs import NAMES, club, club_chart, club_rule, plain_club, two_stage
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of, routes
from classroom.odds.ways import scoring_values
from classroom.rules.wording.words import a, capital, counted, plural, spoken

INDEPENDENT = ("P4", "P8", "7.SP.C.8")


@aimed_at("4S2")
def box_score(s: QuestionContext) -> Question:
    """Ask for a total and a missing score. At support, the missing score is always the last."""
    values, names = scoring_values(s.game), s.rng.shuffled(NAMES)[:2]
    periods = 3 if s.level == 1 else 4
    rows = [
        [sum(s.rng.pick(values) for _ in range(s.rng.pick((1, s.level)))) for _ in range(periods)]
        for _ in names
    ]
    gap = periods - 1 if s.level == 1 else s.rng.below(periods)
    (first, second), asked = rows, [(0, periods), (1, gap)]
    known = [sum(second), *second[:gap], *second[gap + 1 :]]
    header = (capital(s.game.period_word), *range(1, periods + 1), "Total")
    cells = [(name, *row, sum(row)) for name, row in zip(names, rows, strict=True)]
    return Question(
        "club-box-score",
        givens=(*first, "v", *second, gap),
        text="Complete this box score. Each row adds up to its total.",
        parts=(number(f"{names[0]}, in all:", sum(first)), number(f"{names[1]}:", second[gap])),
        working=(
            f"{plus(first)} = {sum(first)}.",
            f"{' − '.join(map(str, known))} = {second[gap]}.",
        ),
        figure=table_to_fill(header, cells, asked),
        hint="Add up the scores that you know.",
        solved=table_to_fill(header, cells, lit=asked),
    )


@aimed_at("P4", "P7")
def one_go(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, ways := s.rng.pick((3, 4, 5, 7, 8, 9, 10, 11)))
    throws, event, rest = its.opening.outcomes[0].faces, spoken(its.main), 36 - ways
    return Question(
        "one-go",
        givens=tuple(sorted({*map(sum, throws)})),
        text=f"{club_rule(its)} Work out each probability.",
        parts=(
            out_of(f"P({event}) =", ways, 36),
            out_of(f"P(no {event}) =", rest, 36, opposite(Fraction(rest, 36))),
        ),
        working=(f"{counted(ways, 'square')} of 36.", f"1 − {ways}/36 = {rest}/36."),
        figure=grid(cell=27),
        hint=COUNT_THE_WAYS,
        solved=grid(throws, cell=27),
    )


@aimed_at("P7", "P8", "7.SP.C.8")
def two_scores(s: QuestionContext) -> Question:
    game = two_stage(replace(s.game, main=other_event(s.game) or s.game.main))
    if game.main == s.game.main:
        raise UnsuitedError(f"No other score takes two rolls, so only {a(game.main)} is asked.")
    numbers = s.rng.pick((3, 4, 5, 7, 8)), s.rng.pick((3, 6, 9, 12)), s.rng.pick((1, 2, 4, 5))
    its = club(game, s.rng, *numbers, direct=s.game.main)
    (route,) = routes(its.opening, its.main)
    hint = "Getting the second roll is not the same as scoring. It can fail."
    early = every_follow_up_scores(route.steps[0].chance, hint)
    return Question(
        "two-scores",
        givens=numbers,
        text=f"The {its.name} play one {its.turn_word}. Work out each probability.",
        parts=(
            out_of(f"P({spoken(s.game.main)}) =", numbers[0], 36),
            chance(f"P({spoken(its.main)}) =", route.chance, early, added_along(route.steps)),
        ),
        working=(event_working(its, s.game.main), event_working(its, its.main)),
        hint="Count the outcomes. For two rolls, multiply.",
        chart=club_chart(its),
    )


@aimed_at("P6", *INDEPENDENT)
def two_goes(s: QuestionContext) -> Question:
    ways = s.rng.pick((4, 9, 12, 8) if s.level == 1 else (3, 4, 8, 9, 12, 15, 16))
    its = replace(plain_club(s.game, s.rng, ways), name="Lions")  # a name used nowhere else
    goes = [chance_of(its, its.main)] * 2
    root = tree(goes)
    branches = every_branch(root)
    asked = [branches[n] for n in ((1, 4, 5) if s.level == 1 else range(6))]
    given = (
        f"The {its.name} get {a(its.main)} with probability {goes[0]}."
        if s.level == 1
        else club_rule(its)
    )
    return Question(
        "two-goes",
        givens=(ways, s.level),
        text=f"{given} They have two independent goes. "
        f"Complete the tree, where ‘Yes’ is {a(its.main)}.",
        parts=(
            *(branch_box(root, branch) for branch in asked),
            none_box(goes),
            at_least_one_box(goes),
        ),
        working=through_none(goes),
        figure=label_tree(root, asked),
        hint="Each pair of branches adds up to 1. Multiply along the route with no success.",
        solved=draw_tree(root, "fractions", lit=True),
    )


_NONE_FIRST = "Find the probability of no success first."


def example(s: QuestionContext) -> Question:
    sides = s.usual_or_other(6, (8, 10, 12))
    goes, die = [Fraction(1, sides)] * 2, "die" if sides == 6 else f"{sides}-sided die"
    text = f"A fair {die} is rolled twice. Work out the probability of at least one six."
    root = tree(goes, "Six", "No")
    working = ("The rolls are independent.", *through_none(goes))
    blank, solved = draw_tree(root, "blank fractions"), draw_tree(root, "fractions", lit=True)
    return Question(
        "example",
        text=text,
        working=working,
        figure=blank,
        solved=solved,
        arrives_at=(success(root), 1 - success(root)),
    )


@aimed_at(*INDEPENDENT)
def spin_again(s: QuestionContext) -> Question:
    sectors, red = s.rng.pick(((5, 1), (5, 2), (5, 3), (7, 1), (7, 2), (7, 3), (3, 2), (4, 3)))
    goes, rest = [Fraction(red, sectors)] * 2, 1 - Fraction(red, sectors)
    return Question(
        "spin-again",
        givens=(sectors, red),
        text="You spin this fair spinner twice, and hope for an R. Work out each probability.",
        parts=(
            chance("P(no R on one spin) =", rest, opposite(rest)),
            none_box(goes),
            at_least_one_box(goes),
        ),
        working=through_none(goes),
        figure=spinner(s.rng.shuffled("R" * red + "B" * (sectors - red))),
        hint="Multiply for none. Then take that away from 1.",
        solved=draw_tree(tree(goes, "R", "B"), "fractions", lit=True),
    )


@aimed_at(*INDEPENDENT)
def two_bags(s: QuestionContext) -> Question:
    bags = [(s.rng.pick((1, 2, 3)), s.rng.pick(blues)) for blues in ((4, 5), (2, 3, 7))]
    goes = [Fraction(red, red + blue) for red, blue in bags]
    first, second = (f"{red} red and {blue} blue" for red, blue in bags)
    return Question(
        "two-bags",
        givens=(*bags[0], *bags[1]),
        text=f"One bag holds {first} counters. Another holds {second}. "
        "One counter is taken at random from each. Work out each probability.",
        parts=(none_box(goes, "P(no red) ="), at_least_one_box(goes, "P(at least one red) =")),
        working=through_none(goes),
        hint=_NONE_FIRST,
        solved=draw_tree(tree(goes, "Red", "Blue"), "fractions", lit=True),
    )


@aimed_at(*INDEPENDENT)
def three_goes(s: QuestionContext) -> Question:
    go = Fraction(s.rng.pick(("1/3", "1/4", "2/3", "3/4", "1/5", "2/5", "3/5", "5/6")))
    goes, event = [go] * 3, spoken(s.game.main)
    parts, working = (
        [at_least_one_box(goes, f"Work out the probability of at least one {event}.")],
        [*through_none(goes)],
    )
    if s.level == 3:
        route = go * (1 - go) ** 2
        one_order = Mistake(route, "Missed a route", "The success can come on any of the goes.")
        parts.append(chance("Work out the probability of exactly one.", 3 * route, one_order))
        working.append(
            f"Three routes have exactly one: 3 × {go} × {1 - go} × {1 - go} = {3 * route}."
        )
    return Question(
        "three-goes",
        givens=(go, s.level),
        text=f"At another club, the probability of {a(event)} is {go}. "
        f"It plays 3 independent {plural(s.game.turn_word)}.",
        parts=tuple(parts),
        working=tuple(working),
        hint=_NONE_FIRST,
    )


@aimed_at("P8")
def independent(s: QuestionContext) -> Question:
    yes = bool(s.rng.below(2))
    (thing, place) = s.rng.pick((("sweet", "bag"), ("card", "pack"), ("name", "hat")))
    then = "puts it back" if yes else "keeps it"
    return Question(
        "independent-or-not",
        givens=(thing, yes),
        text=f"Jo takes a {thing} from a {place} without looking, and {then}. "
        "Then she takes one again.",
        parts=(
            yes_or_no(
                "Are her two goes independent?", yes, f"Is the {place} the same the second time?"
            ),
        ),
        working=(f"The {place} is {'the same' if yes else 'different'} for her second go.",),
    )


@aimed_at(*INDEPENDENT)
def backwards(s: QuestionContext) -> Question:
    go = Fraction(s.rng.pick(("1/7", "2/7", "3/7", "4/7", "1/11", "2/11", "3/11", "5/11")))
    none, event = (1 - go) ** 2, spoken(s.game.main)
    halved = Mistake((1 - none) / 2, "Added the chances for 'at least one'", _NONE_FIRST)
    return Question(
        "one-go-backwards",
        givens=(go,),
        text=f"A club gets at least one {event} in 2 independent {plural(s.game.turn_word)} "
        f"with probability {1 - none}.",
        parts=(
            chance(f"Work out the probability of {a(event)} in one go.", go, halved, opposite(go)),
        ),
        working=(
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
        givens=(odds, target),
        text=f"Each go on a fairground wheel wins with probability 1/{odds}. "
        f"Sam wants a better than {target}% chance of at least one win.",
        parts=(number("What is the smallest number of goes that will do?", goes, added),),
        working=tuple(
            f"With {n} goes, P(at least one) is {percent(1 - miss**n, 2)}."
            for n in (goes - 1, goes)
        ),
        hint="Keep multiplying the probability of a miss. A calculator helps.",
    )


@aimed_at("P8")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-not-certain",
            text="Max says: ‘If I toss a coin twice, I must get a head.’ Why is he wrong?",
            full="The tosses are independent, so both can be tails. That has probability 1/4.",
            partial="Says that it is not certain, with no reason.",
            starter="Max is wrong because both tosses",
            bank=("independent", "tails", "none"),
        )
    if s.level == 2:
        odds = s.rng.pick((3, 4, 9))
        return why(
            "why-not-sum",
            text=f"At Max's club, P({spoken(s.game.main)}) = 1/{odds}. He adds that {odds} times, "
            f"and says that {counted(odds, s.game.turn_word)} must bring one. Why is he wrong?",
            full="Every one of them could miss, so it is not certain. Or: adding counts twice over "
            f"when there are two {plural(s.game.main)}.",
            partial="Says that it is not certain, with no reason.",
        )
    return why(
        "why-less-than-double",
        text="Each go succeeds with probability p, which is more than 0. Prove that the "
        "probability of at least one success in two independent goes is less than 2p.",
        full="It succeeds first (p), or misses and then succeeds (less than p). Or by algebra, "
        "it is 2p − p².",
        partial="Shows it for some values of p only.",
    )


@aimed_at(*INDEPENDENT)
def exit_question(s: QuestionContext) -> Question:
    top, bottom = s.rng.pick(((1, 8), (3, 8), (5, 8), (1, 10), (3, 10), (7, 10), (9, 10), (4, 5)))
    goes = [Fraction(top, bottom)] * 2
    return Question(
        "two-throws",
        givens=(top, bottom),
        text=f"Pat hits a target with probability {goes[0]}. Pat has two independent throws. "
        "Work out each probability.",
        parts=(none_box(goes, "P(no hits) ="), at_least_one_box(goes, "P(at least one hit) =")),
        working=through_none(goes),
        hint=_NONE_FIRST,
    )


EDITION_2 = Edition(
    support=(box_score, one_go, two_goes, spin_again, independent, reason),
    core=(box_score, two_scores, two_goes, two_bags, three_goes, independent, reason),
    stretch=(two_goes, two_bags, three_goes, backwards, how_many, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        box_score: "box",
        one_go: "one",
        two_goes: "tree",
        spin_again: "spinner",
        independent: "independent",
        reason: "why",
        two_scores: "scores",
        two_bags: "bags",
        three_goes: "three",
        backwards: "backwards",
        how_many: "how many",
    },
)
