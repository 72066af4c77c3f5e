"""A live class's guesses and votes as markup, for the projector and for the teacher's view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from classroom.exercises.questions.polls import LETTERS, Guess, Poll, Vote
from classroom.figures.dot_plot import dot_plot
from classroom.figures.markup import prose


def how_many(answered: int, joined: int) -> str:
    return f"<p>{answered} of {joined} have answered.</p>"


def results(poll: Poll, answers: Sequence[str]) -> str:
    """`answers` are as they were sent."""
    if isinstance(poll, Guess):
        values, whole = [*map(poll.read, answers)], poll.form == "whole number"
        return dot_plot(values, poll.low, poll.high, poll.write, whole=whole).svg
    return _votes(poll, Counter(map(poll.read, answers)))


def _votes(vote: Vote, counts: Counter[int]) -> str:
    def line(place: int, option: str) -> str:
        label, why, tone = prose(option), "", ""
        if vote.mistakes:
            label = f"<b>{LETTERS[place]}</b>&ensp;{label}"
            why = f"<td>{prose(vote.mistakes[place] or '✓ Right')}</td>"
            tone = "" if vote.mistakes[place] else ' class="dc-good"'
        width = 100 * counts[place] // max(counts.values(), default=1)
        bar = f'<td class="dc-bar"><i style="width:{width}%"></i></td>'
        return (
            f'<tr{tone}><th scope="row">{label}</th>{bar}<td><b>{counts[place]}</b></td>{why}</tr>'
        )

    lines = "".join(line(place, option) for place, option in enumerate(vote.options))
    return f'<table class="dc-votes" aria-label="The votes">{lines}</table>'


def with_names(pairs: Iterable[tuple[str, str]]) -> str:
    """Each name beside what it gave, with like answers together."""
    in_order = sorted(pairs, key=lambda it: (len(it[1]), it[1], it[0].casefold()))
    items = (f"<li><b>{escape(it)}</b> <bdi>{escape(name)}</bdi></li>" for name, it in in_order)
    return f'<ul class="dc-names" tabindex="0" aria-label="Who gave what">{"".join(items)}</ul>'
