"""From a rules file, what it is based on and its variations to one Game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path

from classroom.errors import ClassroomError, nearest, quoted
from classroom.files import DamagedFileError, decode, home, read_bytes
from classroom.rules import limits
from classroom.rules.chart import Chart
from classroom.rules.checks import check_all_is_used, check_playable, usual_events
from classroom.rules.game import Game, Recipe
from classroom.rules.table import Table, parse
from classroom.rules.words import listed

VERSION = 1
BUILT_IN = ("rugby", "football", "practice", "hockey", "cricket")
_SETTINGS = ("periods", "turns", "order", "toss", "overtime")
SETTINGS_AT_TOP = ("version", "name", "based_on", *_SETTINGS, "teams")
_FILE_KEYS = (*SETTINGS_AT_TOP, "words", "points", "roll", "variation")
_VARIATION_KEYS = ("about", *_SETTINGS, "points", "roll", "add", "remove")
_ORDERS = ("alternate", "in-a-row")


def load_game(game: str | PathLike[str], *variations: str) -> Game:
    """A built-in game by name, or a rules file by its path, with any variations.

    >>> load_game("rugby", "league", "sevens")
    <Dice rugby with sevens, league>
    """
    if isinstance(game, str) and (name := game.strip().casefold()) in BUILT_IN:
        return _read(_built_in(name), Recipe(built_in=name), variations)
    if not isinstance(game, str | PathLike):
        raise ClassroomError(f'{quoted(game)} is not a game. Give its name, such as "rugby".')
    path = Path(game)
    if not path.suffix and len(path.parts) <= 1 and not (len(path.name) < 200 and path.is_file()):
        raise ClassroomError(
            f"There is no game called {quoted(game)}. {nearest(path.name, BUILT_IN)} "
            "Or give the path of a rules file."
        )
    return read_rules(decode(read_bytes(path, limits.FILE_BYTES)), path.name, *variations)


def read_rules(text: str, file: str, *variations: str) -> Game:
    """The game that this text describes. `file` is its name in messages."""
    if len(text) > limits.FILE_BYTES:
        raise ClassroomError(f"{file} is over the limit of {limits.FILE_BYTES // 1000} kB.")
    return _read(parse(text, file), Recipe(text=text), variations)


def from_recipe(stored: object) -> Game:
    """The game that `Recipe.to_json` stored. It never opens a file."""
    match stored:
        case {"game": str(name), "with": list(variations)} if name in BUILT_IN:
            return load_game(name, *variations)
        case {"rules": str(text), "with": list(variations)}:
            return read_rules(text, "The saved rules", *variations)
    raise DamagedFileError("Its rules are damaged.")


def with_variations(game: Game, *variations: str) -> Game:
    """The same rules with these variations in place of the ones it has."""
    return from_recipe(replace(game.recipe, variations=variations).to_json())


def house_rules() -> list[Path]:
    """The rules files in the teacher's folder. Notepad adds .txt to a name, and hides it."""
    found = (home() / "rules").glob("[!.]*")
    return sorted(path for path in found if path.name.lower().endswith((".toml", ".toml.txt")))


@cache
def _built_in(name: str) -> Table:
    return parse(files(__package__).joinpath(f"games/{name}.toml").read_text("utf-8"), name)


def _read(file: Table, recipe: Recipe, asked: Sequence[str]) -> Game:
    _check_layout(file)
    layers, own = [*_base(file), file], file.tables("variation")
    offered = {name: one for layer in layers for name, one in layer.tables("variation").items()}
    plain = replace(
        _build(layers, [], recipe),
        offers={name: variation.text("about", "") for name, variation in offered.items()},
    )
    if not recipe.built_in:  # so that a fault shows now, and not in front of a class
        varied = [_build(layers, [variation], recipe) for variation in own.values()]
        for variation, game in zip(own.values(), varied, strict=True):
            check_all_is_used(variation, [game], plain.points)
        based_on = _keys(layers[0], "points") if layers[1:] else None
        check_all_is_used(file, [plain, *varied], based_on)
    chosen = _choose(offered, asked, plain.name)
    if not chosen:
        return plain
    try:
        game = _build(layers, list(chosen.values()), replace(recipe, variations=tuple(chosen)))
    except ClassroomError as error:
        names = listed(map(quoted, chosen))
        raise ClassroomError(f"{plain.name} cannot be played with {names}. {error}") from None
    return replace(game, offers=plain.offers)


