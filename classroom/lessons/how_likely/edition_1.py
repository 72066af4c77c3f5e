"""Support reads and counts, core goes on to ‘not’ and the missing one, and stretch works back."""

from fractions import Fraction
from itertools import combinations, pairwise

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, aimed_at, also, number, out_of, why
from classroom.exercises.questions.mistakes import end_slip, odds_slip, opposite
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import equals
from classroom.figures.dice import faces
from classroom.figures.scale import WORDS, in_words, scale
from classroom.figures.spinner import spinner
from classroom.lessons.shared import spinners
from classroom.odds.apparatus import Bag
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted, listed

SCALE, COUNTING = ("P3", "7.SP.C.5"), ("P7", "7.SP.C.7")
_COLOURS = ("red", "blue", "green")


def _and_not(
    event: str, ways: int, total: int, kinds: int
) -> tuple[tuple[Number, ...], tuple[str, ...]]:
    """Return the boxes and the working for an event, and for its opposite."""
    hint = "They are not equally likely. Count how many there are of each."
    even = Mistake(Fraction(1, kinds), "Took the outcomes as equally likely", hint, kinds)
    rest = Fraction(total - ways, total)
    boxes = (
        out_of(f"P({event}) =", ways, total, odds_slip(ways, total), even),
        out_of(f"P(not {event}) =", total - ways, total, opposite(rest)),
    )
    return boxes, (
        f"{ways} out of {total}.",
        f"For ‘not’: 1 − {ways}/{total} = {total - ways}/{total}.",
    )


def _contents(bag: Bag) -> str:
    return f"A bag has {listed(f'{count} {kind}' for kind, count in bag.counts.items())} counters."


def example(s: QuestionContext) -> Question:
    bag = Bag.of(red=3, blue=s.usual_or_other(5, (2, 4, 7)))
    red = bag.chance("red")
    shown = spinner([kind[0].upper() for kind in bag.things], radius=48)
    text = "This spinner is fair. Work out P(R), the probability that it lands on R, and P(not R)."
    working = (
        f"There are {len(bag)} equally likely outcomes, and {bag.counts['red']} are R.",
        f"P(R) = {red}. That is {in_words(red).lower()}.",
        f"P(not R) = 1 − {red} = {1 - red}.",
    )
    return Question("example", text=text, working=working, figure=shown, arrives_at=(red, 1 - red))


@aimed_at(*SCALE)
def read_the_scale(s: QuestionContext) -> Question:
    steps = s.rng.pick((5, 6, 8, 10) if s.level == 1 else (8, 9, 10, 12))
    places = s.rng.pick(
        some
        for some in combinations(range(1, steps), 2 if s.level == 1 else 3)
        if all(6 * (b - a) >= steps for a, b in pairwise(some))
    )
    hint = "Count the steps from 0 to 1, not the marks."
    arrows = {letter: Fraction(at, steps) for letter, at in zip("abc", places, strict=False)}
    return Question(
        "read-the-scale",
        givens=(steps, *places),
        text="Write the probability at each arrow, as a fraction.",
        parts=tuple(
            out_of(
                f"Arrow {letter}:",
                at,
                steps,
                Mistake(Fraction(at, steps + 1), "Counted the marks", hint),
            )
            for letter, at in zip("abc", places, strict=False)
        ),
        working=(f"There are {steps} steps from 0 to 1, so each is 1/{steps}.",),
        figure=scale(steps, arrows, asked=True, words=False),
        hint=hint,
        solved=scale(steps, {f"{at}/{steps}": Fraction(at, steps) for at in places}, words=False),
    )


@aimed_at(*SCALE, *COUNTING)
def one_die(s: QuestionContext) -> Question:
    """Ask for a probability and its word. Every word is equally likely to be the answer."""
    events = {f"more than {n}": range(n + 1, 7) for n in range(7)}
    events |= {f"less than {n}": range(1, n) for n in range(1, 8)}
    ends = {f"{side} than {n}": n for side in ("more", "less") for n in range(1, 7)}
    events |= {"an even number": range(2, 7, 2), "a multiple of 3": range(3, 7, 3)}
    right = SeededRandom(s.code, "word", s.level).below(len(WORDS))
    name = s.rng.pick(it for it in events if in_words(Fraction(len(events[it]), 6)) == WORDS[right])
    hoped = f"a number {name}" if name in ends else name
    ways, hint = len(events[name]), "Is it 0, under a half, a half, over a half, or 1?"
    slips = [end_slip(name, ends[name], ways + 1, 6)] if name in ends else []
    return Question(
        "one-die",
        givens=(name,),
        text=f"You roll one fair die, and hope for {hoped}.",
        parts=(
            also(out_of("Work out the probability that you get it.", ways, 6), *slips),
            Choose("Which word describes it?", WORDS, right, hint),
        ),
        working=(
            f"{counted(ways, 'face')} out of 6, so {equals(f'{ways}/6', Fraction(ways, 6))}.",
        ),
        figure=faces(range(1, 7)) if s.level == 1 else None,
        hint=COUNT_THE_WAYS,
    )


