"""The commands that open the lessons: start, present and site."""

from pathlib import Path
from typing import Annotated

import typer

from classroom import course
from classroom.launch import folder as lessons

NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="By default, any free port.")
]


def start(
    folder: Annotated[
        Path | None,
        typer.Argument(help='Where your lessons are kept. By default "Dice Classroom" at home.'),
    ] = None,
    no_browser: NoBrowser = False,
    port: Port = None,
) -> None:
    """Copy the lessons into a folder of your own and open them."""
    home = _in_full(folder or lessons.default_folder())
    if different := lessons.fill(home):
        print(lessons.kept_notice(different))

    from classroom.launch.server import open_lab

    open_lab(home, port, browser=not no_browser)


def present(
    lesson: Annotated[str, typer.Argument(help="A lesson's name or number, such as two-dice.")],
    folder: Annotated[
        Path | None, typer.Option(help="The folder that you gave to classroom start.")
    ] = None,
    no_browser: NoBrowser = False,
    port: Port = None,
) -> None:
    """Show a lesson on the projector: large type, no code and no teacher notes."""
    topic = course.find_topic(lesson)
    root, home = lessons.find_lesson(topic, folder and _in_full(folder))

    from classroom.launch.server import open_projector

    open_projector(topic, _in_full(root), _in_full(home), port, browser=not no_browser)


def site() -> None:
    """Build the pupils' web site."""
    raise NotImplementedError


def _in_full(path: Path) -> Path:
    # Windows leaves "~" to the program. Path.expanduser would fail on a name such as "~lessons".
    return (path.expanduser() if path.parts[:1] == ("~",) else path).resolve()
