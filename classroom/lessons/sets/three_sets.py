"""Questions on Venn diagrams of three sets."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.questions.boxes import aimed_at, probability
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import as_fraction, plus
from classroom.figures.venn import REGIONS_OF_THREE, venn_of_three
from classroom.lessons.sets.two_sets import SETS
from classroom.rules.wording.words import listed


class Story(NamedTuple):
    one: str
    verb: str
    names: tuple[str, str, str]

    def did(self, region: str) -> str:
        return f"{self.verb} {listed(self.names['ABC'.index(it)].lower() for it in region)}"


DRINKS = Story("adult", "liked", ("Tea", "Milk", "Juice"))
SPORTS = Story("fan", "watched", ("Golf", "Darts", "Polo"))


def _counts(s: QuestionContext) -> dict[str, int]:
    return {it: s.rng.pick(range(2, 4 + 4 * s.level)) for it in REGIONS_OF_THREE}


def _inside(counts: Mapping[str, int], circles: str) -> list[int]:
    return [count for region, count in counts.items() if {*circles} <= {*region}]


@aimed_at("P7", *SETS)
def read(s: QuestionContext, story: Story = DRINKS) -> Question:
    counts = _counts(s)
    events = {story.did(it): [r for r in counts if {*it} <= {*r}] for it in ("A", "C", "AB", "BC")}
    events |= {
        f"{story.verb} exactly {word} of the three": [it for it in counts if len(it) == size]
        for size, word in ((1, "one"), (2, "two"))
    }
    event, total = s.rng.pick(events), sum(counts.values())
    wanted = [counts[it] for it in events[event]]
    hint = "Those in all three circles are in this event too."
    missed = Mistake(
        Fraction(sum(wanted) - counts["ABC"], total), "Left out the overlap", hint, total
    )
    return Question(
        "three-sets",
        givens=(*counts.values(), event),
        text=f"The Venn diagram shows how many of {total} {story.one}s {story.did('ABC')}. "
        "One is chosen at random.",
        parts=(
            probability(
                f"this {story.one} {event}",
                sum(wanted),
                total,
                *([missed] if "ABC" in events[event] else []),
            ),
        ),
        working=(
            "Find every region that is in the event.",
            f"Add them: {plus(wanted)} = {sum(wanted)}.",
            f"Write that over everyone: {as_fraction(sum(wanted), total)}.",
        ),
        figure=venn_of_three(story.names, counts),
        solved=venn_of_three(story.names, counts, lit=events[event]),
    )


@aimed_at("P1", *SETS)
def from_words(s: QuestionContext, story: Story = DRINKS) -> Question:
    counts = _counts(s)
    total, middle = sum(counts.values()), counts["ABC"]
    circles, pairs = (
        [f"{sum(_inside(counts, it))} {story.did(it)}" for it in some]
        for some in (("A", "B", "C"), ("AB", "AC", "BC"))
    )
    twos, ones = ([counts[it] for it in counts if len(it) == size] for size in (2, 1))
    return Question(
        "three-sets-from-words",
        givens=(story.one, *counts.values()),
        text=f"Of {total} {story.one}s, {listed(circles)}. {middle} {story.verb} all three. "
        f"Counting those too, {', '.join(pairs[:2])}, and {pairs[2]}. One is chosen at random.",
        parts=(probability(f"this {story.one} {story.verb} none of the three", counts[""], total),),
        working=(
            f"Write {middle} in the middle, and take it from each pair: {listed(twos)}.",
            f"Find what is left of each circle: {listed(ones)}.",
            f"Find who is outside: {total} − {middle} − {sum(twos)} − {sum(ones)} = {counts['']}.",
            f"Write that over everyone: {as_fraction(counts[''], total)}.",
        ),
        figure=venn_of_three(story.names, dict.fromkeys(counts, "")),
        solved=venn_of_three(story.names, counts, lit=[""]),
    )
