"""Other clubs' trees: counts for support, probabilities for core, and backwards for stretch."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import chance, number, why, why_with_help, yes_or_no
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Choose, Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.figures.figures import table
from classroom.figures.tree import draw_tree, tree_to_label, turn_tree
from classroom.lessons.chance_of_a_try import tree_questions, trees
from classroom.lessons.chance_of_a_try.tree_questions import COUNTS, FRACTIONS, MULTIPLY, givens
from classroom.lessons.shared.branches import (
    branch_box,
    scoring_routes,
    success,
    written,
)
from classroom.lessons.shared.clubs import TWO_ROUTES, club, two_route_club, two_stage
from classroom.odds.paths import chance_of
from classroom.rules.wording.words import a, counted, listed, played, plural, spoken


def our_game(s: QuestionContext) -> Question:
    game = two_stage(s.game)
    value, turn = chance_of(game, game.main), game.turn_word
    if not 0 < value < 1 or value.denominator > tree_questions.FRIENDLY:
        raise UnsuitedError(f"The probability of {a(game.main)} does not suit an expected number.")
    turns = value.denominator * s.rng.pick(range(3, 12) if s.level == 1 else range(12, 40))
    text, count = (
        f"In our own game, P({spoken(game.main)}) = {value}.{choice_note(game, game.main)}",
        value * turns,
    )
    if s.level == 3:
        text += f" A team expects {count} of its {plural(turn)} to give {a(game.main)}."
        slip = Mistake(
            value * count, "Multiplied, to go backwards", "It must play more than it scores."
        )
        part, hint = (
            number(f"How many {plural(turn)} will it play?", turns, slip),
            "Work backwards.",
        )
        working = f"{count} ÷ {value} = {turns}."
    else:
        text += f" A class plays {played(game, turns)}."
        part = number(f"How many should it expect to give {a(game.main)}?", count)
        hint, working = "Find that fraction of them.", f"{value} of {turns:,} = {count}."
    return Question(
        "our-game", (turns, s.level), text, (part,), (working,), None, hint, ("P2", "7.SP.C.6")
    )


def after_a_run(s: QuestionContext) -> Question:
    game, run, right = two_stage(s.game), s.rng.pick(range(6, 13)), s.rng.below(2)
    claim = "just as likely as before" if right else s.rng.pick(("more likely", "less likely"))
    text = (
        f"A team plays {counted(run, game.turn_word)} with no {spoken(game.main)}. "
        f"Jo says: ‘On the next one that it plays, {a(game.main)} is {claim}.’"
    )
    hint = "Do the dice know what they rolled before?"
    part = yes_or_no("Is Jo right?", bool(right), hint, "Thought it was due")
    working = ("Dice have no memory. The probability stays the same.",)
    return Question("after-a-run", (run, claim), text, (part,), working, objectives=("P2",))


def two_clubs(s: QuestionContext) -> Question:
    """Compare two clubs. Each has one better branch, so both trees must be worked in full."""
    numbers = s.rng.shuffled(
        s.rng.pick(
            (one, other)
            for one in TWO_ROUTES
            for other in TWO_ROUTES
            if one[0] > other[0]
            and one[1] < other[1]
            and one[2] != other[2]
            and 0 < abs(6 * (one[0] - other[0]) + one[1] * one[2] - other[1] * other[2]) <= 12
        )
    )
    clubs = [club(s.game, s.rng, *its) for its in numbers]
    roots, event, names = [*map(turn_tree, clubs)], spoken(clubs[0].main), ("Town", "City")
    rows = (
        (name, *(written(it) for route in scoring_routes(root) for it in route))
        for name, root in zip(names, roots, strict=True)
    )
    second = roots[0].branches[1].name
    parts = [
        replace(trees.success_box(it, event), label=f"{name}: P({event}) =")
        for name, it in zip(names, roots, strict=True)
    ]
    better = 1 if success(roots[1]) > success(roots[0]) else 0
    return Question(
        "two-clubs",
        (*numbers[0], *numbers[1]),
        "The table gives the probabilities on two clubs’ branches.",
        (
            *parts,
            Choose(
                f"Which is more likely to get {a(event)}?", names, better, "Write both out of 36."
            ),
        ),
        tuple(
            f"{name}: {trees.by_fractions(it, event)[0]}"
            for name, it in zip(names, roots, strict=True)
        ),
        table(("Club", f"{event.capitalize()} at once", second, f"Then {a(event)}"), rows),
        MULTIPLY,
        FRACTIONS,
    )


def missing_branch(s: QuestionContext) -> Question:
    its = two_route_club(s.game, s.rng)
    root, event = turn_tree(its), spoken(its.main)
    (at_once,), (first, second) = scoring_routes(root)
    value, alone = success(root), Fraction(second.ways, second.out_of)
    scores, fails = (branch_box(root, branch) for branch in first.branches)
    hint = "Part of that probability comes from the other route. Take that off first."
    forgot = Mistake(value / first.chance, "Missed a route", hint)
    return Question(
        "missing-branch",
        givens(root),
        f"At another club, P({event}) = {value}. Work backwards to complete its tree diagram.",
        (replace(scores, mistakes=(forgot,)), replace(fails, mistakes=())),
        (
            f"The second route gives {value} − {written(at_once)} = {second.chance}.",
            f"So its last branch is {second.chance} ÷ {written(first)} = {alone}, "
            f"and 1 − {alone} = {1 - alone}.",
        ),
        tree_to_label(root, first.branches),
        "How much must the second route give?",
        ("P4", *FRACTIONS),
        solved=draw_tree(root, "fractions"),
    )


def any_second_roll(s: QuestionContext) -> Question:
    game, (at_once, again, _) = two_stage(s.game), s.rng.pick(TWO_ROUTES)
    least, most, event = Fraction(at_once, 36), Fraction(at_once + again, 36), spoken(game.main)
    text = (
        f"A club gets {a(game.main)} at once with probability {at_once}/36, and a second roll "
        f"with probability {again}/36. That roll gives {a(game.main)} with probability p, "
        "which the club may choose."
    )
    whole = Mistake(Fraction(again, 36), "Missed a route", "The first route is still there.")
    parts = (
        replace(chance(f"The least that P({event}) can be:", least), worked_as=f"{at_once}/36"),
        replace(
            chance(f"The most that P({event}) can be:", most, whole),
            worked_as=f"{at_once + again}/36",
        ),
    )
    working = (f"P({event}) = {at_once}/36 + {again}/36 × p, and p goes from 0 to 1.",)
    return Question(
        "any-second-roll",
        (at_once, again),
        text,
        parts,
        working,
        None,
        "How small can p be? How large?",
        FRACTIONS,
    )


def reason(s: QuestionContext) -> Question:
    game = two_stage(s.game)
    if s.level == 1:
        question = why_with_help(
            "why-not-all",
            f"Ali says: ‘If 6 {plural(game.turn_word)} earn a second roll, they must give "
            f"6 {plural(game.main)}.’ Why is Ali wrong?",
            "The second roll can fail, so only a fraction of the 6 score.",
            "Says that it is luck, or that fewer will score, with nothing about the second roll.",
            "Ali is wrong because the second roll",
            *("outcome", "fraction", "expect"),
        )
    elif s.level == 2:
        first, second = s.rng.pick((3, 4, 5)), s.rng.pick((4, 5))
        question = why(
            "why-not-add",
            f"A route has branches of {first}/6 and {second}/6. Kim says that its probability is "
            f"{first + second}/6. How can you tell that she is wrong, and what should she do?",
            "A probability cannot be over 1. She needs a fraction of a fraction, so multiply.",
            "Says only that it is too big, or only that she should multiply.",
            first,
            second,
        )
    else:
        question = why(
            "never-more-likely",
            "A route has two branches, with probabilities p and q. "
            "Why is the route never more likely than either branch?",
            "It is p × q. As q is at most 1, that is at most p. In the same way, it is at most q.",
            "Shows it for some numbers only, or says ‘multiplying makes it smaller’ "
            "with no reason.",
        )
    return replace(question, objectives=COUNTS[1:] if s.level == 1 else FRACTIONS)


def exit_question(s: QuestionContext) -> Question:
    """Ask for a tree that can be solved by sharing out 36 games, or by multiplying."""
    numbers = s.rng.pick(
        (at_once, again, faces)
        for at_once, again in ((1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2))
        for faces in (1, 2, 3, 4, 5)
        if 6 * at_once != again * faces
    )
    its = club(s.game, s.rng, *numbers, dice=1)
    root, event, (scores, earns, _) = turn_tree(its), spoken(its.main), its.opening.outcomes
    needs = [
        listed((face for (face,) in line.faces), "or")
        for line in (scores, earns, earns.then[0].outcomes[0])
    ]
    text = (
        f"Roll one die. {a(needs[0]).capitalize()} gives {a(its.main)}. "
        f"On {a(needs[1])} you roll again, and then {a(needs[2])} gives {a(its.main)}. "
        f"Draw a tree diagram, with fractions or for {counted(36, its.turn_word)}."
    )
    working = (
        *trees.by_fractions(root, event),
        f"Or by counts: {success(root) * 36} of the 36.",
    )
    return Question(
        "one-die-routes",
        givens(root),
        text,
        (trees.success_box(root, event),),
        working,
        None,
        "There are two routes. Find each one.",
        FRACTIONS,
        solved=draw_tree(root, "fractions"),
        to_draw=True,
    )


EDITION_2 = Edition(
    support={
        "first": tree_questions.first_roll,
        "counts": tree_questions.club_counts,
        "spinner": tree_questions.spinner_game,
        "ours": our_game,
        "run": after_a_run,
        "why": reason,
    },
    core={
        "tree": tree_questions.club_tree,
        "routes": tree_questions.club_routes,
        "spinner": tree_questions.spinner_game,
        "ours": our_game,
        "run": after_a_run,
        "clubs": two_clubs,
        "why": reason,
    },
    stretch={
        "routes": tree_questions.club_routes,
        "spinner": tree_questions.spinner_game,
        "missing": missing_branch,
        "ours": our_game,
        "any": any_second_roll,
        "why": reason,
    },
    exit=exit_question,
    chart_for=(),
    example=tree_questions.example,
)
