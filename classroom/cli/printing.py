"""`classroom print`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from classroom.cli.class_list import Columns, Rows, WorkbookSheet, read_register
from classroom.cli.options import (
    NAMING_A_LESSON,
    Code,
    EditionNumber,
    GameChoice,
    Large,
    PaperSize,
    Variations,
    app_context,
)
from classroom.cli.sheet_games import games_for, tell
from classroom.common.errors import ClassroomError
from classroom.exercises.course import Lesson
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.rules.wording.words import counted, listed

if TYPE_CHECKING:
    from classroom.school.classlists.register import Pupil

_SHEETS = (
    f"Lessons, each {NAMING_A_LESSON}. Or units. With none, all of them. Blank forms: rules, "
    "chart-cards, scoresheet, tally, dice-tally, class-tally, graph, league-table, fixtures."
)
_KINDS = "sheet, practice, homework, slides, starter, test, overview or everything."
_KINDS_OF_FILE = {".pdf": "PDF", ".docx": "Word file", ".pptx": "PowerPoint file"}
_LEVEL = "For pupils with no level of their own, or for all who sit a test. Default: 2."
_EDITABLE = "Write Word and PowerPoint files. Overviews and blank forms are still PDFs."


def print_sheets(
    ctx: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the files.")],
    sheets: Annotated[list[str] | None, typer.Argument(metavar="SHEET", help=_SHEETS)] = None,
    game: GameChoice = None,
    variations: Variations = None,
    level: Annotated[
        int | None,
        typer.Option(metavar="1|2|3", help=_LEVEL),
    ] = None,
    class_list: Annotated[
        Path | None, typer.Option("--class", metavar="FILE", help="Print a copy for each pupil.")
    ] = None,
    columns: Columns = None,
    workbook_sheet: WorkbookSheet = None,
    keep: Rows = None,
    different: Annotated[
        bool, typer.Option("--different", help="Give each pupil their own questions.")
    ] = False,
    code: Code = None,
    edition: EditionNumber = None,
    kind: Annotated[str, typer.Option("--as", metavar="KIND", help=_KINDS)] = "sheet",
    paper: PaperSize = "a4",
    large: Large = False,
    editable: Annotated[bool, typer.Option("--editable", help=_EDITABLE)] = False,
    plan: Annotated[bool, typer.Option("--plan", help="Add each lesson's plan.")] = False,
    footer: Annotated[
        str | None, typer.Option(help="Make a sheet and its key again from a page's footer.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
) -> None:
    """Write sheets, practice, homework, slides and tests, with their answers."""
    from classroom.printing import footers, jobs, orders, runner
    from classroom.script.screens import USUAL_CODE

    context, kind = app_context(ctx), orders.read_kind(kind)
    if footer is not None:
        if any(
            (sheets, variations, level, class_list, different, code, edition, plan, kind != "sheet")
        ):
            raise ClassroomError("A footer says what to print. Give it with --out alone.")
        work, coded = [footers.footer_job(context, footer, game, warn=tell)], ""
    else:
        named = (it for name in sheets or () for it in jobs.find_printable(context.course, name))
        wanted = list(dict.fromkeys(named)) or [*context.course]
        lessons = [it for it in wanted if isinstance(it, Lesson)]
        if kind != "sheet" and not lessons:
            raise ClassroomError(f"Name a lesson or a unit to print as {kind}.")
        lesson_code = USUAL_CODE if code is None else read_code(code)
        code = fresh_code() if code is None and kind != "slides" else lesson_code
        pupils: tuple[Pupil, ...] = ()
        if class_list:
            from classroom.school.classlists.classes import as_saved

            register = read_register(class_list, columns, workbook_sheet, keep)
            pupils = as_saved(context.store, register).pupils
        usual = [it.game for it in lessons] or ["rugby"]  # a form takes the first
        games = games_for(usual, game, variations or ())
        order = orders.Order(
            context,
            lessons,
            games,
            2 if level is None else level,
            code,
            pupils,
            different,
            edition,
            lesson_code,
            one_level=level is not None,
            named=context.course.named(sheets or ()),
        )
        work = order.jobs(kind)
        if plan and kind != "everything":
            work += order.plans()
        work += [jobs.form_job(it, games(usual[0])) for it in wanted if isinstance(it, str)]
        coded = f" The code is {code}." if lessons and kind != "overview" else ""
    if editable:
        work = [job.editable() for job in work]
    for warning in runner.run(work, out, paper, large=large, replace=force, progress=tell):
        tell(f"Warning: {warning}")
    print(f"Wrote {written(jobs.file_names(work))} in {out}.{coded}")


def written(names: list[str]) -> str:
    """Return the files' names, or if there are many, the number of each kind."""
    if len(names) <= 4:
        return listed(names)
    kinds = Counter(_KINDS_OF_FILE.get(Path(name).suffix) for name in names)
    grids = (name for name in names if Path(name).suffix not in _KINDS_OF_FILE)
    return listed([*(counted(count, kind) for kind, count in kinds.items() if kind), *grids])
