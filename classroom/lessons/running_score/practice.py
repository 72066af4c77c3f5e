"""Adding and subtracting in the head. Stretch goes into the thousands, for the oldest pupils."""

from itertools import pairwise

from classroom.exercises.questions.boxes import aimed_at, different, explain, number, why
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.figures.figures import table
from classroom.figures.models import bar, hops
from classroom.rules.wording.words import listed

_CARRY = "Did you pass a ten or a hundred? Check that part of your answer."


@aimed_at("3C1")
def bridge(s: QuestionContext) -> Question:
    unit = 100 if s.level == 3 else 10
    pool = (range(15, 50), range(35, 90), range(350, 1000))[s.level - 1]
    first = s.rng.pick(it for it in pool if it % unit >= unit / 2)
    hop, sizes = unit - first % unit, (range(2, 10), range(12, 40), range(20, 100))[s.level - 1]
    more = s.rng.pick(it for it in sizes if it % unit > hop)
    tens, rest, total = more - more % unit, more % unit - hop, first + more
    slips = (
        Mistake(total - unit, "Forgot to carry", _CARRY),
        Mistake(total - 1, "Counted on from the wrong place", "Do not count where you start."),
        Mistake(total + hop, "Made the first hop twice", "Your first hop has used some of it."),
    )
    stop, name = total - rest, "hundred" if s.level == 3 else "ten"
    stops = sorted({first, first + tens, stop, total})
    return Question(
        "add-by-bridging",
        givens=(first, more),
        text=f"Mia has {first} stickers. She gets {more} more.",
        parts=(number("How many has she now?", total, *slips),),
        working=(
            *([f"Add the tens: {first} + {tens} = {first + tens}."] if tens else []),
            f"Hop to the next {name}: {first + tens} + {hop} = {stop:,}.",
            f"Add the rest: {stop:,} + {rest} = {total:,}.",
        ),
        figure=hops((first, stop, "?"), (f"+{hop}", "+?")) if s.level == 1 else None,
        solved=hops(stops, [f"+{after - before}" for before, after in pairwise(stops)]),
    )


