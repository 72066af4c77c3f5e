"""A question as a worked example, or with its working begun."""

import re
from dataclasses import replace

from classroom.exercises.questions.parts import Number, Part
from classroom.exercises.questions.question import Question
from classroom.rules.wording.words import listed


def worked(question: Question) -> Question:
    """Return the question with what it asks for in its text, and its answers in its working."""
    boxes = question.parts[question.in_figure if question.solved else 0 :]
    asked = [it.label for it in boxes if it.label.endswith(("?", "."))]
    wanted = [it.label.removesuffix(" =") for it in boxes if it.label.endswith(") =")]
    find = [f"Work out {listed(wanted)}."] if wanted else []
    answers = [_answer(it, alone=len(boxes) == 1) for it in boxes if not _is_given(it, question)]
    return replace(
        question,
        text=" ".join([question.text, *find, *asked]),
        parts=(),
        arrives_at=tuple(it.value for it in boxes if isinstance(it, Number)),
        working=(*question.working, *filter(None, [" ".join(answers)])),
        figure=question.solved or question.figure,
    )


def _is_given(part: Part, question: Question) -> bool:
    """Whether a line of the working ends with this box's answer."""
    endings = tuple(f" {it}." for it in (part.answer, *part.in_words.split(" or ")))
    lines = (re.sub(r"(?<=\d),(?=\d)", "", line) for line in question.working)
    return part.is_typed and any(line.endswith(endings) for line in lines)


def _answer(part: Part, *, alone: bool) -> str:
    return (
        f"{'Answer:' if alone and part.label.endswith(('?', '.')) else part.label} {part.in_words}."
    )


def half_worked(question: Question) -> Question:
    """Return the question with its first step done, and only the reasons for the others."""
    first, *rest = question.working
    reasons = (
        f"{line.partition(': ')[0]}:\N{NO-BREAK SPACE}…" if ": " in line else line for line in rest
    )
    return replace(question, started=(first, *reasons))
