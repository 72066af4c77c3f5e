"""Other clubs' trees: counts for support, probabilities for core, and backwards for stretch."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import (
    COUNT_THE_WAYS,
    chance,
    number,
    out_of,
    why,
    yes_or_no,
)
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.mistakes import counting_mistakes, opposite
from classroom.exercises.questions.parts import Choose, Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import plus
from classroom.figures.dice import grid
from classroom.figures.figures import Picture, side_by_side, table
from classroom.figures.spinner import spinner
from classroom.figures.tree import Branch, can_draw, turn_tree
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.chance_of_a_try import trees
from classroom.lessons.shared.branches import (
    branch_box,
    every_branch,
    named,
    scoring_routes,
    success,
    written,
)
from classroom.lessons.shared.clubs import TWO_ROUTES, club, club_chart, two_route_club, two_stage
from classroom.odds.paths import Step, chance_of
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, listed, played, plural, spoken, throws_name

COUNTS, FRACTIONS = ("P1", "P6", "7.SP.C.8"), ("P8", "7.SP.C.8")
MULTIPLY = "Multiply along each route, then add the routes."
FRIENDLY = 216  # the most turns that a pupil is asked to imagine
_NARROW = 480  # a tree that leaves room for a spinner or an answer beside it


def _the_club(s: QuestionContext) -> tuple[Game, Branch, str]:
    """Return the club, its tree and its score. All a sheet's questions share them, by its code."""
    rng = SeededRandom(s.code, "two routes", s.level)
    its = next(filter(_tells_mistakes_apart, (two_route_club(s.game, rng) for _ in count())))
    return its, turn_tree(its), spoken(its.main)


def _tells_mistakes_apart(its: Game) -> bool:
    steps = (Step(its.opening, line) for line in its.opening.outcomes[:2])
    boxes = [chance("", it.chance, *counting_mistakes(it.outcome.faces, 2)) for it in steps]
    root = turn_tree(its)
    boxes += [trees.count_box(root, branch, 36) for branch in every_branch(root)]
    return not any(box.ambiguous for box in boxes)


def givens(root: Branch) -> tuple[str, ...]:
    return tuple(map(written, every_branch(root)))


def example(s: QuestionContext) -> Question:
    """Work through the class's own chart if its tree is small and has two rolls, or a club's."""
    game = two_stage(s.game)
    root, whose = turn_tree(game), "in our own game"
    routes = list(scoring_routes(root))
    small = can_draw(root) and root.whole_count <= FRIENDLY and len(root.leaves) <= 4
    suits = small and s.usual_or_other(True, [False])
    if not suits or max(map(len, routes), default=0) != 2 or choice_note(game, game.main):
        game = two_route_club(game, s.rng)
        root, whose = turn_tree(game), "at this club"
    turns = root.whole_count
    text = f"Work out the probability of {a(game.main)} {whose}."
    working = trees.by_counts(root, spoken(game.main), turns)
    return Question(
        "example",
        text=text,
        working=working,
        figure=draw_tree(root, "counts", room=0, lit=True),
        arrives_at=(success(root),),
    )


def first_roll(s: QuestionContext) -> Question:
    its, root, _ = _the_club(s)
    parts, working = [], []
    for line, when in zip(its.opening.outcomes, (" at once", ""), strict=False):
        ways, slips = len(line.faces), counting_mistakes(line.faces, 2)
        parts.append(out_of(f"P({line.name.lower()}{when}) =", ways, 36, *slips))
        totals = throws_name(its.opening, line)
        working.append(f"A total of {totals}: {counted(ways, 'square')} of 36.")
    lit = [throw for line in its.opening.outcomes[:2] for throw in line.faces]
    return Question(
        "club-first-roll",
        givens=givens(root),
        text="Each square is one outcome. Count the squares, and work out each probability.",
        parts=tuple(parts),
        working=tuple(working),
        figure=grid(cell=27),
        hint=COUNT_THE_WAYS,
        objectives=("P7", "7.SP.C.7"),
        chart=club_chart(its),
        solved=grid(lit, cell=27),
    )


def _counting(
    kind: str, text: str, root: Branch, event: str, turns: int, beside: Picture | None = None
) -> Question:
    """Ask for the counts on a tree. One branch is filled in already, as a guide."""
    asked = [it for it in every_branch(root) if it is not root.branches[-1]]
    boxes = (trees.count_box(root, branch, turns) for branch in asked)
    figure = label_tree(root, asked, turns, _NARROW)
    return Question(
        kind,
        givens=givens(root),
        text=f"{text} Write on the tree how many you expect on each branch.",
        parts=(*boxes, trees.success_box(root, event, turns)),
        working=trees.by_counts(root, event, turns),
        figure=side_by_side(beside, figure) if beside else figure,
        hint="Share them out, one go at a time. Then count those that end well.",
        objectives=COUNTS,
        solved=label_tree(root, (), turns, lit=True),
    )


