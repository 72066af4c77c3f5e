"""Edition 2's questions on other clubs' box scores and charts."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import COUNT_THE_WAYS, aimed_at, chance, number, out_of
from classroom.exercises.questions.chart_chances import event_working
from classroom.exercises.questions.mistakes import added_along, opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import plus
from classroom.figures.dice import grid
from classroom.figures.tables import table_to_fill
from classroom.figures.tree import draw_tree, tree_to_label
from classroom.lessons.dice_football.goes import at_least_one_box, none_box, through_none, tree
from classroom.lessons.dice_football.sets import other_event
from classroom.lessons.shared.branches import branch_box, every_branch
from classroom.lessons.shared.clubs import NAMES, club, club_chart, club_rule, plain_club, two_stage
from classroom.odds.paths import chance_of, routes
from classroom.odds.ways import scoring_values
from classroom.rules.wording.words import a, capital, counted, spoken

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
        (*first, "v", *second, gap),
        "Complete this box score. Each row adds up to its total.",
        (number(f"{names[0]}, in all:", sum(first)), number(f"{names[1]}:", second[gap])),
        (f"{plus(first)} = {sum(first)}.", f"{' − '.join(map(str, known))} = {second[gap]}."),
        table_to_fill(header, cells, asked),
        "Add up the scores that you know.",
        solved=table_to_fill(header, cells, lit=asked),
    )


@aimed_at("P4", "P7")
def one_go(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, ways := s.rng.pick((3, 4, 5, 7, 8, 9, 10, 11)))
    throws, event, rest = its.opening.outcomes[0].faces, spoken(its.main), 36 - ways
    return Question(
        "one-go",
        tuple(sorted({*map(sum, throws)})),
        club_rule(its),
        (
            out_of(f"P({event}) =", ways, 36),
            out_of(f"P(no {event}) =", rest, 36, opposite(Fraction(rest, 36))),
        ),
        (f"{counted(ways, 'square')} of 36.", f"1 − {ways}/36 = {rest}/36."),
        grid(cell=27),
        COUNT_THE_WAYS,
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
    early = Mistake(route.steps[0].chance, "Took every follow-up roll as a score", hint)
    return Question(
        "two-scores",
        numbers,
        f"The {its.name} play one {its.turn_word}. Find each probability.",
        (
            out_of(f"P({spoken(s.game.main)}) =", numbers[0], 36),
            chance(f"P({spoken(its.main)}) =", route.chance, early, added_along(route.steps)),
        ),
        (event_working(its, s.game.main), event_working(its, its.main)),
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
        f"For the {its.name}, P({spoken(its.main)}) = {goes[0]}."
        if s.level == 1
        else club_rule(its)
    )
    return Question(
        "two-goes",
        (ways, s.level),
        f"{given} They have two independent goes. Complete the tree, where ‘Yes’ is {a(its.main)}.",
        (*(branch_box(root, branch) for branch in asked), none_box(goes), at_least_one_box(goes)),
        through_none(goes),
        tree_to_label(root, asked),
        "Each pair of branches adds up to 1. Multiply along the route with no success.",
        solved=draw_tree(root, "fractions"),
    )
