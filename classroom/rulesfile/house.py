"""The house rules in a store: the files in the teacher's rules folder."""

from collections.abc import Mapping

from classroom.errors import ClassroomError
from classroom.rules.game import Game
from classroom.rulesfile.reader import read_rules
from classroom.store.store import Store

FOLDER = "rules"


def house_rules(store: Store) -> list[str]:
    """The files' names. Notepad adds .txt to a name, and hides it."""
    names = store.home.names(FOLDER)
    return sorted(name for name in names if name.lower().endswith((".toml", ".toml.txt")))


def short_name(file: str) -> str:
    return file.rpartition(".")[0]


def as_files(rules: Mapping[str, str]) -> dict[str, str]:
    """Rules by their short names, as a store would hold them."""
    return {f"{FOLDER}/{name}.toml": text for name, text in rules.items()}


def house_text(store: Store, file: str) -> str:
    if (data := store.home.read(f"{FOLDER}/{file}")) is None:
        raise ClassroomError(f"{file} is no longer in the rules folder. Choose another game.")
    return store.home.decode(data)


def load_house(store: Store, file: str, *variations: str) -> Game:
    return read_rules(house_text(store, file), file, *variations)


def file_holding(store: Store, game: Game) -> str | None:
    files = house_rules(store) if game.source.text else []
    return next((file for file in files if house_text(store, file) == game.source.text), None)


def save_house(store: Store, file: str, text: str, *, over: str | None = None) -> bool:
    """Whether it was saved. Other rules by that name are replaced only if their text is `over`."""

    def rewrite(data: bytes | None) -> bytes | None:
        return text.encode() if data is None or store.home.decode(data) == over else data

    store.home.rewrite(f"{FOLDER}/{file}", rewrite)
    store.announce(FOLDER)
    return house_text(store, file) == text
