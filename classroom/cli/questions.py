"""`classroom questions`."""

import json
from typing import Annotated

import typer

from classroom.cli.options import AsJson, Code, EditionNumber, GameChoice, Variations, app_context
from classroom.cli.sheet_games import games_for, tell
from classroom.common.errors import ClassroomError
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.rules.wording.words import listed

_KINDS = ("sheet", "practice", "homework", "starter", "test", "slides")


def questions(
    ctx: typer.Context,
    sheets: Annotated[
        list[str], typer.Argument(metavar="SHEET", help="Lessons, by name or number, or units.")
    ],
    game: GameChoice = None,
    variations: Variations = None,
    level: Annotated[int, typer.Option(metavar="1|2|3", help="Support, core or stretch.")] = 2,
    code: Code = None,
    edition: EditionNumber = None,
    kind: Annotated[
        str, typer.Option("--as", metavar="KIND", help=f"{listed(_KINDS, 'or')}.")
    ] = "sheet",
    as_json: AsJson = False,
) -> None:
    """Print a sheet's questions and answers as text, to paste into a document of your own."""
    from classroom.printing.orders import Order, read_kind
    from classroom.printing.plain_text import sheet_json, sheet_lines, slide_lines

    context, kind = app_context(ctx), read_kind(kind, _KINDS)
    lessons = context.course.find_all(sheets)
    code = fresh_code() if code is None else read_code(code)
    games = games_for((it.game for it in lessons), game, variations or ())
    named = context.course.named(sheets)
    order = Order(context, lessons, games, level, code, edition=edition, named=named)
    if kind == "slides":
        if as_json:
            raise ClassroomError("Slides come as text only. Leave out --json.")
        decks = (deck for job in order.jobs(kind) for deck in job.documents())
        return print("\n\n\n".join("\n".join(slide_lines(deck)) for deck in decks))
    made = order.made(kind)
    for reason in dict.fromkeys(reason for sheet in made for reason in sheet.left_out):
        tell(reason)
    if as_json:
        print(json.dumps(sheet_json(made)))
    else:
        print("\n\n\n".join("\n".join(sheet_lines(sheet)) for sheet in made))
