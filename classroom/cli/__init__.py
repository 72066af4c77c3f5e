"""The `classroom` command."""

import io
import os
import sys

import typer

from classroom.cli import games, launch, printing, questions, school
from classroom.common.errors import ClassroomError

app = typer.Typer(
    help="Dice games for teaching arithmetic and probability.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

# Each command imports its heavy libraries when it runs, so that the others start quickly.
for command in (
    launch.start,
    launch.present,
    games.play,
    games.odds,
    questions.questions,
    school.pupils,
    school.mark,
    launch.site,
):
    app.command()(command)
app.command("print")(printing.print_sheets)


def main() -> None:
    """Run a command. A user's mistake ends in a message, never a traceback."""
    _restart_if_stranded()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that cannot draw a name still works
    try:
        app(prog_name="classroom")
    except ClassroomError as error:
        sys.exit(str(error))


def _restart_if_stranded() -> None:
    """Restart in UTF-8 mode if Python is set to ASCII and installed in a folder with accents."""
    stranded = sys.getfilesystemencoding() == "ascii" and not sys.prefix.isascii()
    if stranded and os.environ.get("PYTHONUTF8") != "1":
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "PYTHONUTF8": "1"})
