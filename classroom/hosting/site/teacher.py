"""The teacher's side of `classroom site`: checking their choices, and giving them the link."""

import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_cache_path

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.course import Course
from classroom.hosting.site.build import write_board
from classroom.hosting.site.links import Choices
from classroom.hosting.site.serve import SiteServer
from classroom.rules.files.house import house_rules, load_house
from classroom.rules.files.reader import BUILT_IN, load_game
from classroom.school.classlists.register import id_from
from classroom.school.live.inbox import Collector
from classroom.school.live.session import new_secret
from classroom.school.live.sharing import NO_DEVICE, note_for_it
from classroom.store import files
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


def collector_in(course: Course, folder: Path, out: Path) -> Collector:
    """A folder keeps its secret, so that the pupils' link outlives a restart."""
    if folder.is_relative_to(out):
        raise ClassroomError(
            f"Everything in {out} goes on the web. Give --collect a folder that is outside it."
        )
    files.check_writable(folder, "Give --collect another folder.")
    kept = _private(folder, ".txt")
    if not kept.exists():
        files.save(kept, new_secret().encode())
    return Collector(course, folder, files.read_bytes(kept, 100).decode())


def _private(folder: Path, ending: str) -> Path:
    """A file about this folder, kept with the user's own files, as the folder may be shared."""
    return (
        user_cache_path("dice-classroom", False) / "collecting" / f"{id_from(str(folder))}{ending}"
    )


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
    collector: Collector | None = None,
) -> None:
    def tell_news() -> None:
        note = f"{NO_DEVICE} Give this note to IT:\n  {note_for_it(first)}"
        news = {collector.trouble if collector else "", note if server.unreached else ""}
        for line in news - told:
            print(line, flush=True)
        told.update(news)

    told = {""}
    server = SiteServer(out, port, network=network, receiver=collector)
    with server, suppress(KeyboardInterrupt):
        by_host = {str(urlsplit(it).hostname): it for it in server.addresses}
        if address and address not in by_host:
            raise ClassroomError(
                f"This computer has no address {quoted(address)}. {nearest(address, by_host)}"
            )
        first = by_host[address or next(iter(by_host))]
        link, board = choices.link(first), ""
        if collector:
            link += f"{'&' if '?' in link else '?'}key={collector.secret}"
        if network and collector:  # its secret must not be on the site
            board = write_board(out, link, _private(collector.folder, ".html")).as_uri()
        elif network:
            board = first + write_board(out, link).name
        print("Anyone on your network can open it:" if network else "On this computer only:")
        print(link if collector else f"  {link}")
        print(f"The QR code is at {board}" if network else "To let pupils in, add --network.")
        for host, other in by_host.items():
            if other != first:
                print(f"If pupils are on {server.addresses[other]}, add --address {host}")
        if server.warning:
            print(server.warning)
        print("Keep this window open. To stop, press Ctrl+C here.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[board or link], daemon=True).start()
        server.serve_forever(tell_news)