def club_counts(s: QuestionContext) -> Question:
    its, root, event = _the_club(s)
    text = f"The {its.name} play {counted(36, its.turn_word)}."
    return replace(_counting("club-counts", text, root, event, 36), chart=club_chart(its))


def club_tree(s: QuestionContext) -> Question:
    its, root, _ = _the_club(s)
    asked = every_branch(root)
    sums = (plus(map(written, it.branches)) for it in (root, root.branches[1]))
    return Question(
        "club-tree",
        givens=givens(root),
        text="Complete the tree diagram. Write the probability of each branch as a fraction.",
        parts=tuple(branch_box(root, branch) for branch in asked),
        working=tuple(f"Check: {it} = 1." for it in sums),
        figure=label_tree(root, asked),
        hint=COUNT_THE_WAYS,
        objectives=("P4", "P6", "P7", "7.SP.C.8"),
        chart=club_chart(its),
        solved=draw_tree(root, "fractions", lit=True),
    )


def club_routes(s: QuestionContext) -> Question:
    its, root, event = _the_club(s)
    value = success(root)
    parts = [trees.second_route_box(root), trees.success_box(root, event)]
    _, (first, second) = scoring_routes(root)
    working = [
        f"{named((first, second))}: {written(first)} × {written(second)} = {second.chance}.",
        *trees.by_fractions(root, event),
    ]
    text = f"The {its.name} play one {its.turn_word}. Work out each probability."
    if s.level == 3:
        parts = [parts[1], chance(f"P(no {event}) =", 1 - value, opposite(1 - value))]
        working = [working[1], f"P(no {event}) = 1 − {value} = {1 - value}."]
        text += " Draw a tree diagram first."
    return Question(
        "club-routes",
        givens=(*givens(root), s.level),
        text=text,
        parts=tuple(parts),
        working=tuple(working),
        hint=MULTIPLY,
        objectives=FRACTIONS,
        chart=club_chart(its),
        solved=draw_tree(root, "fractions", lit=True) if s.level == 3 else None,
        to_draw=s.level == 3,
    )


def spinner_game(s: QuestionContext) -> Question:
    labels, root = trees.spinner_and_bag(s.rng)
    red, blue = root.branches[1].branches
    text = (
        "Spin this fair spinner. W wins and L loses. On B, take a counter at random from "
        f"{red.ways} red and {blue.ways} blue. Red wins."
    )
    if s.level == 1:
        games = len(labels) * red.out_of
        return _counting(
            "spinner-counts", f"{text} You play {games} games.", root, "win", games, spinner(labels)
        )
    return Question(
        "spinner-routes",
        givens=givens(root),
        text=f"{text} Draw a tree diagram.",
        parts=(trees.second_route_box(root), trees.success_box(root, "win")),
        working=trees.by_fractions(root, "win"),
        figure=spinner(labels),
        hint=MULTIPLY,
        objectives=FRACTIONS,
        solved=draw_tree(root, "fractions", lit=True),
        to_draw=True,
    )


def our_game(s: QuestionContext) -> Question:
    game = two_stage(s.game)
    value, turn = chance_of(game, game.main), game.turn_word
    if not 0 < value < 1 or value.denominator > FRIENDLY:
        raise UnsuitedError(f"The probability of {a(game.main)} does not suit an expected number.")
    turns = value.denominator * s.rng.pick(range(3, 12) if s.level == 1 else range(12, 40))
    text = (
        f"In our own game, the probability of {a(game.main)} is "
        f"{value}.{choice_note(game, game.main)}"
    )
    count = value * turns
    if s.level == 3:
        text += f" A team expects {count} of its {plural(turn)} to give {a(game.main)}."
        slip = Mistake(
            value * count, "Multiplied, to go backwards", "It must play more than it scores."
        )
        part = number(f"How many {plural(turn)} will it play?", turns, slip)
        hint = "Work backwards."
        working = f"{count} ÷ {value} = {turns}."
    else:
        text += f" A class plays {played(game, turns)}."
        part = number(f"How many should it expect to give {a(game.main)}?", count)
        hint, working = "Find that fraction of them.", f"{value} of {turns:,} = {count}."
    return Question(
        "our-game",
        givens=(turns, s.level),
        text=text,
        parts=(part,),
        working=(working,),
        hint=hint,
        objectives=("P2", "7.SP.C.6"),
    )


