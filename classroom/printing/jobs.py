"""What there is to print. A job names its files before any work is done."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import TYPE_CHECKING

from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course, Lesson, Unit
from classroom.exercises.sheets.sheet import Sheet, make_sheet, own_code, read_level
from classroom.printing.blocks import Block
from classroom.printing.forms import FORMS
from classroom.printing.keys import keys_document
from classroom.printing.plans import plan_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.slides import lesson_slides, starter_slides
from classroom.rules.game import Game
from classroom.rules.wording.codes import LONGEST_CODE, read_code
from classroom.script.lesson_script import Script

if TYPE_CHECKING:
    from classroom.school.classlists.register import Pupil

PUPILS_IN_A_FILE = 300
WORD, POWERPOINT = ".docx", ".pptx"


@dataclass(frozen=True)
class Job:
    """Files that belong together, such as a sheet and its key."""

    files: tuple[str, ...]
    documents: Callable[[], Sequence[Block]]  # one for each file
    pupils: Sequence["Pupil"] = ()
    with_them: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)  # that are not PDFs
    about: Lesson | Unit | None = None  # in a long list, its files go under this
    copy: "Callable[[Pupil | None], Copy] | None" = None  # each pupil's, or for None the class's
    work_id: str = ""  # of a test in its class's book, which its grid carries too
    editable_as: str = ".pdf"  # the ending of its files' names, when they are to be edited

    def editable(self) -> "Job":
        """Return the same job, with Word or PowerPoint files in place of PDFs where it has them."""
        names = (name.removesuffix(".pdf") + self.editable_as for name in self.files)
        return replace(self, files=tuple(names))


def find_printable(course: Course, name: str) -> Sequence[Lesson | str]:
    """Return what a name means: a lesson, a unit's lessons, or the name of a blank form."""
    plain = name.strip().casefold()
    return [plain] if plain in FORMS else course.find_all([name], FORMS)


def sheet_jobs(
    lesson: Lesson,
    game: Game,
    level: int,
    code: str,
    pupils: Sequence["Pupil"] = (),
    *,
    different: bool = False,
    edition: int | None = None,
) -> list[Job]:
    """Return the jobs for a sheet and its key. `level` is for pupils who have none of their own."""
    lesson.edition(lesson.newest if edition is None else edition)
    sheet = partial(make_sheet, lesson, game, edition=edition)
    return class_jobs(lesson.name, _copy_maker(sheet, level, code, pupils, different), pupils)


def test_jobs(
    stem: str,
    test: Callable[[int, str], Sheet],
    level: int,
    code: str,
    pupils: Sequence["Pupil"] = (),
    *,
    different: bool = False,
    class_title: str = "",
) -> list[Job]:
    """Return the jobs for a test, its mark scheme and its grid. Pupils keep their own levels."""
    copy, work_id = _copy_maker(test, level, code, pupils, different), ""

    def grid() -> bytes:
        from classroom.school.markbook.mark_grid import blank_grid

        return blank_grid(work_id, [(pupil, copy(pupil).sheet) for pupil in pupils])

    if pupils:
        from classroom.school.markbook.assignments import assignment_id
        from classroom.school.markbook.specs import SheetSpec

        mixed = len({pupil.level or level for pupil in pupils}) > 1
        spec = replace(SheetSpec.of(copy(None).sheet), level=pupils[0].level or level)
        work_id = assignment_id(class_title, spec, mixed=mixed)
    first, *rest = (replace(it, work_id=work_id) for it in class_jobs(stem, copy, pupils))
    return [replace(first, with_them={f"{stem}-marks.xlsx": grid} if pupils else {}), *rest]


def _copy_maker(
    make: Callable[[int, str], Sheet],
    level: int,
    code: str,
    pupils: Sequence["Pupil"],
    different: bool,
) -> Callable[["Pupil | None"], Copy]:
    code, sheet = read_code(code), cache(make)
    read_level(level)
    if different and not pupils:
        raise ClassroomError("To give each pupil their own questions, choose a class list as well.")
    if different and len(own_code(code, pupils[-1].number)) > LONGEST_CODE:
        raise ClassroomError("That code is too long to take a register number. Use a shorter one.")

    def copy(pupil: "Pupil | None") -> Copy:
        if not pupil:
            return Copy(sheet(level, code))
        theirs = own_code(code, pupil.number) if different else code
        return Copy(sheet(pupil.level or level, theirs), pupil.label, pupil.number)

    return copy


def class_jobs(
    stem: str, copy: Callable[["Pupil | None"], Copy], pupils: Sequence["Pupil"]
) -> list[Job]:
    """Return a job for each file's worth of pupils. With no pupils, print one unnamed copy."""

    def job(part: int, group: Sequence["Pupil"]) -> Job:
        files = _pair(f"{stem}-part-{part}" if part > 1 else stem)
        return Job(
            files,
            lambda: _with_key([*map(copy, group)] or [copy(None)]),
            group,
            copy=copy,
            editable_as=WORD,
        )

    starts = range(0, len(pupils) or 1, PUPILS_IN_A_FILE)
    return [job(part, pupils[at : at + PUPILS_IN_A_FILE]) for part, at in enumerate(starts, 1)]


def copies_job(copies: Sequence[Copy], prefix: str = "") -> Job:
    first = copies[0].sheet
    if first.kind == "starter":
        name = f"{prefix}starter.pdf"
        return Job((name,), lambda: [starter_slides(first)], editable_as=POWERPOINT)
    return Job(_pair(first.stem), lambda: _with_key(copies), editable_as=WORD)


def slides_job(script: Script, game: Game, code: str) -> Job:
    name = f"{script.lesson.name}-slides.pdf"
    return Job((name,), lambda: [lesson_slides(script, game, code)], editable_as=POWERPOINT)


def plan_job(script: Script, game: Game, code: str) -> Job:
    name = f"{script.lesson.name}-plan.pdf"
    return Job((name,), lambda: [plan_document(script, game, code)], editable_as=WORD)


def form_job(name: str, game: Game, prefix: str = "") -> Job:
    return Job((f"{prefix}{name}.pdf",), lambda: [FORMS[name].document(game)])


def file_names(jobs: Iterable[Job]) -> list[str]:
    return [name for job in jobs for name in (*job.files, *job.with_them)]


def _pair(stem: str) -> tuple[str, str]:
    return f"{stem}.pdf", f"{stem}-answers.pdf"


def _with_key(copies: Sequence[Copy]) -> list[Block]:
    return [sheets_document(copies), keys_document(copies)]
