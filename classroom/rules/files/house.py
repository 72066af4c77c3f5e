"""The house rules in a store: the files in the teacher's rules folder, and their past versions."""

from collections.abc import Mapping
from contextlib import suppress

from classroom.common.errors import ClassroomError
from classroom.rules.files.reader import read_rules
from classroom.rules.game import Game, Source
from classroom.store.files import StorageError, safe_name
from classroom.store.store import Store

FOLDER = "rules"
VERSIONS = "saved/rules"  # a copy of each text that a file has had while it was in use


def house_rules(store: Store) -> list[str]:
    """The names of the rules files, including any to which Notepad has added .txt."""
    names = store.backend.names(FOLDER)
    return sorted(name for name in names if name.lower().endswith((".toml", ".toml.txt")))


def short_name(file: str) -> str:
    return file.rpartition(".")[0]


def as_files(rules: Mapping[str, str]) -> dict[str, str]:
    """Rules by their short names, as a store would hold them."""
    return {f"{FOLDER}/{name}.toml": text for name, text in rules.items()}


def house_text(store: Store, file: str) -> str:
    if (data := store.backend.read(f"{FOLDER}/{file}")) is None:
        raise ClassroomError(f"{file} is no longer in the rules folder. Choose another game.")
    return store.backend.decode(data)


def load_house(store: Store, file: str, *variations: str) -> Game:
    return read_rules(house_text(store, file), file, *variations)


def file_holding(store: Store, game: Game) -> str | None:
    files = house_rules(store) if game.source.text else []
    return next((file for file in files if house_text(store, file) == game.source.text), None)


def file_for(name: str) -> str:
    """The file in which the chart editor saves a game of this name."""
    return f"{safe_name(name)}.toml"


def latest(store: Store, game: Game) -> Game:
    """These rules as their file has them now, with the variations that it still offers.

    Built-in rules, and rules with no file, are returned as they are.
    """
    if not (file := _file_of(store, game)):
        return game
    text, found = house_text(store, file), game
    if text != game.source.text:
        offers = read_rules(text, file).offers
        found = read_rules(text, file, *(it for it in game.source.variations if it in offers))
    with suppress(StorageError):  # a read-only folder can still be taught from
        for version in {game.source.text, text}:
            _keep_version(store, file, version)
    return found


def versions(store: Store, file: str | None = None) -> list[str]:
    """The texts that this file has had, or that any file has had."""
    names = store.backend.names(VERSIONS)
    if file:
        names = [name for name in names if name.rsplit(".", 2)[0] == short_name(file)]
    return [store.backend.decode(store.backend.read(f"{VERSIONS}/{name}") or b"") for name in names]


def save_house(store: Store, file: str, text: str, *, over: str | None = None) -> bool:
    """Save the rules and return True, unless the file has another text that is not `over`."""

    def rewrite(data: bytes | None) -> bytes | None:
        return text.encode() if data is None or store.backend.decode(data) == over else data

    if over is not None:  # pages that are printed already need it, for their keys
        _keep_version(store, file, over)
    store.backend.rewrite(f"{FOLDER}/{file}", rewrite)
    store.announce(FOLDER)
    return house_text(store, file) == text


def _file_of(store: Store, game: Game) -> str | None:
    """The file that holds these rules, or once did, or has taken their name."""
    if not (text := game.source.text):
        return None
    files = house_rules(store)
    once_held = (file for file in files if store.backend.read(_version_name(file, text)))
    same_name = (file for file in files if file == file_for(game.name))
    return file_holding(store, game) or next(once_held, None) or next(same_name, None)


def _version_name(file: str, text: str) -> str:
    return f"{VERSIONS}/{short_name(file)}.{Source(text=text).digest}.toml"


def _keep_version(store: Store, file: str, text: str) -> None:
    if store.backend.read(name := _version_name(file, text)) is None:
        store.backend.rewrite(name, lambda _: text.encode())
