"""Running jobs: look at the folder first, report progress, and save whole files."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.printing.blocks import Block
from classroom.printing.jobs import POWERPOINT, WORD, Job, file_names
from classroom.printing.long_packs import in_pieces
from classroom.printing.typeset import PAPERS, STAND_IN, Printed, typeset
from classroom.rules.wording.words import counted, listed
from classroom.store import files
from classroom.store.store import Report

_FEW_JOBS = 3
_TICK = 2  # seconds
_PROGRAMS = {
    ".pdf": "a PDF viewer",
    WORD: "Word",
    POWERPOINT: "PowerPoint",
    ".xlsx": "a spreadsheet",
}


def read_paper(typed: str) -> str:
    if (paper := typed.strip().casefold()) not in PAPERS:
        raise ClassroomError(f"There is no paper called {quoted(typed)}. {nearest(paper, PAPERS)}")
    return paper


def run(
    jobs: Sequence[Job],
    folder: Path,
    paper: str = "a4",
    *,
    large: bool = False,
    replace: bool = False,
    progress: Report = lambda words: None,
) -> list[str]:
    """Write every job's files, and return any warnings."""
    paper = read_paper(paper)
    _check(folder, file_names(jobs), replace)
    warnings: list[str] = []
    for number, job in enumerate(jobs, 1):
        doing = f"Making {job.files[0]}"
        if job.pupils:
            doing += f" for {counted(len(job.pupils), 'pupil')}"
        if len(jobs) > 1:
            doing += f" ({number} of {len(jobs)})"
        if job.pupils or len(jobs) > _FEW_JOBS:
            progress(f"{doing}…")
        made = _make(job, partial(make_file, paper=paper, large=large), doing, progress)
        for name, file in zip(job.files, made, strict=True):
            files.save(folder / name, file.data, replace=replace)
        for name, data in job.with_them.items():
            files.save(folder / name, data(), replace=replace)
        warnings += _warnings(job, {letter for file in made for letter in file.undrawn})
    return list(dict.fromkeys(warnings))


def make_file(name: str, document: Block, paper: str, *, large: bool = False) -> Printed:
    """Return a document as the kind of file that its name ends in. Only that library is loaded."""
    if name.endswith(WORD):
        from classroom.printing.editable.word import word_file

        return word_file(document, paper, large=large)
    if name.endswith(POWERPOINT):
        from classroom.printing.editable.powerpoint import powerpoint_file

        return powerpoint_file(document)
    return in_pieces(partial(typeset, paper=paper, large=large), document)


def _make(
    job: Job, make: Callable[[str, Block], Printed], doing: str, progress: Report
) -> list[Printed]:
    """Make a job's files, and report the time taken, since Typst reports nothing."""
    started = time.monotonic()
    with ThreadPoolExecutor() as pool:
        making = [pool.submit(make, *it) for it in zip(job.files, job.documents(), strict=True)]
        while wait(making, _TICK).not_done:
            progress(f"{doing}: {time.monotonic() - started:.0f} seconds so far…")
    return [one.result() for one in making]


def _warnings(job: Job, undrawn: set[str]) -> Iterator[str]:
    for pupil in job.pupils:
        if undrawn.intersection(pupil.name):
            yield (
                f"No font on this computer can draw all of the name {pupil.name} (register number "
                f"{pupil.number}). {STAND_IN} stands for each missing letter. Write it in by hand."
            )
    if others := sorted(undrawn.difference(*(pupil.name for pupil in job.pupils))):
        yield f"No font on this computer can draw {listed(others)}. {STAND_IN} is printed instead."


def _check(folder: Path, names: Sequence[str], replace: bool) -> None:
    """Refuse unless every file can be written, so a new sheet never sits beside an old key."""
    files.check_writable(folder, "Choose a folder that you can write to.")
    there = [name for name in names if (folder / name).exists()]
    if there and not replace:
        some = listed([*there[:3], f"{len(there) - 3} more"] if len(there) > 4 else there)
        raise ClassroomError(
            f"{folder} already has {some}. Nothing was written. "
            "Choose another folder, or add --force to replace what is there."
        )
    for name in there:
        try:
            (folder / name).open("r+b").close()
        except OSError as error:
            program = _PROGRAMS[Path(name).suffix]
            raise ClassroomError(
                f"Cannot replace {folder / name} ({error.strerror}). Nothing was written. "
                f"If it is open in {program}, close it. Or choose another folder."
            ) from None
