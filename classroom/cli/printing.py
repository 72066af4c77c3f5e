"""`classroom print`."""

from pathlib import Path
from typing import Annotated

import typer

from classroom.cli.class_list import Columns, Rows, WorkbookSheet, read_register
from classroom.cli.options import Code, EditionNumber, GameChoice, Variations, room_of
from classroom.cli.sheet_games import games_for, tell
from classroom.errors import ClassroomError
from classroom.exercises.course import Lesson
from classroom.wording.codes import fresh_code, read_code
from classroom.wording.words import listed

_SHEETS = (
    "Lessons, by name or number. With none, all of them. Blank forms: rules, chart-cards, "
    "scoresheet, tally, dice-tally, class-tally, graph, league-table, fixtures."
)


def print_sheets(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.")],
    sheets: Annotated[list[str] | None, typer.Argument(metavar="SHEET", help=_SHEETS)] = None,
    game: GameChoice = None,
    variations: Variations = None,
    level: Annotated[
        int | None,
        typer.Option(metavar="1|2|3", help="For pupils with no level of their own. Default: 2."),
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
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of paper.")] = "a4",
    plan: Annotated[bool, typer.Option("--plan", help="Add each lesson's plan.")] = False,
    footer: Annotated[
        str | None, typer.Option(help="Make a sheet and its key again from a page's footer.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
) -> None:
    """Write sheets and their answers as PDFs."""
    from classroom.printing import footers, jobs, press

    room = room_of(context)
    if footer is not None:
        if any((sheets, variations, level, class_list, different, code, edition, plan)):
            raise ClassroomError("A footer says what to print. Give it with --out alone.")
        copy = footers.read_footer(room, footer, game, warn=tell)
        work, coded = [jobs.copies_job(copy.sheet.lesson.name, [copy])], ""
    else:
        named = (it for name in sheets or () for it in jobs.find_printable(room.course, name))
        wanted = list(dict.fromkeys(named)) or [*room.course]
        code = fresh_code() if code is None else read_code(code)
        pupils = (
            read_register(class_list, columns, workbook_sheet, keep).pupils if class_list else ()
        )
        work, coded, usual_level = [], "", 2 if level is None else level
        for one, rules in zip(wanted, games_for(wanted, game, variations or ()), strict=True):
            if isinstance(one, Lesson):
                work += jobs.sheet_jobs(
                    one, rules, usual_level, code, pupils, different=different, edition=edition
                )
                work += [jobs.plan_job(one, rules)] * plan
                coded = f" The code is {code}."
            else:
                work.append(jobs.form_job(one, rules))
    for warning in press.run(work, out, paper, replace=force, progress=tell):
        tell(f"Warning: {warning}")
    names = jobs.file_names(work)
    print(f"Wrote {listed(names) if len(names) <= 4 else f'{len(names)} PDFs'} in {out}.{coded}")
