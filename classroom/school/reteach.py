"""The commonest mistakes in a mark book, each with a question to go over."""

from collections import defaultdict
from dataclasses import dataclass, replace

from classroom.exercises.score import MarkedBox, MarkedQuestion
from classroom.pictures.figures import Figure
from classroom.school.handins import plain
from classroom.school.markbook import Book, Entry

_NO_USUAL_MISTAKE = "Wrong at first, in no usual way"


@dataclass(frozen=True)
class Reteach:
    mistake: str
    pupils: tuple[str, ...]
    stuck: int  # how many of them never put it right
    where: str  # the example's level and number
    question: str
    figure: Figure | None
    typed: str  # one pupil's wrong answer
    idea: str
    working: str


def what_to_reteach(book: Book) -> list[Reteach]:
    """Commonest first. A mistake counts once for each pupil, even if they then put it right.

    Wrong answers that fit no usual mistake are gathered by question.
    """
    made: dict[tuple[str, str], dict[int, Reteach]] = defaultdict(dict)
    for place, entry in enumerate(book.entries):
        for marked in entry.score.questions:
            for box in marked.boxes:
                for slip in _slips(entry, marked, box):
                    kind = marked.question.kind if slip.mistake == _NO_USUAL_MISTAKE else ""
                    if slip.stuck or place not in made[slip.mistake, kind]:
                        made[slip.mistake, kind][place] = slip
    found = [
        replace(
            next(iter(slips.values())),
            pupils=tuple(slip.pupils[0] for slip in slips.values()),
            stuck=sum(slip.stuck for slip in slips.values()),
        )
        for slips in made.values()
    ]
    return sorted(found, key=lambda one: (-len(one.pupils), one.mistake == _NO_USUAL_MISTAKE))


def _slips(entry: Entry, marked: MarkedQuestion, box: MarkedBox) -> list[Reteach]:
    question = marked.question
    wrong = [(typed, mark) for typed, mark in box.tries if mark.verdict != "right"]
    return [
        Reteach(
            mark.mistake or ("Rounded too far" if mark.verdict == "close" else _NO_USUAL_MISTAKE),
            (entry.name,),
            int(box.credit < 1),
            f"Level {entry.sheet.level}, question {marked.number}",
            f"{question.text} {box.part.label}",
            question.figure,
            plain(box.part.as_given(typed))[:80],
            mark.message if mark.mistake or mark.verdict == "close" else question.hint,
            " ".join(question.working) or box.part.in_words,
        )
        for typed, mark in [one for one in wrong if one[1].mistake] or wrong[:1]
    ]
