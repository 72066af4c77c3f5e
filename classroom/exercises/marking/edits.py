"""What a pupil can do to their work. Each edit is safe if another tab has changed it since."""

from dataclasses import replace

from classroom.exercises.marking.reading import LONGEST_ANSWER
from classroom.exercises.marking.score import MarkedBox, MarkedQuestion, counts, score, with_draft
from classroom.exercises.marking.verdict import NOT_YET, Mark
from classroom.exercises.marking.work import MOST_TRIES, Work
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import Question
from classroom.store.merging import merge_words

TRIES_BEFORE_WORKING = 3


def checked_so_far(work: Work, question: Question) -> MarkedQuestion:
    return score(work, drafts=False).of(question)


def typed(work: Work, question: Question, place: int, text: str, seen: str = "") -> Work:
    """Change a box from `seen` to `text`. Another tab's words, or a right answer, are kept."""
    if isinstance(question.parts[place], Explain):
        draft = work.answer(question, place).draft  # which may be two copies' words, joined
        text = merge_words(seen, text, draft)[: max(LONGEST_ANSWER + 1, len(draft))]
        return work.with_answer(question, place, draft=text)
    box = checked_so_far(work, question).every_box[place]
    if box.right or text == box.answer.draft:
        return work
    return work.with_answer(question, place, draft=text[: LONGEST_ANSWER + 1], before=box.before)


def checked(work: Work, question: Question, place: int) -> Work:
    """Use a try on what is in a box. Nonsense or a second click costs nothing."""
    box = checked_so_far(work, question).every_box[place]
    if box.right or not counts(box.judge(box.answer.draft)):
        return work
    tries = with_draft(box.answer)
    kept = tries if len(tries) <= MOST_TRIES else (*tries[: MOST_TRIES - 1], tries[-1])
    return work.with_answer(question, place, tries=kept)


def all_checked(work: Work) -> Work:
    """Use a try on each unchecked answer, so that looking at the score is not a free guess."""
    for question, place, _ in work.sheet.boxes():
        answer = work.answer(question, place)
        if answer.draft.strip() and with_draft(answer) != answer.tries:
            work = checked(work, question, place)
    return work


def feedback(question: Question, box: MarkedBox) -> Mark:
    """Return what the pupil is told about the text in a box."""
    mark = box.mark if box.right else box.judge(box.answer.draft)
    if mark.verdict == "wrong" and question.hint and mark.message == NOT_YET.message:
        return replace(mark, message=f"Not yet. {question.hint}")
    return mark


def may_see_working(marked: MarkedQuestion) -> bool:
    """Whether the working may be shown: after a few wrong tries, or once everything is right."""
    unsolved = [box for box in marked.every_box if not box.right]
    wrong_tries = sum(len(box.tries) for box in unsolved)
    return bool(marked.question.working) and (not unsolved or wrong_tries >= TRIES_BEFORE_WORKING)


def working_seen(work: Work, question: Question) -> Work:
    for place, box in enumerate(checked_so_far(work, question).every_box):
        if not box.right:
            work = work.with_answer(question, place, shown=True)
    return work
