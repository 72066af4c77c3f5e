"""Edition 2's questions on one club's tree, and on a spinner's."""

from dataclasses import replace
from itertools import count

from classroom.exercises.questions.boxes import COUNT_THE_WAYS, chance, out_of
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.mistakes import counting_mistakes, opposite
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.dice import grid
from classroom.figures.figures import Picture, side_by_side
from classroom.figures.spinner import spinner
from classroom.figures.tree import Branch, can_draw, draw_tree, tree_to_label, turn_tree
from classroom.lessons.chance_of_a_try import trees
from classroom.lessons.shared.branches import (
    branch_box,
    every_branch,
    named,
    scoring_routes,
    success,
    written,
)
from classroom.lessons.shared.clubs import club_chart, two_route_club, two_stage
from classroom.odds.paths import Step
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, spoken, throws_name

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
    root, whose = turn_tree(game), "Our own game"
    routes = list(scoring_routes(root))
    small = can_draw(root) and root.whole_count <= FRIENDLY and len(root.leaves) <= 4
    if not small or max(map(len, routes), default=0) != 2 or choice_note(game, game.main):
        game = two_route_club(game, s.rng)
        root, whose = turn_tree(game), "One club"
    turns = root.whole_count
    text = f"{whose}. P({spoken(game.main)}) is the probability of {a(game.main)}."
    working = trees.by_counts(root, spoken(game.main), turns)
    return Question("example", (), text, (), working, draw_tree(root, "counts", room=0))


def first_roll(s: QuestionContext) -> Question:
    its, root, _ = _the_club(s)
    parts, working = [], []
    for line, when in zip(its.opening.outcomes, (" at once", ""), strict=False):
        ways, slips = len(line.faces), counting_mistakes(line.faces, 2)
        parts.append(out_of(f"P({line.name.lower()}{when}) =", ways, 36, *slips))
        totals = throws_name(its.opening, line)
        working.append(f"A total of {totals}: {counted(ways, 'square')} of 36.")
    text = "Each square is one outcome. Count the squares to find each probability."
    lit = [throw for line in its.opening.outcomes[:2] for throw in line.faces]
    return Question(
        "club-first-roll",
        givens(root),
        text,
        tuple(parts),
        tuple(working),
        grid(cell=27),
        COUNT_THE_WAYS,
        ("P7", "7.SP.C.7"),
        chart=club_chart(its),
        solved=grid(lit, cell=27),
    )


def _counting(
    kind: str, text: str, root: Branch, event: str, turns: int, beside: Picture | None
) -> Question:
    """Ask for the counts on a tree. One branch is filled in already, as a guide."""
    asked = [it for it in every_branch(root) if it is not root.branches[-1]]
    boxes = (trees.count_box(root, branch, turns) for branch in asked)
    figure = tree_to_label(root, asked, turns, _NARROW)
    return Question(
        kind,
        givens(root),
        f"{text} Write on the tree how many you expect on each branch.",
        (*boxes, trees.success_box(root, event, turns)),
        trees.by_counts(root, event, turns),
        side_by_side(beside, figure) if beside else figure,
        "Share them out, one go at a time. Then count those that end well.",
        COUNTS,
        solved=tree_to_label(root, (), turns),
    )


def club_counts(s: QuestionContext) -> Question:
    its, root, event = _the_club(s)
    text = f"The {its.name} play {counted(36, its.turn_word)}."
    return replace(_counting("club-counts", text, root, event, 36, None), chart=club_chart(its))


def club_tree(s: QuestionContext) -> Question:
    its, root, _ = _the_club(s)
    asked = every_branch(root)
    sums = (plus(map(written, it.branches)) for it in (root, root.branches[1]))
    return Question(
        "club-tree",
        givens(root),
        "Complete the tree diagram. Write the probability of each branch as a fraction.",
        tuple(branch_box(root, branch) for branch in asked),
        tuple(f"Check: {it} = 1." for it in sums),
        tree_to_label(root, asked),
        COUNT_THE_WAYS,
        ("P4", "P6", "P7", "7.SP.C.8"),
        chart=club_chart(its),
        solved=draw_tree(root, "fractions"),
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
    text = f"The {its.name} play one {its.turn_word}. Find each probability."
    if s.level == 3:
        parts = [parts[1], chance(f"P(no {event}) =", 1 - value, opposite(1 - value))]
        working = [working[1], f"P(no {event}) = 1 − {value} = {1 - value}."]
        text += " Draw a tree diagram first."
    return Question(
        "club-routes",
        (*givens(root), s.level),
        text,
        tuple(parts),
        tuple(working),
        None,
        MULTIPLY,
        FRACTIONS,
        chart=club_chart(its),
        solved=draw_tree(root, "fractions") if s.level == 3 else None,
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
        givens(root),
        f"{text} Draw a tree diagram.",
        (trees.second_route_box(root), trees.success_box(root, "win")),
        trees.by_fractions(root, "win"),
        spinner(labels),
        MULTIPLY,
        FRACTIONS,
        solved=draw_tree(root, "fractions"),
        to_draw=True,
    )