@aimed_at("3C1", "5C1")
def pairs(s: QuestionContext) -> Question:
    whole, step = 10**s.level, (1, 5, 25)[s.level - 1]
    one, two = s.rng.shuffled(range(step, whole // 2, step))[:2]
    spare = s.rng.pick(range(whole // 10 + 1, whole))
    numbers = (one, whole - two, spare, whole - one, two)
    return Question(
        "add-by-pairs",
        givens=numbers,
        text=f"Five boxes hold {listed(numbers)} beads.",
        parts=(number("How many is that altogether?", sum(numbers)),),
        working=(
            f"Find a pair that makes {whole:,}: {one} + {whole - one} = {whole:,}.",
            f"Find another pair: {whole - two} + {two} = {whole:,}.",
            f"Add what is left: {2 * whole:,} + {spare} = {sum(numbers):,}.",
        ),
        figure=bar(numbers, "?") if s.level == 1 else None,
    )


@aimed_at("3C4", "5C1")
def difference(s: QuestionContext) -> Question:
    unit, pool = ((10, range(15, 40)), (10, range(25, 80)), (100, range(1550, 2000)))[s.level - 1]
    done = s.rng.pick(it for it in pool if it % unit >= unit / 2)
    stop = done + unit - done % unit
    ends = range(stop + 1, stop + (20, 70, 700)[s.level - 1])
    end = s.rng.pick(it for it in ends if 0 < it % unit < done % unit)
    hint = "That adds the two numbers. Count up from the smaller one."
    return Question(
        "count-up",
        givens=(end, done),
        text=f"A jigsaw has {end:,} pieces. Sam has put in {done:,}.",
        parts=(number("How many are left?", end - done, Mistake(end + done, "Added", hint)),),
        working=(
            f"Hop from {done:,} to {stop:,}: {stop:,} − {done:,} = {stop - done}.",
            f"Hop on to the end: {end:,} − {stop:,} = {end - stop}.",
            f"Add your hops: {stop - done} + {end - stop} = {end - done}.",
        ),
        figure=hops((done, stop, end), ("+?", "+?")) if s.level == 1 else None,
    )


@aimed_at("5C1", "4C3")
def round_and_adjust(s: QuestionContext) -> Question:
    unit = 1000 if s.level == 3 else 100
    first = s.rng.pick(range(unit + 14, 7 * unit))
    more = s.rng.pick(unit * lots - short for lots in (1, 2, 3) for short in (1, 2, 3))
    over, total = -more % unit, first + more
    hint = "You added too many at first. Should you add the extra, or take it off?"
    slip = Mistake(total + 2 * over, "Adjusted the wrong way", hint)
    return Question(
        "round-and-adjust",
        givens=(first, more),
        text=f"A library has {first:,} books. It buys {more:,} more.",
        parts=(number("How many has it now?", total, slip),),
        working=(
            f"Add a round number: {first:,} + {more + over:,} = {total + over:,}.",
            f"Take off the extra: {total + over:,} − {over} = {total:,}.",
        ),
    )


@aimed_at("3C4", "5C1")
def to_a_target(s: QuestionContext) -> Question:
    target = (50, 200, 5000)[s.level - 1]
    first, second = different(s.rng, range(target // 5 + 1, target * 9 // 20), 2)
    total = first + second
    return Question(
        "to-a-target",
        givens=(target, first, second),
        text=f"A school wants to collect {target:,} tins. "
        f"It collects {first:,} in May and {second:,} in June.",
        parts=(
            number("How many has it collected altogether?", total),
            number("How many more does it need?", target - total),
        ),
        working=(
            f"Add the two months: {first:,} + {second:,} = {total:,}.",
            f"Count up to the target: {target:,} − {total:,} = {target - total:,}.",
        ),
        figure=bar((first, second, "?"), target) if s.level == 1 else None,
    )


@aimed_at("4C6", "4C8")
def tickets(s: QuestionContext) -> Question:
    prices = (range(2, 6), range(4, 10), range(11, 20))[s.level - 1]
    child, adult = sorted(different(s.rng, prices, 2))
    adults, children = different(s.rng, range(2, 3 + 2 * s.level), 2)
    cost, paid = adults * adult + children * child, (40, 100, 300)[s.level - 1]
    slip = Mistake(adult + child, "Added one of each", "Omar buys more than one of each.")
    return Question(
        "zoo-tickets",
        givens=(adults, children, paid, adult, child),
        text=f"Omar buys tickets for {adults} adults and {children} children. He pays £{paid}.",
        parts=(
            number("How many pounds do the tickets cost?", cost, slip),
            number("How many pounds does he get back?", paid - cost),
        ),
        working=(
            f"Multiply, then add: {adults} × {adult} + {children} × {child} = {cost}.",
            f"Count up to what he pays: {paid} − {cost} = {paid - cost}.",
        ),
        figure=table(("Ticket", "Price"), [("Adult", f"£{adult}"), ("Child", f"£{child}")]),
    )


@aimed_at("4C3")
def check_it(s: QuestionContext) -> Question:
    unit = 10 ** max(1, s.level - 1)
    first, more = (s.rng.pick(range(it, it + 3 * unit, 10)) for it in (2 * unit + 7, unit + 6))
    wrong = first + more - 10
    question = why(
        "why-check",
        givens=(first, more),
        text=f"Jo says that {first} + {more} = {wrong}. Show that she is wrong by taking away. "
        "What did she forget?",
        full=f"{wrong} − {more} is {first - 10}, not {first}. She forgot the ten from 7 + 6.",
        partial="Gives the check or the forgotten ten, but not both.",
    )
    return explain(s, question, "When I take away, I get", "check", "ten", "ones")


SKILLS = Skills(
    taught={
        "bridge": Skill("Bridge through ten or a hundred", bridge, letter="a", demand=1),
        "pairs": Skill("Look for pairs", pairs, letter="b", demand=1),
        "difference": Skill("Find a difference", difference, letter="c", demand=2),
        "adjust": Skill("Round and adjust", round_and_adjust, letter="k", demand=2, levels=(2, 3)),
    },
    exam={
        "target": Skill(
            "Add, then compare",
            to_a_target,
            letter="f",
            demand=2,
            method=("Takes their own total from the target.",),
        ),
        "tickets": Skill(
            "Multiply, add and subtract",
            tickets,
            letter="e",
            demand=3,
            method=("Takes their own cost from what he pays.",),
        ),
    },
    written=check_it,
    hinge=bridge,
    homework=(
        {"bridge": 2, "pairs": 2, "difference": 2},
        {"bridge": 2, "pairs": 2, "difference": 2, "adjust": 1, "tickets": 1},
        {"bridge": 1, "adjust": 2, "pairs": 1, "difference": 2, "tickets": 1},
    ),
    starter=("bridge", "pairs", "difference", "adjust"),
)
