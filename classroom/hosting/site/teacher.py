"""The teacher's side of `classroom site`: checking their choices, and giving them the link."""

import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.hosting.site.build import write_board
from classroom.hosting.site.links import Choices
from classroom.hosting.site.serve import SiteServer
from classroom.rules.files.house import house_rules, load_house
from classroom.rules.files.reader import BUILT_IN, load_game
from classroom.store.files import safe_name
from classroom.store.store import Store


def fix(
    game: str, variations: Sequence[str], rules: Sequence[Path]
) -> tuple[Choices, dict[str, str]]:
    """The game for the whole site, and the text of each house rules file that it offers."""
    house: dict[str, str] = {}
    for path in rules:
        _offer(house, path, load_game(path).source.text)
    if variations and not game:
        raise ClassroomError("Say which game to vary, like this: --game rugby --with league")
    if game:
        source = load_game(game, *variations).source
        game = source.built_in or _offer(house, Path(game), source.text)
        variations = source.variations
    return Choices(game, tuple(variations)), house


def all_house_rules(store: Store) -> dict[str, str]:
    """Those in the teacher's rules folder that can be played, by their names on the site."""
    house: dict[str, str] = {}
    for file in house_rules(store):
        with suppress(ClassroomError):  # a Game menu says what is wrong with it
            _offer(house, Path(file), load_house(store, file).source.text)
    return house


def _offer(house: dict[str, str], path: Path, text: str) -> str:
    name = safe_name(path.stem)
    name = f"our-{name}" if name in BUILT_IN else name
    if house.setdefault(name, text) != text:
        raise ClassroomError(f"Two rules files are called {path.stem}. Rename one of them.")
    return name


def publish(out: Path, choices: Choices, url: str) -> None:
    print("Put the whole folder on a web server. To try it first, add --serve.")
    if url:
        link = choices.link(url)
        print(f"The pupils' link is {link}\nIts QR code is in {write_board(out, link)}")
    else:
        print("Its front page makes links and QR codes for the board.")


def serve(
    out: Path,
    choices: Choices,
    port: int | None,
    *,
    network: bool,
    browser: bool,
    address: str = "",
) -> None:
    with SiteServer(out, port, network=network) as server, suppress(KeyboardInterrupt):
        by_host = {str(urlsplit(it).hostname): it for it in server.addresses}
        if address and address not in by_host:
            raise ClassroomError(
                f"This computer has no address {quoted(address)}. {nearest(address, by_host)}"
            )
        first = by_host[address or next(iter(by_host))]
        page = first + (write_board(out, choices.link(first)).name if network else "")
        print("Anyone on your network can open it:" if network else "On this computer only:")
        print(f"  {choices.link(first)}")
        print(f"The QR code is at {page}" if network else "To let pupils in, add --network.")
        for host, other in by_host.items():
            if other != first:
                print(f"If pupils are on {server.addresses[other]}, add --address {host}")
        if server.warning:
            print(server.warning)
        print("Keep this window open. To stop, press Ctrl+C here.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        server.serve_forever()
