"""Joining copies of one piece of work. Their order, and any repeats, make no difference."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from classroom.exercises.marking.score import MarkedBox, score
from classroom.exercises.marking.work import Answer, Work
from classroom.exercises.questions.parts import Explain

BETWEEN_VERSIONS = "\n(In another copy:)\n"


def joined(*copies: Work) -> Work:
    """Return one piece of work that has every mark and every written word of its copies."""
    latest = max(copies, key=lambda it: (datetime.fromisoformat(it.saved).timestamp(), it.name))
    # Answers to questions that are not on the sheet cannot be marked, but they are kept.
    answers = {
        key: max((copy.answers.get(key, ()) for copy in copies), key=repr)
        for key in sorted({key for copy in copies for key in copy.answers})
    }
    for marked in zip(*(score(copy).questions for copy in copies), strict=True):
        if (key := marked[0].question.key) in answers:
            boxes = zip(*(one.every_box for one in marked), strict=True)
            answers[key] = tuple(map(_joined_box, boxes))
    return replace(latest, answers=answers)


def _joined_box(copies: Sequence[MarkedBox]) -> Answer:
    """Return the answer that earns most. Working seen in any copy counts against later tries."""
    shown = any(box.answer.shown for box in copies)
    if isinstance(copies[0].part, Explain):
        return Answer(draft=_every_version([box.answer.draft for box in copies]), shown=shown)
    best = max(copies, key=_progress)
    return replace(best.settled_answer, shown=best.answer.shown if best.right else shown)


def _progress(box: MarkedBox) -> tuple[object, ...]:
    """Return a key that sorts the best copy last. Its text breaks ties, so order never matters."""
    answer = replace(box.settled_answer, shown=False)
    return box.credit, box.right, len(answer.tries), len(answer.draft.strip()), repr(answer)


def _every_version(texts: Sequence[str]) -> str:
    """Join the texts, each once, leaving out any that is only the start of another.

    >>> _every_version(["Because", "Because it is rare."])
    'Because it is rare.'
    """
    versions = {version.strip() for text in texts for version in text.split(BETWEEN_VERSIONS)}
    whole = (it for it in versions if not any(other.startswith(it) for other in versions - {it}))
    return BETWEEN_VERSIONS.join(sorted(whole, key=lambda it: (-len(it), it)))
