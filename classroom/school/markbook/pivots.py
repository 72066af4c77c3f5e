"""The mark book's tables, each a pivot of `frame.boxes_frame`."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

import pandas as pd
from pandas import DataFrame, Series

from classroom.school.markbook.book import Book
from classroom.school.markbook.frame import NO_USUAL_MISTAKE, Slip
from classroom.school.markbook.shares import share

_COUNTED = {
    "first try": "Right first time",
    "after a hint": "Right after a hint",
    "after the working": "After the working",
    "blank": "Not answered",
}


def missing_table(books: Sequence[Book]) -> DataFrame:
    rows = [(it.label, it.number, b.title, note) for b in books for it, note in b.missing]
    return DataFrame(rows, columns=["Pupil", "No.", "Lesson", "Note"])


def to_check(books: Sequence[Book]) -> DataFrame:
    """Return a row for each piece of work that counts nowhere, and for each note about a grid."""
    rows = [
        (book.title, it.name, it.submissions[0].place, f"Not counted. {' '.join(it.notes)}")
        for book in books
        for it in book.untraced
    ]
    rows += ((book.title, "", "", note) for book in books for note in book.notes)
    return DataFrame(rows, columns=["Lesson", "Name", "Where", "Note"])


def marks_table(frame: DataFrame, missing: DataFrame) -> DataFrame:
    """Return a row for each piece of work, and one for each pupil who handed none in."""
    absent = missing.assign(Note=[f"Not handed in. {note}".strip() for note in missing["Note"]])
    if frame.empty:
        return absent
    works, boxes = _works(frame), frame[frame["out_of"] > 0]
    names = {"pupil": "Pupil", "number": "No.", "lesson": "Lesson", "level": "Level"}
    marks, out_of = (
        Series([*map(attrgetter(it), works["entry"])], works.index, object)
        for it in ("marks", "out_of")
    )
    words = frame[frame["written"] & (frame["answer"] != "")]
    said = "Q" + words["question"].astype(str) + ": " + words["answer"].astype(str)
    typed = boxes[~boxes["written"]]
    counts = pd.crosstab(typed["work"], typed["status"]).reindex(columns=[*_COUNTED], fill_value=0)
    each = boxes.groupby(["work", "question"])["credit"].sum(min_count=1).unstack()
    table = pd.concat(
        [
            works[[*names]].rename(columns=names),
            DataFrame({"Marks": marks, "Out of": out_of, "Per cent": marks.combine(out_of, share)}),
            counts.rename(columns=_COUNTED)[~works["on_paper"]],
            each.reindex(columns=range(1, frame["question"].max() + 1)).add_prefix("Q"),
            works["note"].rename("Note"),
            said.groupby(frame["work"]).agg(" ".join).rename("Written answers"),
            works[["sheet", "file"]].rename(columns=str.capitalize),
        ],
        axis="columns",
    )
    whole = pd.concat([table.astype(object), absent.astype(object)], ignore_index=True)
    order = {"lesson": pd.factorize(whole["Lesson"])[0], "number": whole["No."].astype("Int64")}
    return whole.loc[DataFrame(order).sort_values(["lesson", "number"], kind="stable").index]


def pictures(frame: DataFrame) -> Iterator[tuple[str, DataFrame]]:
    """Yield each sheet's title, and a table of how each pupil did on each question."""
    for _, lesson in frame.groupby("lesson", sort=False):
        by_level = lesson.sort_values("level", kind="stable")
        for _, rows in by_level.groupby("paper", sort=False):
            outcomes = rows.pivot_table("outcome", "work", "question", aggfunc="first")
            works = _works(rows)[["lesson", "pupil", "entry", "note"]]
            yield rows["paper"].iloc[0][0], works.join(outcomes.add_prefix("Q"))


def written_table(frame: DataFrame) -> DataFrame:
    """Return the written answers, sorted so that one question's can be marked together."""
    words = frame[frame["written"]].assign(order=lambda it: pd.factorize(it["lesson"])[0])
    return words.sort_values(["order", "text"], kind="stable")


def what_to_reteach(frame: DataFrame) -> DataFrame:
    """Return a row for each mistake, commonest first, with one pupil's box as its example.

    A mistake counts once for each pupil, even if they then put it right. Wrong answers that fit no
    usual mistake are gathered by question.
    """
    slips = frame[frame["counted"]].explode("slips").dropna(subset="slips").reset_index(drop=True)
    slips[[*Slip._fields]] = DataFrame(slips["slips"].tolist(), columns=Slip._fields, dtype=str)
    slips["unusual"] = slips["mistake"] == NO_USUAL_MISTAKE
    slips["kind"] = slips["kind"].where(slips["unusual"], "")
    slips["stuck"] = slips["credit"] < slips["out_of"]
    slips["order"] = pd.factorize(slips["lesson"])[0]
    same = ["lesson", "mistake", "kind"]
    worst = slips.sort_values("stuck", ascending=False, kind="stable")
    once_each = worst.drop_duplicates([*same, "work"]).sort_index()
    counts = once_each.groupby(same).agg(
        pupils=("pupil", "size"), still_wrong=("stuck", "sum"), who=("pupil", ", ".join)
    )
    found = once_each.drop_duplicates(same).join(counts, on=same)
    pairs = zip(found["level"], found["question"], strict=True)
    found["example"] = [f"Level {level}, question {number}" for level, number in pairs]
    order = {"order": True, "pupils": False, "unusual": True}
    return found.sort_values([*order], ascending=[*order.values()], kind="stable")


def _works(frame: DataFrame) -> DataFrame:
    return frame.drop_duplicates("work").set_index("work")
