"""Arguments that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from classroom.exercises.context import AppContext

NAMING_A_LESSON = "by its name, or by the number that starts its notebook's file name"
GameName = Annotated[
    str,
    typer.Argument(
        help="rugby, football, pro-football, practice, hockey, cricket or a rules file."
    ),
]
Variations = Annotated[
    list[str] | None, typer.Option("--with", metavar="NAME", help="Add a variation. May repeat.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
GameChoice = Annotated[
    str | None, typer.Option(help="A game or a rules file. By default, the lesson's own.")
]
Code = Annotated[str | None, typer.Option(help="The same code gives the same sheet.")]
PaperSize = Annotated[str, typer.Option(metavar="a4|letter", help="The size of paper.")]
Large = Annotated[bool, typer.Option("--large", help="Set 18-point type.")]
EditionNumber = Annotated[
    int | None, typer.Option(metavar="N", help="The sheets' edition. By default, the newest.")
]


def app_context(ctx: typer.Context) -> "AppContext":
    """The context that was passed to the command, or else the teacher's own."""
    from classroom.hosting.teacher import teacher_context

    context: AppContext = ctx.obj or teacher_context()
    return context
