"""The commands that open the lessons: start, present and site."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from classroom.cli.options import NAMING_A_LESSON, EditionNumber, Variations, app_context
from classroom.common.errors import ClassroomError
from classroom.rules.wording.codes import read_code
from classroom.store import files

NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="By default, any free port.")
]


def start(
    ctx: typer.Context,
    folder: Annotated[
        Path | None,
        typer.Argument(help='Where your lessons are kept. By default "Dice Classroom" at home.'),
    ] = None,
    no_browser: NoBrowser = False,
    port: Port = None,
    shortcut: Annotated[
        bool, typer.Option("--shortcut", help="Put an icon on the desktop.")
    ] = False,
) -> None:
    """Copy the lessons into a folder of your own, and open the home page."""
    from classroom.hosting.launch import folder as lessons
    from classroom.hosting.launch import running, shortcuts

    home = _in_full(folder or files.default_folder())
    if different := lessons.fill(app_context(ctx).course, home):
        print(lessons.kept_notice(different))
    print(shortcuts.make(home, on_desktop=shortcut))
    with running.StartLock(home, port) as lock:
        if lock.taken_at:
            return running.announce(lock.taken_at, home, browser=not no_browser, already=True)
        from classroom.hosting.launch.server import open_home

        open_home(home, port, not no_browser, lock.save_address)


def present(
    ctx: typer.Context,
    lesson: Annotated[str, typer.Argument(help=f"A lesson, {NAMING_A_LESSON}.")],
    folder: Annotated[
        Path | None, typer.Option(help="The folder that you gave to classroom start.")
    ] = None,
    no_browser: NoBrowser = False,
    port: Port = None,
) -> None:
    """Show a lesson on the projector: large type, no code and no teacher notes."""
    from classroom.hosting.launch import folder as lessons

    found = app_context(ctx).course.find(lesson)
    root, home = lessons.find_lesson(found, folder and _in_full(folder))

    from classroom.hosting.launch.server import open_projector

    open_projector(found, _in_full(root), _in_full(home), port, browser=not no_browser)


def site(
    ctx: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
    pyodide: Annotated[
        Path | None, typer.Option(help="A copy of Pyodide, in place of the download.")
    ] = None,
    game: Annotated[str, typer.Option(help="Fix the game: a name or a rules file's path.")] = "",
    variations: Variations = None,
    level: Annotated[int | None, typer.Option(min=1, max=3, help="Fix the level.")] = None,
    code: Annotated[str, typer.Option(help="Fix the code, and so the questions.")] = "",
    edition: EditionNumber = None,
    rules: Annotated[
        list[Path] | None, typer.Option(help="Offer this rules file too. May repeat.")
    ] = None,
    url: Annotated[str, typer.Option(help="Where the site will be, for the QR code.")] = "",
    serve: Annotated[bool, typer.Option("--serve", help="Show it on this computer.")] = False,
    network: Annotated[
        bool, typer.Option("--network", help="Serve it to everyone on your network.")
    ] = False,
    no_browser: NoBrowser = False,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, metavar="N", help="With --network, 8642.")
    ] = None,
    address: Annotated[
        str, typer.Option(help="With --network, the address of this computer for the QR code.")
    ] = "",
    collect: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="With --serve, receive pupils' work here as they go."),
    ] = None,
) -> None:
    """Build the pupils' web site: the worksheets, with nothing to install."""
    from classroom.hosting.site import build, links, teacher

    url = links.read_address(url)
    if address and not network:
        raise ClassroomError("--address goes with --network. Add that too.")
    if collect and not (serve or network):
        raise ClassroomError("--collect goes with --serve. Add that too.")
    out, course = _in_full(out), app_context(ctx).course
    choices, house = teacher.fix(game, variations or [], rules or [])
    choices = replace(choices, level=level, code=code and read_code(code), edition=edition)
    choices = choices.with_edition(course)
    collector = teacher.collector_in(course, _in_full(collect), out) if collect else None
    build.build(course, out, choices, house, pyodide and _in_full(pyodide))
    print(f"The site is in {out}")
    if serve or network:
        teacher.serve(
            out,
            choices,
            port,
            network=network,
            browser=not no_browser,
            address=address,
            collector=collector,
        )
    else:
        teacher.publish(out, choices, url)


def _in_full(path: Path) -> Path:
    # Windows leaves "~" to the program. Path.expanduser would fail on a name such as "~lessons".
    return (path.expanduser() if path.parts[:1] == ("~",) else path).resolve()