def after_a_run(s: QuestionContext) -> Question:
    game, run, right = two_stage(s.game), s.rng.pick(range(6, 13)), s.rng.below(2)
    claim = "just as likely as before" if right else s.rng.pick(("more likely", "less likely"))
    hint = "Do the dice know what they rolled before?"
    return Question(
        "after-a-run",
        givens=(run, claim),
        text=f"A team plays {counted(run, game.turn_word)} with no {spoken(game.main)}. "
        f"Jo says: ‘On the next one that it plays, {a(game.main)} is {claim}.’",
        parts=(yes_or_no("Is Jo right?", bool(right), hint, "Thought it was due"),),
        working=("Dice have no memory. The probability stays the same.",),
        objectives=("P2",),
    )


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
        givens=(*numbers[0], *numbers[1]),
        text="The table gives the probabilities on two clubs’ branches. "
        "Work out each club’s probability.",
        parts=(
            *parts,
            Choose(
                f"Which is more likely to get {a(event)}?", names, better, "Write both out of 36."
            ),
        ),
        working=tuple(
            f"{name}: {trees.by_fractions(it, event)[0]}"
            for name, it in zip(names, roots, strict=True)
        ),
        figure=table(("Club", f"{event.capitalize()} at once", second, f"Then {a(event)}"), rows),
        hint=MULTIPLY,
        objectives=FRACTIONS,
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
        givens=givens(root),
        text=f"At another club, the probability of {a(event)} is {value}. "
        "Work backwards to complete its tree diagram.",
        parts=(replace(scores, mistakes=(forgot,)), replace(fails, mistakes=())),
        working=(
            f"The second route gives {value} − {written(at_once)} = {second.chance}.",
            f"So its last branch is {second.chance} ÷ {written(first)} = {alone}, "
            f"and 1 − {alone} = {1 - alone}.",
        ),
        figure=label_tree(root, first.branches),
        hint="How much must the second route give?",
        objectives=("P4", *FRACTIONS),
        solved=draw_tree(root, "fractions", lit=True),
    )


def any_second_roll(s: QuestionContext) -> Question:
    game, (at_once, again, _) = two_stage(s.game), s.rng.pick(TWO_ROUTES)
    event = spoken(game.main)
    whole = Mistake(Fraction(again, 36), "Missed a route", "The first route is still there.")
    return Question(
        "any-second-roll",
        givens=(at_once, again),
        text=f"A club gets {a(game.main)} at once with probability {at_once}/36, and a second roll "
        f"with probability {again}/36. That roll gives {a(game.main)} with probability p, "
        "which the club may choose.",
        parts=(
            out_of(f"What is the least that P({event}) can be?", at_once, 36),
            out_of("What is the most that it can be?", at_once + again, 36, whole),
        ),
        working=(f"P({event}) = {at_once}/36 + {again}/36 × p, and p goes from 0 to 1.",),
        hint="How small can p be? How large?",
        objectives=FRACTIONS,
    )


def reason(s: QuestionContext) -> Question:
    game = two_stage(s.game)
    if s.level == 1:
        question = why(
            "why-not-all",
            text=f"Ali says: ‘If 6 {plural(game.turn_word)} earn a second roll, they must give "
            f"6 {plural(game.main)}.’ Why is Ali wrong?",
            full="The second roll can fail, so only a fraction of the 6 score.",
            partial="Says that it is luck, or that fewer will score, "
            "with nothing about the second roll.",
            starter="Ali is wrong because the second roll",
            bank=("outcome", "fraction", "expect"),
        )
    elif s.level == 2:
        first, second = s.rng.pick((3, 4, 5)), s.rng.pick((4, 5))
        question = why(
            "why-not-add",
            text=f"A route has branches of {first}/6 and {second}/6. Kim says that its probability "
            f"is {first + second}/6. How can you tell that she is wrong, and what should she do?",
            full="A probability cannot be over 1. She needs a fraction of a fraction, so multiply.",
            partial="Says only that it is too big, or only that she should multiply.",
            givens=(first, second),
        )
    else:
        question = why(
            "never-more-likely",
            text="A route has two branches, with probabilities p and q. "
            "Why is the route never more likely than either branch?",
            full="It is p × q. As q is at most 1, that is at most p. "
            "In the same way, it is at most q.",
            partial="Shows it for some numbers only, or says ‘multiplying makes it smaller’ "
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
    return Question(
        "one-die-routes",
        givens=givens(root),
        text=f"Roll one die. {a(needs[0]).capitalize()} gives {a(its.main)}. "
        f"On {a(needs[1])} you roll again, and then {a(needs[2])} gives {a(its.main)}. "
        f"Draw a tree diagram, with fractions or for {counted(36, its.turn_word)}.",
        parts=(
            replace(
                trees.success_box(root, event), label=f"Work out the probability of {a(its.main)}."
            ),
        ),
        working=(
            *trees.by_fractions(root, event),
            f"Or by counts: {success(root) * 36} of the 36.",
        ),
        hint="There are two routes. Find each one.",
        objectives=FRACTIONS,
        solved=draw_tree(root, "fractions", lit=True),
        to_draw=True,
    )


EDITION_2 = Edition(
    support=(first_roll, club_counts, spinner_game, our_game, after_a_run, reason),
    core=(club_tree, club_routes, spinner_game, our_game, after_a_run, two_clubs, reason),
    stretch=(club_routes, spinner_game, missing_branch, our_game, any_second_roll, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        first_roll: "first",
        club_counts: "counts",
        spinner_game: "spinner",
        our_game: "ours",
        after_a_run: "run",
        reason: "why",
        club_tree: "tree",
        club_routes: "routes",
        two_clubs: "clubs",
        missing_branch: "missing",
        any_second_roll: "any",
    },
)
