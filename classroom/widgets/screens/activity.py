"""The view of a slide or an activity. It needs no matplotlib, so pupils can explore with it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from classroom.figures.figures import Figure, Picture, Plot, Table
from classroom.figures.markup import figure, paragraphs
from classroom.script.screens import Activity, Move
from classroom.store.tab_state import TabState
from classroom.widgets.clicker import Step
from classroom.widgets.elements import Widget, column, html, row, scrolling, styled
from classroom.widgets.panel import Panel
from classroom.widgets.screens.controls import Controls
from classroom.widgets.screens.reveal import Reveal

_WIDE = 2.7  # times its height: such a picture goes under the question, and others beside it
_LANDSCAPE = 1.4  # and such a one takes more of the width, so that its labels can be read
_SHORT = 70  # letters: a question that can be set in the largest type
_LONG_TABLE = 11  # rows, beyond which it scrolls


class ActivityView(Panel):
    """`tab` keeps what is revealed, and `moves` keeps the moves, which other screens may share.

    `menus` join the activity's own controls.
    """

    def __init__(
        self,
        activity: Activity,
        prompt: Sequence[str] = (),
        *,
        tab: TabState | None = None,
        moves: TabState | None = None,
        draw_plot: Callable[[Plot], str] = lambda plot: plot.alt,
        menus: Sequence[Widget] = (),
    ) -> None:
        super().__init__()
        self._activity, self._prompt, self._draw_plot = activity, prompt, draw_plot
        tab = tab or TabState()
        self._saved, self._menus = moves or tab, menus
        self._after = lru_cache(maxsize=1)(activity.after)  # a move is tried, and then shown
        self._position = self._after(self._moves)
        self._words, self._figures = html(css="status"), html(css="shown-figure")
        self._reveal = Reveal(self, tab, self._draw, self._next_step)
        self._controls = Controls(self, self._make_move, self._arrange)
        if activity.layout == "question":
            self._lay_out_question()
        else:
            self._lay_out_activity()
        styled(self.view, activity.css)
        self._draw()
        self.redraw_on_tab(self._saved, self._replay)

    def _lay_out_question(self) -> None:
        self._question, self._words = html(), html(css="more")
        first = next(iter((*self._prompt, *self._position.slide.words)), "")
        styled(self._question, "posed" if len(first) <= _SHORT else "long-posed")
        shown = max(self._position.slide.figures, self._position.slide.solved, key=len)
        below = (self._words, self._controls.view, self._reveal.answer)
        if len(shown) != 1 or _is_wide(shown[0]):
            self.lay_out(self._question, self._figures, *below)
        else:
            self.lay_out(self._beside(self._question, *below))
        styled(self.view, "slide")

    def _lay_out_activity(self) -> None:
        lead = html(paragraphs(" ".join(self._prompt)), "lead")
        if self._activity.layout == "beside":
            self.lay_out(lead, self._beside(self._controls.view, self._reveal.answer))
        else:
            self.lay_out(lead, self._controls.view, self._figures, self._reveal.answer)
        styled(self.view, f"controls-{self._activity.layout}")

    def _beside(self, *others: Widget) -> Widget:
        shown = self._position.slide.figures[0]
        if isinstance(shown, Picture) and shown.width > _LANDSCAPE * shown.height:
            styled(self._figures, "landscape")
        return row(self._figures, column(*others), css="beside-figure")

    def _arrange(self, rows: list[list[Widget]]) -> list[Widget]:
        first, *rest = rows or [[]]
        match self._activity.layout:
            case "question":
                return [row(self._reveal.buttons, *first), *(row(*it) for it in rest)]
            case "beside":
                return [*(row(*it) for it in rows), self._words, self._reveal.buttons]
        top = row(*first, *self._menus, self._reveal.buttons)
        return [top, *(row(*it) for it in rest), self._words]

    @property
    def _moves(self) -> tuple[Move, ...]:
        saved: list[tuple[str, int]] = self._saved.get("moves", [])
        return tuple(Move(*it) for it in saved)

    def _make_move(self, move: Move) -> None:
        moves = (*self._moves, move)
        self._after(moves)  # so that a move that is refused is not kept
        self._saved.put("moves", [*moves], first=self._replay)

    def _replay(self) -> None:
        self._position = self._after(self._moves)
        self._draw()

    def _next_step(self) -> Step | None:
        position = self._position
        if position.answer_due and (reveal := self._reveal.step()):
            return reveal
        return position.next_move and partial(self._make_move, position.next_move)

    def _draw(self) -> None:
        slide = self._position.slide
        self._reveal.topic = self._position.topic
        revealed = self._reveal.shown and slide.has_answer
        figures = slide.solved if revealed and slide.solved else slide.figures
        self._figures.value = "".join(map(self._markup, figures))
        if self._activity.layout == "question":
            words = [*self._prompt, *slide.words]
            self._question.value, self._words.value = paragraphs(*words[:1]), paragraphs(*words[1:])
        else:
            self._words.value = paragraphs(*slide.words)
        with self.quietly():
            self._controls.draw(self._position.controls, revealed=revealed)
        self._reveal.draw(slide.answer, offered=slide.has_answer)

    def _markup(self, shown: Figure | Plot) -> str:
        if isinstance(shown, Plot):
            return self._draw_plot(shown)
        if isinstance(shown, Table) and len(shown.rows) > _LONG_TABLE:
            return scrolling(figure(shown), shown.caption or "The table")
        return figure(shown)


def _is_wide(shown: Figure | Plot) -> bool:
    if isinstance(shown, Table):
        return len(shown.rows) < 3 and len(shown.header) > 2
    return isinstance(shown, Plot) or shown.width > _WIDE * shown.height
