"""A live class's practice and worksheet: which copy a device gets, and its way into the book."""

from dataclasses import replace
from datetime import date
from functools import partial

from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson
from classroom.exercises.marking.work import Work
from classroom.exercises.sheets.sheet import make_sheet
from classroom.rules.game import Game
from classroom.rules.wording.codes import fresh_code
from classroom.school.classlists.register import ClassList
from classroom.school.live.roster import Member, roster_of
from classroom.school.live.session import Session, Task
from classroom.school.markbook.assignments import Assignment, issued_to
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.handins import HandIn
from classroom.school.markbook.specs import SheetSpec
from classroom.store.folder import FolderBackend
from classroom.store.formats import Json, Kind

USUAL_LEVEL = 2


def sheet_task(context: AppContext, session: Session, sheet: Lesson, game: Game) -> Task:
    """The task for a sheet. If the class has been set it already, it has the same questions."""

    def fits(spec: SheetSpec) -> bool:
        return (spec.name, spec.rules) == (sheet.name, game.source)

    if begun := [key for key, spec in session.sheets.items() if fits(spec)]:
        return session.tasks[begun[0]]
    title = session.class_title
    work = ClassBook(context, title).latest(sheet.name) if title else None
    if not (work and fits(work.spec)):
        work = Assignment.of(title, make_sheet(sheet, game, USUAL_LEVEL, fresh_code()), "")
    return Task(work.id, sheet.kind.title(), work.spec)


def copy_for(member: Member, spec: SheetSpec, work: Assignment | None) -> SheetSpec:
    """A device's own sheet. A pair take the first one's, and a stranger the usual level."""
    for pupil in member.pupils[:1]:
        own = work.spec_for(pupil.id) if work and pupil.id in work.copies else None
        level = pupil.level or (own.level if own else USUAL_LEVEL)
        return replace(own or spec, level=level)
    return replace(spec, level=USUAL_LEVEL)


def work_id(device: str, task: str) -> str:
    return device + task


def received(context: AppContext, session: Session) -> dict[str, HandIn]:
    """The work that has come, by the name of its file."""
    work = context.work
    as_sent = Kind(work.name, session.work_folder, work.version, partial(_hand_in, work), vars)
    return context.store.list(as_sent)


def arrived_at(context: AppContext, session: Session, name: str) -> float:
    """When this file last came, by the teacher's clock. A device's may be wrong."""
    backend = context.store.backend
    assert isinstance(backend, FolderBackend)
    return (backend.root / session.work_folder / f"{name}.json").stat().st_mtime


def _hand_in(kind: Kind[Work], record: Json) -> HandIn:
    return HandIn(kind.from_json(record).file_name, record, kind)


def file_work(context: AppContext, session: Session) -> None:
    """Bring the class's book up to date. Doing so twice is the same as doing it once."""
    roster = roster_of(context, session)
    if not roster.register:
        return
    book = ClassBook(context, session.class_title)
    by_id = {it.record["id"]: it for it in received(context, session).values()}
    for task, spec in session.sheets.items():
        arrived = [
            replace(name, source=by_id[work_id(device, task)])
            for device, member in roster.members.items()
            if work_id(device, task) in by_id
            for name in member.names
        ]
        if work := book.find(task) or (arrived and _as_set(context, task, spec, roster.register)):
            book.replace_import(work, session.started, "A live class", arrived)


def _as_set(context: AppContext, key: str, spec: SheetSpec, register: ClassList) -> Assignment:
    title, today = context.course.find_sheet(spec.name).title, date.today().isoformat()
    return Assignment(
        id=key, title=title, day=today, spec=spec, copies=issued_to(register, spec.code)
    )
