"""`classroom questions`."""

import json
from typing import Annotated

import typer

from classroom.cli.options import AsJson, Code, EditionNumber, GameChoice, Variations, room_of
from classroom.cli.sheet_games import games_for, tell
from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.sheet import make_sheet
from classroom.printing.plain_text import sheet_json, sheet_lines
from classroom.wording.codes import fresh_code

_KINDS = ("sheet",)


def questions(
    context: typer.Context,
    sheets: Annotated[
        list[str], typer.Argument(metavar="SHEET", help="Lessons, by name or number, or units.")
    ],
    game: GameChoice = None,
    variations: Variations = None,
    level: Annotated[int, typer.Option(metavar="1|2|3", help="Support, core or stretch.")] = 2,
    code: Code = None,
    edition: EditionNumber = None,
    kind: Annotated[str, typer.Option("--as", metavar="KIND", help="The kind of paper.")] = "sheet",
    as_json: AsJson = False,
) -> None:
    """Print a sheet's questions and answers as text, to paste into a document of your own."""
    if kind not in _KINDS:
        raise ClassroomError(
            f"There is no kind of paper called {quoted(kind)}. {nearest(kind, _KINDS)}"
        )
    lessons = room_of(context).course.find_all(sheets)
    code = fresh_code() if code is None else code
    games = games_for(lessons, game, variations or ())
    made = [
        make_sheet(it, rules, level, code, edition)
        for it, rules in zip(lessons, games, strict=True)
    ]
    for reason in dict.fromkeys(reason for sheet in made for reason in sheet.left_out):
        tell(reason)
    if as_json:
        print(json.dumps(sheet_json(made)))
    else:
        print("\n\n\n".join("\n".join(sheet_lines(sheet)) for sheet in made))
