"""Questions on frequency trees. The worksheet and the practice tell them in different stories."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import as_fraction
from classroom.figures.tree_diagram import label_tree
from classroom.lessons.shared.bags import proper_fractions
from classroom.lessons.shared.branches import every_branch, named, route_to
from classroom.lessons.shared.surveys import STORIES, Story, Survey

COUNTS = ("P1", "P6", "7.SP.C.8")


def _in_shares(s: QuestionContext, stories: Sequence[Story]) -> Survey:
    """Return a survey whose first group is a percentage of all, and has a simple fraction."""
    story, total = s.rng.pick(stories), s.rng.pick((80, 120, 160, 200))
    group = total * s.rng.pick((15, 20, 30, 40, 45, 60, 70)) // 100
    share = s.rng.pick(
        it for it in proper_fractions(3, 4, 5, 6, 7, 8) if group % it.denominator == 0
    )
    both, second = int(share * group), s.rng.pick(range(5, total - group - 4))
    return Survey(*story, (group - both, both, second, total - group - second))


@aimed_at(*COUNTS)
def complete(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    return _to_complete(s, _in_shares(s, stories) if s.level == 3 else Survey.drawn(s, stories))


@aimed_at("P7", *COUNTS)
def complete_and_use(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    question, event = _to_complete(replace(s, level=min(s.level, 2)), survey), survey.second.did_not
    ways = as_fraction(survey.within(*survey.facts[event]), survey.total)
    return replace(
        question,
        kind="complete-and-use-a-frequency-tree",
        text=f"{question.text} One {survey.one} is then chosen at random.",
        parts=(*question.parts, survey.box(event, survey.facts[event])),
        working=(*question.working[1:], f"Add two ends, and write them over everyone: {ways}."),
    )


def _to_complete(s: QuestionContext, survey: Survey) -> Question:
    """Support is told two of the ends. Core is told one and a total, and stretch has shares too."""
    (first, both, second, neither), one, two = survey.counts, survey.first, survey.second
    group, rest, total, root = first + both, second + neither, survey.total, survey.tree()
    told, of_those, shares = f"{group}", f"{both}", []
    if s.level == 3:
        told, of_those = f"{100 * group // total}%", str(Fraction(both, group))
        shares = [
            f"Find the shares: {told} of {total} is {group}, and {of_those} of {group} = {both}."
        ]
    last = f"In all, {both + second} of the {survey.one}s {two.did}."
    if s.level == 1:
        last = f"{second} of the others {two.did}."
    places = ((1, 3, 5), (1, 3, 4, 5), range(6))[s.level - 1]
    asked = [every_branch(root)[it] for it in places]
    return Question(
        "complete-a-frequency-tree",
        givens=(*survey.givens, s.level),
        text=f"There are {total} {survey.one}s. {told} of them {one.did}, and {of_those} of those "
        f"{two.did}. {last} Complete the frequency tree.",
        parts=tuple(number(f"{named(route_to(root, it))}:", it.ways) for it in asked),
        working=(
            "Each oval is shared between the two after it.",
            *shares,
            f"Find the other group: {total} − {group} = {rest}.",
            f"Finish the top: {group} − {both} = {first}.",
            *([f"Use the last fact: {both + second} − {both} = {second}."] if s.level > 1 else []),
            f"Finish the bottom: {rest} − {second} = {neither}.",
        ),
        figure=label_tree(root, asked, total),
        solved=survey.frequency_tree(),
    )


@aimed_at("P7", *COUNTS)
def read(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    survey = Survey.drawn(s, stories)
    event, regions = s.rng.pick(survey.events(s.level).items())
    slips = []
    if not regions[1:]:
        group = next(survey.within(*it) for it in survey.facts.values() if regions[0] in it)
        hint = f"The {survey.one} is chosen from everyone, not from one branch."
        slips.append(
            Mistake(
                Fraction(survey.within(*regions), group),
                "Took one branch as the total",
                hint,
                group,
            )
        )
    return Question(
        "survey-on-a-tree",
        givens=(*survey.givens, *regions),
        text=survey.shown_in("frequency tree"),
        parts=(survey.box(event, regions, *slips),),
        working=(
            f"Find the total, in the first oval: {survey.total}.",
            *survey.counting(regions)[1:],
        ),
        figure=survey.frequency_tree(),
        solved=survey.frequency_tree(regions),
    )
