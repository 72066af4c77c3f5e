"""Arguments that several commands share."""

from typing import Annotated

import typer

GameName = Annotated[
    str, typer.Argument(help="rugby, football, practice, hockey, cricket or a rules file's path.")
]
Variations = Annotated[
    list[str] | None, typer.Option("--with", metavar="NAME", help="Add a variation. May repeat.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
