"""`classroom print`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from classroom.cli.options import Variations
from classroom.course import TOPICS, Topic
from classroom.errors import ClassroomError
from classroom.rules.game import Game
from classroom.rules.luck import fresh_code, read_code
from classroom.rules.reader import load_game
from classroom.rules.words import listed

if TYPE_CHECKING:
    from classroom.school.classlist import Pupil

_SHEETS = (
    "Lessons, such as two-dice or 3. With none, all of them. Blank forms: rules, chart-cards, "
    "scoresheet, tally, dice-tally, class-tally, league-table, fixtures."
)


def print_sheets(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.")],
    sheets: Annotated[list[str] | None, typer.Argument(metavar="SHEET", help=_SHEETS)] = None,
    game: Annotated[
        str | None, typer.Option(help="A game or a rules file. By default, the lesson's own.")
    ] = None,
    variations: Variations = None,
    level: Annotated[
        int | None,
        typer.Option(metavar="1|2|3", help="For pupils with no level of their own. Default: 2."),
    ] = None,
    class_list: Annotated[
        Path | None, typer.Option("--class", metavar="FILE", help="Print a copy for each pupil.")
    ] = None,
    columns: Annotated[
        list[str] | None, typer.Option("--column", help="The class list's column of names.")
    ] = None,
    different: Annotated[
        bool, typer.Option("--different", help="Give each pupil their own questions.")
    ] = False,
    code: Annotated[str | None, typer.Option(help="The same code gives the same sheet.")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of paper.")] = "a4",
    plan: Annotated[bool, typer.Option("--plan", help="Add each lesson's one-page plan.")] = False,
    footer: Annotated[
        str | None, typer.Option(help="Make a sheet and its key again from a page's footer.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
) -> None:
    """Write sheets and their answers as PDFs."""
    from classroom.printing import footers, jobs, press

    if footer is not None:
        if any((sheets, variations, level, class_list, different, code, plan)):
            raise ClassroomError("A footer says what to print. Give it with --out alone.")
        copy = footers.read_footer(footer, game)
        work, coded = [jobs.copies_job(copy.sheet.topic.name, [copy])], ""
    else:
        wanted = list(dict.fromkeys(map(jobs.find_printable, sheets))) if sheets else [*TOPICS]
        code = fresh_code() if code is None else read_code(code)
        pupils = _pupils(class_list, columns or ()) if class_list else ()
        work, coded, usual_level = [], "", 2 if level is None else level
        for one, rules in zip(wanted, _games(wanted, game, variations or ()), strict=True):
            if isinstance(one, Topic):
                work += jobs.sheet_jobs(one, rules, usual_level, code, pupils, different=different)
                work += [jobs.plan_job(one, rules)] * plan
                coded = f" The code is {code}."
            else:
                work.append(jobs.form_job(one, rules))
    for warning in press.run(work, out, paper, replace=force, progress=_tell):
        _tell(f"Warning: {warning}")
    names = jobs.file_names(work)
    print(f"Wrote {listed(names) if len(names) <= 4 else f'{len(names)} PDFs'} in {out}.{coded}")


def _tell(words: str) -> None:
    print(words, file=sys.stderr)


def _pupils(file: Path, columns: Sequence[str]) -> Sequence["Pupil"]:
    from classroom.school.classlist import read_class
    from classroom.school.columns import UnclearColumnError

    try:
        register = read_class(file, columns)
    except UnclearColumnError as error:
        raise ClassroomError(f"{error} To choose, add --column {error.choices[0]}.") from None
    for note in register.notes:
        _tell(note)
    return register.pupils


def _games(
    wanted: Sequence[Topic | str], game: str | None, variations: Sequence[str]
) -> list[Game]:
    """A form takes the first lesson's game. With several games, --with goes where it fits."""
    first = next((one for one in wanted if isinstance(one, Topic)), None)
    usual = first.game if first else "rugby"
    names = [game or (one.game if isinstance(one, Topic) else usual) for one in wanted]
    games, faults = {}, {}
    for name in dict.fromkeys(names):
        try:
            games[name] = load_game(name, *variations)
        except ClassroomError as error:
            faults[name] = error
    if not games:
        raise faults.get("rugby", faults[names[0]])
    for name in faults:
        games[name] = load_game(name)
        _tell(f"{games[name].name} cannot take {listed(variations)}, so it keeps its usual rules.")
    return [games[name] for name in names]
