"""The editor's odds beside the original's, its targets, and a test with dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from html import escape
from math import ceil
from secrets import token_hex

from classroom.errors import ClassroomError
from classroom.exercises.sheets.common import roll_turn
from classroom.exercises.targets import Target, targets
from classroom.odds.distribution import Distribution, decimal_text, percent
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.scores import team_score
from classroom.odds.spread import ordinary
from classroom.pictures.figures import Picture, line, text
from classroom.pictures.numbers import bars
from classroom.rules.game import Game
from classroom.rules.luck import Luck
from classroom.rules.words import a, capital, counted, plural, spoken
from classroom.widgets.editor_chart import offer
from classroom.widgets.editor_design import Design
from classroom.widgets.kit import Panel, column, html, notice, row
from classroom.widgets.markup import paragraphs, prose

NOTHING_SCORES = "Nothing scores yet. Give some totals to a line that scores."
_MOST_BARS = 70


class OddsPane:
    def __init__(self, panel: Panel, design: Design) -> None:
        self._design = design
        self._target = panel.dropdown("Target", [], self.refresh)
        self._status, self._odds = html(), html(look="odds")
        self._cover = panel.checkbox("Hide my odds, so that I can predict them", self.refresh)
        self.view = column(self._target, self._status, self._odds, self._cover, look="beside")

    def refresh(self) -> None:
        design = self._design
        aims = {target.key: target for target in targets(design.original)}
        to_do = (key for key, t in aims.items() if t.measure(design.original) != t.value)
        chosen = self._target.value or next(key for key in to_do)
        hidden = self._cover.value
        stars = set() if hidden else design.hit
        offer(self._target, [("★ " * (k in stars) + t.text, k) for k, t in aims.items()], chosen)
        hint = notice(aims[chosen].hint)
        self._status.value = hint if hidden else _verdict(aims[chosen], design.game)
        self._odds.value = _table(design.original, design.game, hidden) + _scores(
            design.original, None if hidden else design.game
        )


def _verdict(target: Target, game: Game | None) -> str:
    if game is None:
        return notice(NOTHING_SCORES)
    value = target.measure(game)
    if value == target.value:
        return notice("Target hit, exactly! Test it, or choose another target.", "good")
    return notice(f"Too {'high' if value > target.value else 'low'}. {target.hint}")


def _table(original: Game, game: Game | None, hidden: bool) -> str:
    def chance(value: Fraction) -> str:
        return f"{prose(str(value))} <small>{percent(value)}</small>"

    def average(value: Fraction) -> str:
        return f"{prose(str(value))} <small>{decimal_text(value, 2)}</small>"

    main, turn = original.main, original.turn_word
    measures: list[tuple[str, Callable[[Game], Fraction], Callable[[Fraction], str]]] = [
        (capital(a(main)), lambda one: chance_of(one, main), chance),
        ("Any score", lambda one: turn_points(one).at_least(1), chance),
        ("Average points", lambda one: turn_points(one).mean, average),
    ]
    rows = []
    for label, measure, shown in measures:
        before, now = measure(original), measure(game) if game else Fraction(0)
        sign = "" if now == before else f' <b role="img" aria-label="{_change(now > before)}</b>'
        yours = "?" if hidden else shown(now) + sign
        rows.append(f"<tr><th>{escape(label)}</th><td>{shown(before)}</td><td>{yours}</td></tr>")
    header = f"<tr><th>In one {escape(turn)}</th><th>Original</th><th>Yours</th></tr>"
    return f"<table><thead>{header}</thead><tbody>{''.join(rows)}</tbody></table>"


def _change(up: bool) -> str:
    return 'higher">▲' if up else 'lower">▼'


def _scores(original: Game, game: Game | None) -> str:
    both = {"Original": team_score(original)} | ({"Yours": team_score(game)} if game else {})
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
        floor, (low, high) = 80 * (place + 1), score.middle()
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
            text(8, floor - 69, told[-1], size=15, anchor="start", bold=bool(place)),
        ]
    floor = 80 * len(scores)
    for tick in range(0, top + 1, step):
        x = 12 + (tick + 0.5) * across
        strokes += [line(x, floor, x, floor + 4), text(x, floor + 13, tick, size=14)]
    return Picture("".join(strokes), 400, 182, f"Chance of each final score. {'. '.join(told)}.")


class TrialPane:
    """Rolls the design's dice, one turn at a time. Any edit starts the count again."""

    def __init__(self, panel: Panel, design: Design) -> None:
        self._design, self._tested = design, design.game
        self._turns = self._scored = 0
        self._buttons = {
            turns: panel.button("", partial(self._roll, turns)) for turns in (36, 360, 3600)
        }
        self._result = html()
        self.view = column(row(*self._buttons.values()), self._result)

    def refresh(self) -> None:
        game, original = self._design.game, self._design.original
        if game != self._tested:
            self._tested, self._turns, self._scored = game, 0, 0
        for turns, button in self._buttons.items():
            button.description = f"Roll {counted(turns, original.turn_word)}"
        main, turns = original.main, self._turns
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
        counts = dict(zip(names, (self._scored, turns - self._scored), strict=True))
        self._result.value = bars(counts, dict(zip(names, (value, 1 - value), strict=True))).svg
        self._result.value += paragraphs(
            f"{self._scored:,} of {counted(turns, game.turn_word)} gave {a(main)}. "
            "The thick lines show the exact chances.",
            f"Expect about {decimal_text(value * turns, 0)}. {low:,} to {high:,} is no surprise.",
        )

    def _roll(self, turns: int) -> None:
        game, main, luck = self._design.game, self._design.original.main, Luck(token_hex(8))
        if game is None:
            raise ClassroomError(NOTHING_SCORES)
        played = (roll_turn(game, luck) for _ in range(turns))
        self._scored += sum(any(main in t.outcome.scores for t in turn.throws) for turn in played)
        self._turns += turns
        self.refresh()
