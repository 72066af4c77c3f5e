"""Support counts squares, core draws its own sample spaces, and stretch does without them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from operator import eq, gt, lt

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, aimed_at, also, number, out_of, why
from classroom.exercises.questions.mistakes import counting_mistakes, end_slip, opposite
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.totals import throws_of, ways_of
from classroom.exercises.questions.working import equals
from classroom.figures.dice import grid
from classroom.lessons.shared.clubs import club_rule, plain_club
from classroom.lessons.two_dice.spaces import SPACES, coin_and_die, fill_the_space, two_spinners
from classroom.rules.game import Faces
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, listed, spoken

COUNTING = ("P7", "7.SP.C.7")
_CELL = 27
_EQUALLY = "Took all totals as equally likely"


def _counted(event: str, throws: Sequence[Faces]) -> tuple[Number, str]:
    ways = len(throws)
    box = out_of(f"P({event}) =", ways, 36, *counting_mistakes(throws, 2))
    return box, f"{counted(ways, 'outcome')} out of 36, so P({event}) is {ways}/36."


def example(s: QuestionContext) -> Question:
    throws = throws_of([total := s.usual_or_other(5, (3, 4, 6, 7, 8, 10))])
    return Question(
        "example",
        text="Two fair dice are rolled. "
        f"Work out P({total}), the probability of a total of {total}.",
        working=(
            "Each square is one outcome. There are 36, all equally likely.",
            f"{len(throws)} of them have a total of {total}.",
            f"P({total}) = {equals(f'{len(throws)}/36', Fraction(len(throws), 36))}.",
        ),
        figure=grid(cell=_CELL),
        solved=grid(throws, cell=_CELL),
        arrives_at=(Fraction(len(throws), 36),),
    )


@aimed_at("P4", *COUNTING)
def club_line(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, s.rng.pick(range(5, 12 if s.level == 1 else 16)))
    throws, event = its.opening.outcomes[0].faces, spoken(its.main)
    (box, working), rest = _counted(event, throws), 36 - len(throws)
    return Question(
        "club-line",
        givens=tuple(sorted({*map(sum, throws)})),
        text=f"{club_rule(its)} Work out each probability.",
        parts=(box, out_of(f"P(no {event}) =", rest, 36, opposite(Fraction(rest, 36)))),
        working=(working, f"The other outcomes: 36 − {len(throws)} = {rest}."),
        figure=grid(totals=s.level == 1, cell=_CELL),
        hint=COUNT_THE_WAYS,
        solved=grid(throws, cell=_CELL),
    )


@aimed_at(*COUNTING)
def in_words(s: QuestionContext) -> Question:
    end, times = s.rng.pick((4, 5, 6, 8, 9, 10)), s.rng.pick((3, 4, 5))
    with_an_end = {
        f"less than {end}": range(2, end),
        f"more than {end}": range(end + 1, 13),
        f"at least {end}": range(end, 13),
    }
    events = with_an_end | {f"a multiple of {times}": range(times, 13, times)}
    name = s.rng.pick(events)
    box, working = _counted(name, throws := throws_of(events[name]))
    if name in with_an_end:
        box = also(box, end_slip(name, end, ways_of({*events[name]} ^ {end}), 36))
    return Question(
        "event-in-words",
        givens=tuple(events[name]),
        text=f"Two fair dice are rolled. Work out the probability that the total is {name}.",
        parts=(box,),
        working=(f"The totals that count: {listed(events[name])}.", working),
        hint="List the totals that count. Then count their outcomes.",
        solved=grid(throws, cell=_CELL),
    )


@aimed_at("P2", *COUNTING)
def fair_game(s: QuestionContext) -> Question:
    """Ask who is likelier to win. Ava always has more totals, but any answer may be right."""
    right = SeededRandom(s.code, "verdict", s.level).below(3)  # the same on every redraw
    ava, ben = s.rng.pick(
        (ava, ben)
        for ava in combinations((2, 3, 4, 10, 11, 12), 4)
        for ben in (*combinations(range(5, 10), 2), (6,), (8,))
        if (gt, lt, eq)[right](ways_of(ava), ways_of(ben))
    )
    hint = "More totals need not mean more outcomes. Compare the two probabilities."
    options = ("Ava", "Ben", "Neither: it is fair")
    boxes, working = zip(
        *(_counted(f"{name} wins", throws_of(its)) for name, its in (("Ava", ava), ("Ben", ben))),
        strict=True,
    )
    return Question(
        "who-is-favoured",
        givens=(*ava, "v", *ben),
        text=f"Two fair dice are rolled and added. Ava wins on {listed(ava, 'or')}. "
        f"Ben wins on {listed(ben, 'or')}.",
        parts=(
            *boxes,
            Choose("Who is more likely to win?", options, right, hint, _EQUALLY, tempting=0),
        ),
        working=working,
        hint=COUNT_THE_WAYS,
    )


@aimed_at(*COUNTING)
def find_the_total(s: QuestionContext) -> Question:
    end, high = s.rng.pick(range(4, 11)), s.rng.below(2)
    totals, side = (range(end, 13), "more") if high else (range(2, end + 1), "less")
    value, event = Fraction(ways_of(totals), 36), spoken(s.game.main)
    steps = [ways_of([total]) for total in (reversed(totals) if high else totals)]
    return Question(
        "find-the-total",
        givens=(side, value),
        text=f"A club rolls two dice and adds them. It gets {a(event)} on a total of n or {side}. "
        f"The probability of that is {value}.",
        parts=(number("What is n?", end),),
        working=(
            f"{value} of 36 = {sum(steps)} outcomes.",
            f"Count in from {12 if high else 2}: {' + '.join(map(str, steps))} = {sum(steps)}.",
        ),
        hint="How many outcomes is that? Count in from the end.",
        solved=grid(throws_of(totals), cell=_CELL),
    )


@aimed_at(*SPACES)
def any_dice(s: QuestionContext) -> Question:
    sides = s.rng.pick((7, 8, 9, 10, 11, 12, 14))
    hint = "Which total is on the longest diagonal of the sample space?"
    return Question(
        "any-dice",
        givens=(sides,),
        text=f"Two fair dice each have the numbers 1 to {sides}. They are rolled and added. "
        "Think what the sample space looks like, without drawing it all.",
        parts=(
            number(
                "Which total is the most likely?",
                sides + 1,
                Mistake(sides, "Took the middle as n", hint),
            ),
            out_of(
                "Work out its probability.",
                sides,
                sides**2,
                Mistake(Fraction(1, 2 * sides - 1), _EQUALLY, "Count outcomes, not totals."),
            ),
        ),
        working=(
            f"There are {sides} × {sides} = {sides**2} outcomes.",
            f"Only a total of {sides + 1} is in every row, so it has {sides} of them.",
        ),
        hint=hint,
    )


@aimed_at(*COUNTING)
def reason(s: QuestionContext) -> Question:
    vague = "Says that one total has more outcomes, without counting them."
    if s.level == 1:
        often, rare = s.rng.pick((6, 7, 8)), s.rng.pick((3, 11))
        return why(
            "why-more-outcomes",
            text=f"With two dice, why is a total of {often} more likely than a total of {rare}?",
            full=f"{often} has {ways_of([often])} of the 36 outcomes. "
            f"{rare} has {ways_of([rare])}.",
            partial=vague,
            starter=f"{often} is more likely because it has",
            bank=("outcomes", "out of", "sample space"),
        )
    if s.level == 2:
        text = "Kai says: ‘Two dice make 11 totals, so each has probability 1/11.’ Why is he wrong?"
        full = "It is the 36 outcomes that are equally likely. 7 has six of them, and 12 has one."
        return why("why-not-elevenths", text=text, full=full, partial=vague)
    return why(
        "why-not-equal",
        text="Zoe says: ‘11 is a 5 and a 6. 12 is a 6 and a 6. So they are equally likely.’ "
        "Prove that she is wrong.",
        full="The dice are separate, so (5, 6) and (6, 5) are two outcomes, and (6, 6) is one. "
        "That is 2/36 against 1/36.",
        partial=vague,
    )


@aimed_at(*COUNTING)
def exit_question(s: QuestionContext) -> Question:
    totals = s.rng.pick(combinations((2, 3, 4, 6, 7, 8, 9, 10, 11, 12), 2))
    box, working = _counted("win", throws := throws_of(totals))
    return Question(
        "win-on-totals",
        givens=totals,
        text=f"You roll two fair dice, and win if the total is {listed(totals, 'or')}. "
        "Work out the probability that you win.",
        parts=(box,),
        working=(working,),
        figure=grid(cell=_CELL),
        hint=COUNT_THE_WAYS,
        solved=grid(throws, cell=_CELL),
    )


EDITION_2 = Edition(
    support=(club_line, fill_the_space, two_spinners, coin_and_die, reason),
    core=(fill_the_space, club_line, in_words, fair_game, two_spinners, reason),
    stretch=(fill_the_space, two_spinners, fair_game, find_the_total, any_dice, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        club_line: "club",
        fill_the_space: "fill",
        two_spinners: "spinners",
        coin_and_die: "coin",
        reason: "why",
        in_words: "words",
        fair_game: "fair",
        find_the_total: "find",
        any_dice: "any",
    },
)
