"""Two events, on a Venn diagram and in a two-way table."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import (
    aimed_at,
    different,
    explain,
    number,
    probability,
    why,
)
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction
from classroom.figures.models import bar
from classroom.figures.venn import BOTH, FIRST_ONLY, NEITHER, SECOND_ONLY, region_names
from classroom.lessons.shared.surveys import EITHER, STORIES, Survey
from classroom.odds.distribution import decimal

SORTING = ("P6", "P7", "7.SP.C.8")


@aimed_at(*SORTING)
def read_a_venn(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    event, regions = s.rng.pick(survey.events(s.level).items())
    return Question(
        "survey-on-a-venn",
        givens=(*survey.givens, *regions),
        text=survey.shown_in("Venn diagram"),
        parts=(survey.box(event, regions, *survey.forgot_outside(regions)),),
        working=survey.counting(regions),
        figure=survey.venn(),
        solved=survey.venn(lit=regions),
    )


@aimed_at("P1", *SORTING)
def read_a_table(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    event, regions = s.rng.pick(survey.events(s.level).items())
    return Question(
        "survey-in-a-table",
        givens=(*survey.givens, *regions),
        text=survey.shown_in("two-way table"),
        parts=(survey.box(event, regions),),
        working=(f"Find the total, in the corner: {survey.total}.", *survey.counting(regions)[1:]),
        figure=survey.table(),
        solved=survey.table(lit=regions),
    )


def _told(survey: Survey, last: str) -> str:
    first, second = (survey.within(it, BOTH) for it in (FIRST_ONLY, SECOND_ONLY))
    return (
        f"There are {survey.total} {survey.one}s. {first} of them {survey.first.did}, and "
        f"{second} {survey.second.did}. {last}"
    )


@aimed_at(*SORTING)
def either_one(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    first, both, second, _ = survey.counts
    added, inside = first + second + 2 * both, survey.within(*EITHER)
    return Question(
        "either-one",
        givens=survey.givens,
        text=_told(survey, f"{both} did both. One {survey.one} is chosen at random."),
        parts=(survey.box(survey.either, EITHER, *survey.forgot_outside(EITHER)),),
        working=(
            f"Add the two groups: {first + both} + {second + both} = {added}.",
            f"Take off those who were counted twice: {added} − {both} = {inside}.",
            f"Write that over everyone: {as_fraction(inside, survey.total)}.",
        ),
        solved=survey.venn(lit=EITHER),
    )


@aimed_at("P1", "P6")
def find_the_overlap(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    first, both, second, neither = survey.counts
    added, inside = first + second + 2 * both, survey.within(*EITHER)
    return Question(
        "how-many-did-both",
        givens=survey.givens,
        text=_told(survey, f"{neither} did neither."),
        parts=(number("How many did both?", both),),
        working=(
            f"Find how many did at least one: {survey.total} − {neither} = {inside}.",
            f"Add the two groups: {first + both} + {second + both} = {added}.",
            f"The extra were counted twice: {added} − {inside} = {both}.",
        ),
        solved=survey.venn(lit=(BOTH,)),
    )


@aimed_at("P4", "7.SP.C.8")
def exclusive(s: QuestionContext) -> Question:
    """Support has fractions and a bar, and the others have decimals."""
    whole = s.rng.pick((7, 8, 9, 10)) if s.level == 1 else 100
    ways = s.rng.pick(range(1, whole // 2))
    more = s.rng.pick(it for it in range(1, whole // 2 + 1) if it != ways)
    red, blue, value = (
        f"{it}/{whole}" if s.level == 1 else decimal(Fraction(it, whole))
        for it in (ways, more, ways + more)
    )
    hint = "Either colour will do, so it is more likely than each one alone."
    slip = Mistake(Fraction(ways * more, whole**2), "Read ‘or’ as ‘and’", hint)
    letters = [*"R" * ways, *"B" * more, *[""] * (whole - ways - more)]
    return Question(
        "red-or-blue",
        givens=(ways, more, whole),
        text=f"The probability that a spinner lands on red is {red}. For blue it is {blue}.",
        parts=(
            replace(
                probability("it lands on red or blue", ways + more, whole, slip), worked_as=value
            ),
        ),
        working=(
            "It cannot land on both at once, so the events are mutually exclusive.",
            f"Add them: {red} + {blue} = {value}.",
        ),
        figure=bar(letters, 1) if s.level == 1 else None,
    )


@aimed_at("P1", *SORTING)
def complete_a_venn(s: QuestionContext) -> Question:
    """The overlap is drawn at support, told at core, and must be found at stretch."""
    survey = Survey.drawn(s, STORIES)
    first, both, second, neither = survey.counts
    asked = (FIRST_ONLY, SECOND_ONLY, NEITHER) if s.level < 3 else (FIRST_ONLY, BOTH, SECOND_ONLY)
    event, regions = s.rng.pick([*survey.events(1).items()][1:3])
    names, hint = (
        region_names((survey.first.label, survey.second.label)),
        "Take off those who did both.",
    )

    def box(region: int) -> Number:
        whole = Mistake(survey.within(region, BOTH), "Counted the overlap twice", hint)
        slips = [whole] if region in (FIRST_ONLY, SECOND_ONLY) else []
        return number(f"{names[region]}:", survey.counts[region], *slips)

    last = f"{neither} did neither." if s.level == 3 else f"{both} did both."
    overlap = (
        f"Find the overlap: {first + both} + {second + both} + {neither} − {survey.total} = {both}."
    )
    return Question(
        "complete-a-venn",
        givens=(*survey.givens, *regions, s.level),
        text=_told(
            survey, f"{last} Complete the Venn diagram. One {survey.one} is then chosen at random."
        ),
        parts=(*map(box, asked), survey.box(event, regions)),
        working=(
            *([overlap] if s.level == 3 else []),
            f"Take the overlap from each group: {first + both} − {both} = {first}, and "
            f"{second + both} − {both} = {second}.",
            f"Check who is outside: {survey.total} − {first + both + second} = {neither}.",
            f"Write the event over everyone: {as_fraction(survey.within(*regions), survey.total)}.",
        ),
        figure=survey.venn(asked),
        solved=survey.venn(lit=regions),
    )


@aimed_at("P1", *SORTING)
def table_from_words(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    (first, both, second, neither), others = survey.counts, survey.within(SECOND_ONLY, NEITHER)
    one, two = survey.first, survey.second
    return Question(
        "table-from-words",
        givens=survey.givens,
        text=f"Of {survey.total} {survey.one}s, {first + both} {one.did}, and {first} of those "
        f"{two.did_not}. In all, {both + second} of the {survey.one}s {two.did}. "
        "One is chosen at random.",
        parts=(survey.box(f"{one.did_not} and {two.did_not}", (NEITHER,)),),
        working=(
            f"Draw a two-way table, and find who did both: {first + both} − {first} = {both}.",
            f"Complete the first column: {both + second} − {both} = {second}.",
            f"Complete the second row: {survey.total} − {first + both} = {others}, and {others} − "
            f"{second} = {neither}.",
            f"Write that over everyone: {as_fraction(neither, survey.total)}.",
        ),
        solved=survey.table(lit=(NEITHER,)),
    )


@aimed_at("P4", "7.SP.C.8")
def too_many(s: QuestionContext) -> Question:
    total = s.rng.pick((10, 12, 15) if s.level == 1 else range(24, 33))
    cats, dogs = different(s.rng, range(total // 2 + 1, total - 1), 2)
    question = why(
        "why-must-overlap",
        givens=(total, cats, dogs),
        text=f"There are {total} pupils. {cats} have a cat, and {dogs} have a dog. "
        "Explain how you know that some have both.",
        full=f"{cats} + {dogs} is {cats + dogs}, which is more than {total}. "
        f"So at least {cats + dogs - total} were counted twice.",
        partial="Says that there are too many, without saying that some are counted twice.",
    )
    return explain(s, question, "When I add the two groups,", "more than", "twice")


SKILLS = Skills(
    taught={
        "exclusive": Skill(
            "Mutually exclusive events", exclusive, letter="a", demand=1, levels=(1, 2), most=4
        ),
        "venn": Skill("Read a Venn diagram", read_a_venn, letter="b", demand=1, most=5),
        "table": Skill(
            "Read a two-way table", read_a_table, letter="k", demand=1, levels=(1, 2), most=5
        ),
        "or": Skill("The probability of ‘or’", either_one, letter="d", demand=2, levels=(2, 3)),
        "overlap": Skill("Find the overlap", find_the_overlap, letter="f", demand=2, levels=(3,)),
    },
    exam={
        "complete": Skill("Complete a Venn diagram", complete_a_venn, letter="g", demand=2),
        "words": Skill(
            "Make a two-way table",
            table_from_words,
            letter="h",
            demand=3,
            levels=(2, 3),
            method=(
                "Draws a table or a diagram, with one more count right.",
                "Finds how many did neither.",
            ),
        ),
    },
    written=too_many,
    hinge=either_one,
    homework=(
        {"venn": 4, "exclusive": 1},
        {"or": 2, "venn": 3, "exclusive": 1},
        {"overlap": 2, "venn": 3, "or": 1},
    ),
    starter=("exclusive", "or", "overlap"),
)
