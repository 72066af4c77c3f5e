"""A die that may be loaded. The class sees its kicks, gives a verdict, and then sees the truth."""

from functools import partial

from classroom.figures.figures import Picture
from classroom.figures.markup import paragraphs
from classroom.figures.numbers import bars
from classroom.figures.stills import Still
from classroom.lessons.loaded_die.kicks import FAIR, LOADED, SIZES, Kick
from classroom.odds.distribution import percent
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code
from classroom.rules.wording.words import counted
from classroom.store.tab_state import TabState
from classroom.widgets.elements import column, highlight, html, row, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Reveal

_MOST_KICKS = 300
_VERDICTS = "Fair", "Loaded"


def _kicks(good: int, kicks: int) -> Picture:
    return bars({"Good": good, "Missed": kicks - good}, room=300)


def _faces(rolls: list[int]) -> Picture:
    return bars({str(face): rolls.count(face) for face in range(1, 7)}, room=300)


class Verdict(Panel):
    """The die and its rolls come from a secret code, so a reload keeps both."""

    def __init__(self, game: Game, notes: TabState) -> None:
        super().__init__()
        self._kick, self._notes = Kick.of(game), notes
        if not notes.get("die", ""):
            notes.put("die", fresh_code())
        self._bars, self._told = html(css="shown-figure"), html(css="lead")
        self._more = [self.button(f"+{n}", partial(self._take, n), "main") for n in (1, *SIZES)]
        self._verdicts = [
            self.button(it, partial(self._note, "verdict", it), "tab") for it in _VERDICTS
        ]
        self._reveal = Reveal(self, notes, self._truth, self._draw)
        controls = column(
            row(html("Take kicks"), *self._more),
            self._told,
            row(html("Our verdict"), *self._verdicts),
            row(self._reveal.switch, self.button("Another die", self._another)),
            self._reveal.answer,
        )
        self.lay_out(row(self._bars, controls, css="beside-figure"))
        styled(self.view, "slide")
        self._draw()

    def stills(self, code: str) -> list[Still]:
        """Three dice, of both kinds, each with more kicks than the last."""

        rng = SeededRandom(code, "suspects")
        dice = rng.shuffled((0, 1, rng.below(2)))

        def still(number: int, kicks: int) -> Still:
            loaded = dice[number - 1]
            rolls = (FAIR, LOADED)[loaded].roll(rng, kicks)
            good = sum(face in self._kick.faces for face in rolls)
            share = percent(self._kick.share_loaded(good, kicks), 0)
            return Still(
                [f"Die {number}: {good} good out of {counted(kicks, 'kick')}. Fair, or loaded?"],
                [_kicks(good, kicks)],
                [
                    f"It was {_VERDICTS[loaded].lower()}.",
                    f"After kicks like these, a die is loaded {share} of the time.",
                ],
                [_faces(rolls)],
            )

        return [still(*it) for it in enumerate(SIZES, 1)]

    @property
    def _loaded(self) -> bool:
        return bool(SeededRandom(self._notes.get("die", ""), "loaded").below(2))

    @property
    def _rolls(self) -> list[int]:
        rng = SeededRandom(self._notes.get("die", ""), "rolls")
        return (LOADED if self._loaded else FAIR).roll(rng, self._notes.get("kicks", 0))

    @property
    def _good(self) -> int:
        return sum(face in self._kick.faces for face in self._rolls)

    def _note(self, name: str, value: object) -> None:
        self._notes.put(name, value)
        self._draw()

    def _take(self, more: int) -> None:
        self._note("kicks", min(self._notes.get("kicks", 0) + more, _MOST_KICKS))

    def _another(self) -> None:
        for name, value in {"die": fresh_code(), "kicks": 0, "verdict": ""}.items():
            self._notes.put(name, value)
        self._reveal.set(False)

    def _truth(self) -> list[str]:
        truth, verdict = _VERDICTS[self._loaded], self._notes.get("verdict", "")
        loaded = self._kick.share_loaded(self._good, len(self._rolls))
        wrong = percent(loaded if verdict == "Fair" else 1 - loaded, 0)
        return [
            f"It was {truth.lower()}. You were {'right' if verdict == truth else 'wrong'}.",
            f"After kicks like these, ‘{verdict.lower()}’ is wrong {wrong} of the time.",
        ]

    def _draw(self) -> None:
        rolls, good, verdict = self._rolls, self._good, self._notes.get("verdict", "")
        self._bars.value = (_faces(rolls) if self._reveal.shown else _kicks(good, len(rolls))).svg
        self._told.value = paragraphs(f"{good} good out of {counted(len(rolls), 'kick')}.")
        for button in self._more:
            button.disabled = self._reveal.shown or len(rolls) == _MOST_KICKS
        for button in self._verdicts:
            button.disabled = self._reveal.shown or not rolls
            highlight(button, button.description == verdict)
        show(self._reveal.switch, verdict)