def _check_layout(file: Table) -> None:
    if file.entries.get("version", VERSION) != VERSION:
        raise file.fault(
            f"This Dice Classroom reads rules files of version = {VERSION}. If the file is from a "
            "newer one, upgrade. Otherwise take out the version line."
        )
    file.allow(_FILE_KEYS)
    variations = file.tables("variation").values()
    if len(variations) > limits.VARIATIONS:
        raise file.fault(f"The limit is {limits.VARIATIONS} variations. Take some out.")
    for variation in variations:
        variation.allow(_VARIATION_KEYS)
    rolls = file.tables("roll").values()
    for section in (file.table("points"), file.table("words"), *rolls):
        for key in section.entries:
            if key in SETTINGS_AT_TOP and not (key == "name" and section.path.startswith("roll")):
                raise section.fault(f"Move {key} to the top of the file, above every [heading].")


def _base(file: Table) -> list[Table]:
    name = file.text("based_on", "").casefold()
    if name and name not in BUILT_IN:
        raise file.fault(f"based_on must be a built-in game. {nearest(name, BUILT_IN)}")
    return [_built_in(name)] if name else []


def _choose(offered: Mapping[str, Table], asked: Sequence[str], game: str) -> dict[str, Table]:
    """The variations in the file's order, so that the order of asking makes no difference."""

    def plain(name: object) -> str:
        return "-".join(str(name).casefold().replace("_", " ").split())

    for name in asked:
        if plain(name) not in map(plain, offered):
            raise ClassroomError(
                f"{game} has no variation called {quoted(name)}. {nearest(plain(name), offered)}"
            )
    chosen = {name: one for name, one in offered.items() if plain(name) in map(plain, asked)}
    changed_by: dict[str, str] = {}
    for name, variation in chosen.items():
        changes = [key for key in _SETTINGS if key in variation.entries]
        changes += [
            f"{key} ({part})" for part in ("points", "roll") for key in _keys(variation, part)
        ]
        for change in changes:
            if changed_by.setdefault(change, name) != name:
                raise ClassroomError(
                    f'"{changed_by[change]}" and "{name}" both change {change}. Choose one of them.'
                )
    return chosen


def _keys(table: Table, section: str) -> list[str]:
    return list(table.table(section).entries)


def _build(files: list[Table], variations: list[Table], recipe: Recipe) -> Game:
    layers, file = [*files, *variations], files[-1]

    def last(key: str) -> Table:
        return next((layer for layer in reversed(layers) if key in layer.entries), file)

    points = {
        event: layer.table("points").number(event, 0, limits.POINTS)
        for layer in layers
        for event in _keys(layer, "points")
    }
    opening = _chart(layers, points).opening()
    order = last("order").text("order", _ORDERS[0])
    if order not in _ORDERS:
        raise last("order").fault(f"{quoted(order)} is not an order. {nearest(order, _ORDERS)}")
    teams = last("teams").texts("teams") or ("Reds", "Blues")
    if len(teams) != 2:
        raise file.fault('teams needs two names, such as teams = ["Visitor", "Home"].')
    words = {"turn": "turn", "period": "period"}
    for layer in files:
        layer.table("words").allow(words)
        words = {key: layer.table("words").text(key, word) for key, word in words.items()}
    scored = set(usual_events(opening))
    game = Game(
        name=file.text("name", f"{files[0].text('name')}, house rules" if files[1:] else None),
        periods=last("periods").number("periods", 1, limits.PERIODS),
        turns=last("turns").number("turns", 1, limits.TURNS),
        points=points,
        main=next((event for event in points if event in scored), ""),
        opening=opening,
        in_a_row=order == "in-a-row",
        toss=last("toss").flag("toss"),
        overtime=last("overtime").flag("overtime"),
        teams=(teams[0], teams[1]),
        turn_word=words["turn"],
        period_word=words["period"],
        offers={},
        recipe=recipe,
    )
    check_playable(layers[-1], game)
    return game


def _chart(layers: list[Table], points: Mapping[str, int]) -> Chart:
    rolls = {key: roll for layer in layers for key, roll in layer.tables("roll").items()}
    if not rolls:
        raise layers[-1].fault('There is no chart. Add [roll.attack], or based_on = "rugby".')
    chart = Chart(rolls, points)
    for layer in layers:
        for key in (*_keys(layer, "add"), *layer.texts("remove")):
            if key not in rolls:
                raise layer.fault(f"There is no roll {quoted(key)}. {nearest(key, rolls)}")
        for key in _keys(layer, "add"):
            chart.added.setdefault(key, []).extend(layer.table("add").lines(key))
        chart.removed.update(layer.texts("remove"))
    return chart
