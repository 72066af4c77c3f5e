"""The year at a glance, and one pupil's page, as markup."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any

from classroom.exercises.sheets.sheet import Topic
from classroom.figures.progress import progress_plot
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.book import Book
from classroom.school.markbook.shares import SECURE, Marks, total
from classroom.school.markbook.year import Year
from classroom.widgets.desks.set_work import short_date
from classroom.widgets.elements import scrolling

NO_MARKS = "<p>There are no marks in this book yet.</p>"
COLUMNS = ("Skills", "Lessons", "Pieces of work")
_WEAK = 50  # per cent
_MOST_SKILLS = 8  # in each list on a pupil's page


def year_plot(year: Year, pupil: Pupil | None = None) -> str:
    work = year.work_of(pupil.id) if pupil else {}
    own = [total([it]).per_cent if (it := work.get(b.assignment.id)) else None for b in year.books]
    plot = progress_plot(
        [short_date(book.assignment.done_on) for book in year.books],
        [book.assignment.heading for book in year.books],
        [total(book.counted).per_cent or 0 for book in year.books],
        [*map(_middle_half, year.books)],
        own if pupil else (),
    )
    return f'<div class="dc-progress">{plot.svg}</div>'


def _middle_half(book: Book) -> tuple[int, int]:
    each = sorted(total([it]).per_cent or 0 for it in book.counted if it.out_of)
    return each[len(each) // 4], each[-1 - len(each) // 4]


def year_table(
    year: Year, pupils: Sequence[Pupil], columns: str, name: Callable[[Pupil], str]
) -> str:
    """Return each pupil against one of COLUMNS. `name` gives the markup of a pupil's name."""

    def by_lesson(skills: Mapping[Topic, Marks]) -> dict[object, Marks]:
        found: dict[object, Marks] = {}
        for topic, marks in skills.items():
            found[topic.lesson] = found.get(topic.lesson, Marks()) + marks
        return found

    def marks_of(pupil: Pupil) -> Mapping[Any, Marks]:
        if columns == "Pieces of work":
            return {key: total([it]) for key, it in year.work_of(pupil.id).items()}
        skills = year.skills_of(pupil.id)
        return skills if columns == "Skills" else by_lesson(skills)

    whole: Mapping[Any, Marks]
    if columns == "Skills":
        whole, headings = year.skills, [(it.lesson.title, it.skill.title) for it in year.skills]
    elif columns == "Lessons":
        whole = by_lesson(year.skills)
        headings = [("", title) for title in dict.fromkeys(it.lesson.title for it in year.skills)]
    else:
        whole = {book.assignment.id: total(book.counted) for book in year.books}
        headings = [("", f"{short_date(it.assignment.done_on)}: {it.title}") for it in year.books]

    def line(label: str, marks: Mapping[Any, Marks]) -> str:
        cells = [sum(marks.values(), Marks()), *(marks.get(key, Marks()) for key in whole)]
        return f'<tr><th scope="row">{label}</th>{"".join(map(_per_cent, cells))}</tr>'

    groups = [(title, len(list(some))) for title, some in groupby(it for it, _ in headings)]
    above = "".join(f'<th colspan="{n}"><span>{escape(it)}</span></th>' for it, n in groups if it)
    upright = "".join(f"<th><span>{escape(it)}</span></th>" for _, it in [("", "All"), *headings])
    above = above and f'<tr class="dc-groups"><td></td><td></td>{above}</tr>'
    rows = line("<b>The class</b>", whole) + "".join(line(name(it), marks_of(it)) for it in pupils)
    below = f'<tr class="dc-upright"><th>Per cent of the marks</th>{upright}</tr>'
    return f'<table class="dc-year"><thead>{above}{below}</thead>{rows}</table>'


def _per_cent(marks: Marks) -> str:
    if (value := marks.per_cent) is None:
        return "<td>–</td>"
    if value >= SECURE:
        return f'<td class="dc-good">{value}</td>'
    return f'<td class="dc-{"bad" if value < _WEAK else "note"}"><b>{value}</b></td>'


def pupil_page(year: Year, pupil: Pupil) -> str:
    work, skills = year.work_of(pupil.id), year.skills_of(pupil.id)

    def work_row(book: Book) -> str:
        one, entry = book.assignment, work.get(book.assignment.id)
        marks = entry.total if entry else "No marks" if one.is_for(pupil.id) else "Not set"
        return (
            f"<tr><td>{short_date(one.done_on)}</td><td>{escape(one.title)}</td><td>{marks}</td>"
            f"{_per_cent(total([entry] if entry else []))}"
            f"<td>{total(book.counted).per_cent}</td></tr>"
        )

    def skill_table(heading: str, topics: Sequence[Topic]) -> str:
        rows = "".join(
            f"<tr><td>{escape(it.skill.title)} <small>({escape(it.lesson.title)})</small></td>"
            f"{_per_cent(skills[it])}</tr>"
            for it in topics[:_MOST_SKILLS]
        )
        return rows and f"<table><thead><tr><th>{heading}</th><th>%</th></tr></thead>{rows}</table>"

    ranked = sorted(
        skills, key=lambda it: (skills[it].earned / skills[it].out_of, -skills[it].out_of)
    )
    weak = [it for it in ranked if (skills[it].per_cent or 0) < SECURE]
    strong = [it for it in reversed(ranked) if it not in weak]
    header = "".join(f"<th>{it}</th>" for it in ("Day", "Work", "Marks", "%", "Class"))
    rows = "".join(map(work_row, reversed(year.books)))
    pieces = f"<table><thead><tr>{header}</tr></thead>{rows}</table>"
    lists = skill_table("To work on", weak) + skill_table("Most secure", strong)
    sides = scrolling(pieces, "Their work") + scrolling(lists, "Their skills")
    return f'{year_plot(year, pupil)}<div class="dc-sides">{sides}</div>'