@aimed_at(*SCALE, *COUNTING)
def which_arrow(s: QuestionContext) -> Question:
    """Ask for arrows on a scale. Above support, each step stands for several counters."""
    steps, each = s.rng.pick((8, 10, 12)), 1 if s.level == 1 else s.rng.pick((2, 3))
    shares = s.rng.pick(it for it in combinations(range(1, steps), 3) if sum(it) == steps)
    order = SeededRandom(s.code, "arrows", s.level).shuffled(range(3))
    bag = Bag.of(
        **{kind: each * shares[place] for kind, place in zip(_COLOURS, order, strict=True)}
    )
    arrows = {letter: Fraction(share, steps) for letter, share in zip("XYZ", shares, strict=True)}
    hint = "Write its probability as a fraction first. What is one step worth?"
    asked = [*zip(_COLOURS, order, strict=True)][:2]
    return Question(
        "which-arrow",
        givens=(*bag.counts.values(), steps),
        text=f"{_contents(bag)} One is taken at random. Which arrow shows each probability?",
        parts=tuple(Choose(f"P({kind}):", tuple(arrows), place, hint) for kind, place in asked),
        working=tuple(
            f"P({kind}) = {bag.counts[kind]}/{len(bag)}, "
            f"which is {counted(shares[place], 'step')} of 1/{steps}."
            for kind, place in asked
        ),
        figure=scale(steps, arrows, words=False),
    )


@aimed_at("P4", *COUNTING)
def spin(s: QuestionContext) -> Question:
    size = s.rng.pick((5, 7, 8, 10) if s.level == 1 else (7, 8, 9, 10, 12))
    sectors = s.rng.shuffled([*"ABC", *(s.rng.pick("ABC") for _ in range(size - 3))])
    letter = s.rng.pick("ABC")
    boxes, working = _and_not(letter, sectors.count(letter), size, 3)
    return Question(
        "spin-once",
        givens=(*sectors, letter),
        text=f"This fair spinner is spun once. Work out the probability that it lands on {letter}, "
        "and the probability that it does not.",
        parts=boxes,
        working=working,
        figure=spinner(sectors, radius=52),
        hint=COUNT_THE_WAYS,
    )


@aimed_at("P4", *COUNTING)
def name_picker(s: QuestionContext) -> Question:
    pupils, team = s.rng.pick(range(21, 34)), s.rng.pick(range(4, 10))
    boxes, working = _and_not("a Hawk", team, pupils, 2)
    return Question(
        "name-picker",
        givens=(pupils, team),
        text=f"A class has {pupils} pupils, and {team} of them are in the Hawks. "
        "A captain is picked at random from the whole class. Work out each probability.",
        parts=boxes,
        working=working,
        hint=COUNT_THE_WAYS,
    )


@aimed_at("P4", *COUNTING)
def fill_the_bag(s: QuestionContext) -> Question:
    share = s.rng.pick({Fraction(a, b): 0 for b in (5, 7, 8, 9) for a in (2, 3, 4) if 2 * a < b})
    times = s.rng.pick(range(3, 8))
    red, total = share.numerator * times, share.denominator * times
    hint = "Each red counter that you add makes the total bigger too."
    half = Mistake(Fraction(total, 2) - red, "Only the top changed", hint)
    return Question(
        "fill-the-bag",
        givens=(share, red),
        text=f"A bag has red and blue counters, and {red} are red. "
        f"The probability that one taken at random is red is {share}.",
        parts=(
            number(
                "How many are blue?",
                total - red,
                Mistake(total, "Gave the total", "That is all of them."),
            ),
            number("How many more red ones would give an even chance?", total - 2 * red, half),
        ),
        working=(
            f"{share} = {red}/{total}, so there are {total} counters. "
            f"{total} − {red} = {total - red}.",
            f"Red must equal blue: {total - red} − {red} = {total - 2 * red}.",
        ),
        hint="Write that fraction with the number of red counters on top.",
    )


@aimed_at(*SCALE, "P2")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-not-half",
            text="You need a 6 on one die. "
            "Jo says: ‘I get it or I do not, so it is an even chance.’ Why is Jo wrong?",
            full="The six faces are equally likely, and only one is a 6. "
            "So the probability is 1/6.",
            partial="Says that it is unlikely, without counting the outcomes.",
            starter="Jo is wrong because the die has",
            bank=("outcomes", "equally likely", "out of"),
        )
    if s.level == 2:
        return why(
            "why-not-thirds",
            text="Kai says: ‘We can win, draw or lose. So P(win) = 1/3.’ Why might he be wrong?",
            full="Counting outcomes works only if they are equally likely. "
            "These three need not be.",
            partial="Says that one team may be better, "
            "without speaking of equally likely outcomes.",
        )
    return why(
        "why-not-more",
        text="Zoe says: ‘My bag has more red counters than yours, "
        "so I am more likely to take red.’ Give two bags that prove her wrong.",
        full="Gives both bags and compares the fractions, "
        "such as 3 red out of 10 against 1 out of 2.",
        partial="Says that the total matters, without two bags that show it.",
    )


@aimed_at("P4", *COUNTING)
def exit_question(s: QuestionContext) -> Question:
    bag = Bag.of(**{kind: s.rng.pick(range(2, 8)) for kind in _COLOURS})
    kind = s.rng.pick(_COLOURS)
    boxes, working = _and_not(kind, bag.counts[kind], len(bag), len(_COLOURS))
    return Question(
        "take-one",
        givens=(*bag.counts.values(), kind),
        text=f"{_contents(bag)} One is taken at random. "
        f"Work out the probability that it is {kind}, "
        "and the probability that it is not.",
        parts=boxes,
        working=working,
        hint=COUNT_THE_WAYS,
    )


EDITION_1 = Edition(
    support=(one_die, read_the_scale, spin, which_arrow, reason),
    core=(read_the_scale, one_die, which_arrow, spin, name_picker, spinners.missing, reason),
    stretch=(read_the_scale, which_arrow, name_picker, spinners.missing, fill_the_bag, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        one_die: "die",
        read_the_scale: "read",
        spin: "spin",
        which_arrow: "arrow",
        reason: "why",
        name_picker: "names",
        spinners.missing: "missing",
        fill_the_bag: "fill",
    },
)
