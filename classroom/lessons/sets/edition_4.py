"""Support reads diagrams of two sets, core goes on to three, and stretch builds its own."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import compress

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.worked import worked
from classroom.figures.venn import REGIONS_OF_THREE, shaded_venn, venn_of_three
from classroom.lessons.sets import three_sets, two_sets
from classroom.lessons.sets.notation import names_for
from classroom.lessons.sets.two_sets import SETS
from classroom.rules.game import Faces, every_throw


def example(s: QuestionContext) -> Question:
    question = two_sets.in_notation(replace(s, level=1), "player")
    return replace(worked(question), kind="example", figure=question.figure)


@aimed_at(*SETS)
def name_the_shading(s: QuestionContext) -> Question:
    options, right = s.rng.shuffled(names_for(s.level))[:4], s.rng.below(4)
    name = options[right]
    return Question(
        "name-the-shading",
        givens=(*options, right),
        text="Part of this Venn diagram is shaded.",
        parts=(
            Choose("Which set is it?", tuple(map(str, options)), right, "Say each one in words."),
        ),
        working=(name.meaning,),
        figure=shaded_venn(("",) * 4, name.regions),
    )


@aimed_at("P7", *SETS)
def dice_in_three_sets(s: QuestionContext) -> Question:
    face = s.rng.pick(range(2, 6))
    least = s.rng.pick(range(6, face + 5))

    def region(throw: Faces) -> str:
        inside = sum(throw) % 2 == 0, sum(throw) >= least, face in throw
        return "".join(compress("ABC", inside))

    sorted_out = Counter(map(region, every_throw(2)))
    counts, asked = {it: sorted_out[it] for it in REGIONS_OF_THREE}, ("ABC", "BC", "C")
    names = "A ∩ B ∩ C", "A′ ∩ B ∩ C", "A′ ∩ B′ ∩ C"
    return Question(
        "dice-in-three-sets",
        givens=(least, face),
        text=f"Two dice are rolled. A is an even total. B is a total of {least} or more. "
        "C is at least "
        f"one {face}. The diagram shows how many of the 36 outcomes are in each region. "
        "Complete it.",
        parts=tuple(number(f"{name}:", counts[it]) for name, it in zip(names, asked, strict=True)),
        working=(f"List the 11 outcomes that have a {face}.", "Test each one for A and for B."),
        figure=venn_of_three("ABC", counts, asked),
        hint=f"List the outcomes that have a {face}. Test each one for A and for B.",
        solved=venn_of_three("ABC", counts),
    )


@aimed_at(*SETS)
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-union-is-bigger",
            text="Why can A ∩ B never have more elements than A ∪ B?",
            full="Whatever is in both sets is in at least one of them. So it is in A ∪ B too.",
            partial="Says what each sign means, without comparing the two sets.",
            starter="Anything that is in both sets",
            bank=("both", "overlap", "inside"),
        )
    if s.level == 2:
        return why(
            "why-elements-or-counts",
            text="The overlap of a Venn diagram has just the number 6 in it. "
            "Kai says that A ∩ B has "
            "one element. Zoe says that it has six. How could each of them be right?",
            full="If the diagram shows elements, A ∩ B is the one number 6. "
            "If it shows counts, it has six.",
            partial="Explains just one of the two answers.",
        )
    return why(
        "why-de-morgan",
        text="Explain why (A ∩ B)′ is always the same set as A′ ∪ B′.",
        full="To be outside the overlap, an element must be outside A, or outside B, or outside "
        "both.",
        partial="Shades one of the sets, or checks it with one example.",
    )


_SPINNER = partial(
    two_sets.list_then_chance, chosen="A fair spinner has one section for each number in ξ."
)


def shirts(s: QuestionContext) -> Question:
    question = two_sets.elements(s)
    return replace(question, text=f"A team’s shirts are numbered. {question.text}", figure=None)


_FANS, _WITH_X = (partial(it, one="fan") for it in (two_sets.in_notation, two_sets.with_algebra))
_READ, _FROM_WORDS = (
    partial(it, story=three_sets.SPORTS) for it in (three_sets.read, three_sets.from_words)
)
EDITION_4 = Edition(
    support=(name_the_shading, _SPINNER, _FANS, shirts, reason),
    core=(name_the_shading, _SPINNER, _FANS, _READ, reason),
    stretch=(_SPINNER, dice_in_three_sets, _FROM_WORDS, _WITH_X, reason),
    exit=partial(two_sets.in_notation, one="referee"),
    chart_for=(),
    example=example,
)
