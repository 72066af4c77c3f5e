"""What a class's book records when work is printed for it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from classroom.printing.jobs import Job, file_names
from classroom.school.markbook.assignments import Assignment, Issued


def assignments_in(jobs: Iterable[Job], class_title: str, pack: str) -> Iterator[Assignment]:
    """Yield one for each job that has named copies. `pack` is the name of their folder."""
    for job in jobs:
        if job.copy and job.pupils:
            sheets = ((pupil, job.copy(pupil).sheet) for pupil in job.pupils)
            work = Assignment.of(class_title, job.copy(None).sheet, date.today().isoformat())
            yield replace(
                work,
                id=job.work_id or work.id,
                copies={it.id: Issued(it.number, own.level, own.code) for it, own in sheets},
                files=tuple(f"{pack}/{name}" for name in file_names([job])),
            )
