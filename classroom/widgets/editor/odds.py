"""The editor's odds beside the original's, its targets, and a test with dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from html import escape
from math import ceil
from secrets import token_hex

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.sample_turns import roll_turn
from classroom.exercises.questions.targets import Target, targets
from classroom.figures.figures import Picture, line, text
from classroom.figures.markup import paragraphs, prose
from classroom.figures.numbers import bars
from classroom.odds.distribution import Distribution, decimal_text, percent
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, capital, counted, plural, spoken
from classroom.store.tab_state import TabState
from classroom.widgets.editor.design import OpenDesign
from classroom.widgets.elements import Widget, again, column, html, notice, offer, row
from classroom.widgets.panel import Panel

NOTHING_SCORES = "Nothing scores yet. Give some totals to a line that scores."
_NO_TARGET = "No target"
_MOST_BARS = 95


class OddsPane:
    def __init__(
        self,
        panel: Panel,
        design: OpenDesign,
        tab: TabState,
        refresh: Callable[[], None],
        *,
        aiming: bool,
    ) -> None:
        def cover() -> None:
            refresh()
            tab.put("covered", self.cover.value)

        self._design = design
        to_do = (t.key for t in targets(design.original) if t.measure(design.original) != t.value)
        self._first_aim = next(to_do) if aiming else _NO_TARGET
        self._target = panel.dropdown("Target", [], lambda: design.aim_at(self._target.value))
        self._status, self._odds = html(), html(css="odds")
        self.cover = panel.checkbox("Hide my odds", cover, tab.get("covered", False))
        self.view = column(self._target, self._status, self._odds, css="beside")

    def refresh(self) -> None:
        design, hidden = self._design.value, self.cover.value
        original, game = design.now.original, design.now.game
        aims = {target.key: target for target in targets(original)}
        stars = frozenset() if hidden else design.hit
        options = [(f"★ {it.text}" if key in stars else it.text, key) for key, it in aims.items()]
        aim = design.aim if design.aim in (*aims, _NO_TARGET) else self._first_aim
        offer(self._target, [*options, (_NO_TARGET,) * 2], aim)
        self._status.value = _verdict(aims.get(self._target.value), game, hidden)
        self._odds.value = _table(original, game, hidden) + _scores(original, game, hidden)


def _verdict(target: Target | None, game: Game | None, hidden: bool) -> str:
    if game is None:
        return notice(NOTHING_SCORES)
    if target is None or hidden:
        return notice(target.hint) if target else ""
    value = target.measure(game)
    if value == target.value:
        return notice("Target hit, exactly! Test it, or try another.", "good")
    return notice(f"Too {'high' if value > target.value else 'low'}. {target.hint}")


def _table(original: Game, game: Game | None, hidden: bool) -> str:
    main, turn = original.main, original.turn_word
    measures: list[tuple[str, Callable[[Game], Fraction], Callable[[Fraction, Game], str]]] = [
        (capital(a(main)), lambda one: chance_of(one, main), _chance),
        ("Any score", lambda one: turn_points(one).at_least(1), _chance),
        ("Average points", lambda one: turn_points(one).mean, _average),
    ]
    rows = []
    for label, measure, shown in measures:
        before, now = measure(original), measure(game) if game else Fraction(0)
        direction, arrow = ("higher", "▲") if now > before else ("lower", "▼")
        sign = "" if now == before else f' <b role="img" aria-label="{direction}">{arrow}</b>'
        yours = "?" if hidden else shown(now, game or original) + sign
        cells = f"<td>{shown(before, original)}</td><td>{yours}</td>"
        rows.append(f"<tr><th>{escape(label)}</th>{cells}</tr>")
    header = f"<tr><th>In one {escape(turn)}</th><th>Original</th><th>Yours</th></tr>"
    return f"<table><thead>{header}</thead><tbody>{''.join(rows)}</tbody></table>"


def _chance(value: Fraction, game: Game) -> str:
    """A chance as markup: out of the opening roll's ways, in lowest terms, and as a percentage."""
    ways, out_of = value * game.opening.ways, game.opening.ways
    counts = ways.denominator == 1 and value.denominator not in (1, out_of) and out_of <= 36
    exact = f"{ways}/{out_of} = {value}" if counts else str(value)
    return f"{prose(exact)} <small>{percent(value, 0 if value > 0.1 else 1)}</small>"


def _average(value: Fraction, _game: Game) -> str:
    if value.denominator == 1:
        return str(value)
    return f"{prose(str(value))} <small>{decimal_text(value, 2)}</small>"


