"""From a rules file, what it is based on and its variations to one Game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from os import PathLike
from pathlib import Path

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.rules.files import limits
from classroom.rules.files.chart import Chart
from classroom.rules.files.checks import check_all_is_used, check_playable, usual_events
from classroom.rules.files.section import Section, parse
from classroom.rules.game import Game, Source
from classroom.rules.wording.words import listed
from classroom.store.files import read_bytes
from classroom.store.formats import DamagedFileError, NewerFileError
from classroom.store.text import decode

GameLike = Game | str | PathLike[str]
VERSION = 1
BUILT_IN = ("rugby", "football", "pro-football", "practice", "hockey", "cricket")
_SETTINGS = ("periods", "turns", "order", "toss", "swap", "overtime")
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
        return _built_in_game(name, tuple(map(str, variations)))
    if not isinstance(game, str | PathLike):
        raise ClassroomError(f'{quoted(game)} is not a game. Give its name, such as "rugby".')
    path = Path(game)
    if not path.suffix and len(path.parts) <= 1 and not (len(path.name) < 200 and path.is_file()):
        raise ClassroomError(
            f"There is no game called {quoted(game)}. {nearest(path.name, BUILT_IN)} "
            "Or give the path of a rules file."
        )
    return read_rules(decode(read_bytes(path, limits.FILE_BYTES)), path.name, *variations)


def as_game(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load_game(game)


def read_rules(text: str, file: str, *variations: str) -> Game:
    """The game that this text describes. `file` is its name in messages."""
    if len(text) > limits.FILE_BYTES:
        raise ClassroomError(f"{file} is over the limit of {limits.FILE_BYTES // 1000} kB.")
    return _read(parse(text, file), Source(text=text), variations)


def from_source(stored: object) -> Game:
    """The game that `Source.to_json` stored. It never opens a file."""
    match stored:
        case {"game": str(name), "with": list(variations)}:
            if name not in BUILT_IN or not set(variations) <= set(load_game(name).offers):
                wanted = quoted(" + ".join([name, *variations]))
                raise NewerFileError(f"This Dice Classroom does not have the game {wanted}.")
            return load_game(name, *variations)
        case {"rules": str(text), "with": list(variations)}:
            return read_rules(text, "The saved rules", *variations)
    raise DamagedFileError("Its rules are damaged.")


def with_variations(game: Game, *variations: str) -> Game:
    """The same rules with these variations in place of the ones it has."""
    if game.source.built_in:
        return load_game(game.source.built_in, *variations)
    return read_rules(game.source.text, game.name, *variations)


@lru_cache(maxsize=64)
def _built_in_game(name: str, variations: tuple[str, ...]) -> Game:
    return _read(_built_in(name), Source(built_in=name), variations)


def _built_in(name: str) -> Section:
    return parse(files(__package__).joinpath(f"games/{name}.toml").read_text("utf-8"), name)


def _read(file: Section, source: Source, asked: Sequence[str]) -> Game:
    _check_layout(file)
    layers, own = [*_base(file), file], file.sections("variation")
    offered = {name: one for layer in layers for name, one in layer.sections("variation").items()}
    plain = replace(
        _build(layers, [], source),
        offers={name: variation.text("about", "") for name, variation in offered.items()},
    )
    if not source.built_in:  # so that a fault shows now, and not in front of a class
        varied = [_build(layers, [variation], source) for variation in own.values()]
        for variation, game in zip(own.values(), varied, strict=True):
            check_all_is_used(variation, [game], plain.points)
        based_on = _keys(layers[0], "points") if layers[1:] else None
        check_all_is_used(file, [plain, *varied], based_on)
    chosen = _choose(offered, asked, plain.name)
    if not chosen:
        return plain
    try:
        game = _build(layers, list(chosen.values()), replace(source, variations=tuple(chosen)))
    except ClassroomError as error:
        names = listed(map(quoted, chosen))
        raise ClassroomError(f"{plain.name} cannot be played with {names}. {error}") from None
    return replace(game, offers=plain.offers)


def _check_layout(file: Section) -> None:
    if file.entries.get("version", VERSION) != VERSION:
        raise file.fault(
            f"This Dice Classroom reads rules files of version = {VERSION}. If the file is from a "
            "newer one, upgrade. Otherwise take out the version line."
        )
    file.allow(_FILE_KEYS)
    variations = file.sections("variation").values()
    if len(variations) > limits.VARIATIONS:
        raise file.fault(f"The limit is {limits.VARIATIONS} variations. Take some out.")
    for variation in variations:
        variation.allow(_VARIATION_KEYS)
    rolls = file.sections("roll").values()
    for section in (file.section("points"), file.section("words"), *rolls):
        for key in section.entries:
            named = key == "name" and section.path.startswith("roll")
            priced = key == "swap" and type(section.entries[key]) is int  # an event in release 1.0
            if key in SETTINGS_AT_TOP and not named and not priced:
                raise section.fault(f"Move {key} to the top of the file, above every [heading].")


def _base(file: Section) -> list[Section]:
    name = file.text("based_on", "").casefold()
    if name and name not in BUILT_IN:
        raise file.fault(f"based_on must be a built-in game. {nearest(name, BUILT_IN)}")
    return [_built_in(name)] if name else []


def _choose(offered: Mapping[str, Section], asked: Sequence[str], game: str) -> dict[str, Section]:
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


def _keys(layer: Section, heading: str) -> list[str]:
    return list(layer.section(heading).entries)


def _build(files: list[Section], variations: list[Section], source: Source) -> Game:
    layers, file = [*files, *variations], files[-1]

    def last(key: str) -> Section:
        return next((layer for layer in reversed(layers) if key in layer.entries), file)

    points = {
        event: layer.section("points").number(event, 0, limits.POINTS)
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
        layer.section("words").allow(words)
        words = {key: layer.section("words").text(key, word) for key, word in words.items()}
    scored, toss = set(usual_events(opening)), last("toss").flag("toss")
    game = Game(
        name=file.text("name", f"{files[0].text('name')}, house rules" if files[1:] else None),
        periods=last("periods").number("periods", 1, limits.PERIODS),
        turns=last("turns").number("turns", 1, limits.TURNS),
        points=points,
        main=next((event for event in points if event in scored), ""),
        opening=opening,
        in_a_row=order == "in-a-row",
        toss=toss,
        swap=last("swap").flag("swap", default=toss),
        overtime=last("overtime").flag("overtime"),
        teams=(teams[0], teams[1]),
        turn_word=words["turn"],
        period_word=words["period"],
        offers={},
        source=source,
    )
    check_playable(layers[-1], game)
    return game


def _chart(layers: list[Section], points: Mapping[str, int]) -> Chart:
    rolls = {key: roll for layer in layers for key, roll in layer.sections("roll").items()}
    if not rolls:
        raise layers[-1].fault('There is no chart. Add [roll.attack], or based_on = "rugby".')
    chart = Chart(rolls, points)
    for layer in layers:
        for key in (*_keys(layer, "add"), *layer.texts("remove")):
            if key not in rolls:
                raise layer.fault(f"There is no roll {quoted(key)}. {nearest(key, rolls)}")
        for key in _keys(layer, "add"):
            chart.added.setdefault(key, []).extend(layer.section("add").lines(key))
        chart.removed.update(layer.texts("remove"))
    return chart


def varied(game: Game) -> dict[str, Game]:
    """The game with each variation that it could have as well."""
    found, has = {}, game.source.variations
    for name in (name for name in game.offers if name not in has):
        with suppress(ClassroomError):  # it does not go with one that the game has
            found[name] = with_variations(game, *has, name)
    return found
