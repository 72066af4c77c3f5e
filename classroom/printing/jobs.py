"""What there is to print. A job names its files before any work is done."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from classroom.errors import ClassroomError
from classroom.exercises.course import Course, Lesson
from classroom.exercises.sheet import make_sheet, own_code, read_level
from classroom.printing.blocks import Block
from classroom.printing.forms import FORMS
from classroom.printing.keys import keys_document
from classroom.printing.plans import plan_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.rules.game import Game
from classroom.wording.codes import LONGEST_CODE, read_code

if TYPE_CHECKING:
    from classroom.school.register import Pupil

PUPILS_IN_A_FILE = 300  # laying out more at once takes over a gigabyte


@dataclass(frozen=True)
class Job:
    """Files that belong together, such as a sheet and its key."""

    files: tuple[str, ...]
    documents: Callable[[], Sequence[Block]]  # one for each file
    pupils: Sequence["Pupil"] = ()


def find_printable(course: Course, name: str) -> Sequence[Lesson | str]:
    """A lesson, a unit's lessons, or the name of a blank form."""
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
    """A sheet and its key. `level` is for the pupils who have none of their own."""
    code = read_code(code)
    read_level(level)
    lesson.edition(lesson.newest if edition is None else edition)
    if different and not pupils:
        raise ClassroomError("To give each pupil their own questions, choose a class list as well.")
    if different and len(own_code(code, pupils[-1].number)) > LONGEST_CODE:
        raise ClassroomError("That code is too long to take a register number. Use a shorter one.")
    sheet = cache(partial(make_sheet, lesson, game, edition=edition))

    def copy(pupil: "Pupil") -> Copy:
        theirs = own_code(code, pupil.number) if different else code
        return Copy(sheet(pupil.level or level, theirs), pupil.label, pupil.number)

    def job(part: int, group: Sequence["Pupil"]) -> Job:
        return Job(
            _pair(lesson.name + f"-part-{part}" * (part > 1)),
            lambda: _with_key([*map(copy, group)] or [Copy(sheet(level, code))]),
            group,
        )

    starts = range(0, len(pupils) or 1, PUPILS_IN_A_FILE)
    return [job(part, pupils[at : at + PUPILS_IN_A_FILE]) for part, at in enumerate(starts, 1)]


def copies_job(stem: str, copies: Sequence[Copy]) -> Job:
    return Job(_pair(stem), lambda: _with_key(copies))


def plan_job(lesson: Lesson, game: Game) -> Job:
    return Job((f"{lesson.name}-plan.pdf",), lambda: [plan_document(lesson, game)])


def form_job(name: str, game: Game) -> Job:
    return Job((f"{name}.pdf",), lambda: [FORMS[name].document(game)])


def file_names(jobs: Iterable[Job]) -> list[str]:
    return [name for job in jobs for name in job.files]


def _pair(stem: str) -> tuple[str, str]:
    return f"{stem}.pdf", f"{stem}-answers.pdf"


def _with_key(copies: Sequence[Copy]) -> list[Block]:
    return [sheets_document(copies), keys_document(copies)]