def _scores(original: Game, game: Game | None, hidden: bool) -> str:
    both = {"Original": team_score(original)}
    if game and not hidden:
        both["Yours"] = team_score(game)
    return f"<p><b>A team's final score</b></p>{score_bars(both).svg}"


def score_bars(scores: dict[str, Distribution]) -> Picture:
    """Each distribution above the next, on one scale. The rarest scores fall off the ends."""
    ends = [score.middle(Fraction(995, 1000)) for score in scores.values()]
    top = max(5, *(high for _, high in ends))
    step = next(n * 10**k for k in range(5) for n in (1, 2, 5) if top / (n * 10**k) <= 8)
    wide = ceil((top + 1) / _MOST_BARS)  # scores to a bar
    chances = [
        [float(score.between(low, low + wide - 1)) for low in range(0, top + 1, wide)]
        for score in scores.values()
    ]
    tallest, across = max(map(max, chances)), 376 / (len(chances[0]) * wide)
    strokes, told, thick = [], [], 0.8 * wide * across
    for place, (name, score) in enumerate(scores.items()):
        floor, (low, high) = 86 * place + 80, score.middle()
        heights = (58 * chance / tallest for chance in chances[place])
        shape = "".join(
            f"M{12 + (n + 0.5) * wide * across:.1f} {floor}v{-height:.1f}"
            for n, height in enumerate(heights)
            if height
        )
        told.append(f"{name}: average {decimal_text(score.mean, 1)}, usually {low} to {high}")
        strokes += [
            f'<path class="dc-{name.lower()}" d="{shape}" stroke-width="{thick:.1f}"/>',
            line(8, floor, 392, floor),
            text(8, floor - 69, told[-1], anchor="start", bold=bool(place)),
        ]
    floor = 86 * len(scores) - 6
    for tick in range(0, top + 1, step):
        x = 12 + (tick + 0.5) * across
        strokes += [line(x, floor, x, floor + 4), text(x, floor + 14, tick)]
    return Picture("".join(strokes), 400, 188, f"Chance of each final score. {'. '.join(told)}.")


class TrialPane:
    """Rolls the design's dice, one turn at a time. Each set of rules has its own count."""

    def __init__(self, panel: Panel, design: OpenDesign, tab: TabState, cover: Widget) -> None:
        self._design, self._tab, self._cover = design, tab, cover
        self._buttons = {
            turns: again(panel.button("", partial(self._roll, turns))) for turns in (36, 360, 3600)
        }
        self._result = html()
        self.view = column(row(*self._buttons.values()), self._result)

    def refresh(self) -> None:
        game, original = self._design.game, self._design.original
        for turns, button in self._buttons.items():
            button.description = f"Roll {counted(turns, original.turn_word)}"
        main, (turns, scored) = original.main, self._so_far()
        if not (game and turns):
            self._result.value = paragraphs(
                f"Predict first. How many {plural(main)} do you expect in "
                f"{counted(36, original.turn_word)} of your game?",
                "Then roll, and see.",
            )
            return
        value = chance_of(game, main)
        low, high = ordinary(value, turns)
        names = capital(spoken(main))[:12], f"No {spoken(main)}"[:12]
        counts = dict(zip(names, (scored, turns - scored), strict=True))
        seen = f"{scored:,} of {counted(turns, game.turn_word)} gave {a(main)}."
        if self._cover.value:
            self._result.value = bars(counts).svg + paragraphs(seen)
            return
        exact = dict(zip(names, (value, 1 - value), strict=True))
        self._result.value = bars(counts, exact).svg + paragraphs(
            f"{seen} The thick lines show the exact chances.",
            f"You should expect about {int(value * turns + Fraction(1, 2)):,}.",
            f"Anything from {low:,} to {high:,} is no surprise.",
        )

    def _so_far(self) -> tuple[int, int]:
        game = self._design.game
        return self._tab.get(game.fingerprint, (0, 0)) if game else (0, 0)

    def _roll(self, turns: int) -> None:
        game, main, rng = self._design.game, self._design.original.main, SeededRandom(token_hex(8))
        if game is None:
            raise ClassroomError(NOTHING_SCORES)
        played = (roll_turn(game, rng) for _ in range(turns))
        (before, scored), hits = self._so_far(), sum(turn.count(main) > 0 for turn in played)
        self._tab.put(game.fingerprint, (before + turns, scored + hits))
        self.refresh()
