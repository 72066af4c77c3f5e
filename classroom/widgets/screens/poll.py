"""A question that the class answers on its devices. Reveal shows what they said."""

from collections.abc import Sequence
from dataclasses import replace

from classroom.figures.figures import Plot
from classroom.figures.markup import figure, paragraphs
from classroom.school.classlists.classes import CLASS
from classroom.school.classlists.register import id_from
from classroom.school.live.session import SESSION, Task
from classroom.script.screens import Slide, as_activity
from classroom.store.tab_state import TabState
from classroom.widgets.elements import html, row, set_class
from classroom.widgets.live.results import how_many, results, with_names
from classroom.widgets.screens.activity import ActivityView
from classroom.widgets.screens.context import LiveScreen


class PollView(ActivityView):
    def __init__(
        self, slide: Slide, prompt: Sequence[str], tab: TabState, screen: LiveScreen
    ) -> None:
        assert slide.poll
        self._poll, self._screen, words = slide.poll, screen, [*prompt, *slide.words]
        pictures = "".join(figure(it) for it in slide.figures if not isinstance(it, Plot))
        markup = paragraphs(*words) + pictures
        self._task = Task(id_from(markup, slide.poll), " ".join(words), slide.poll, markup)
        self._count, self._results = html(css="count"), html(css="poll-results")
        self._diagram = html(figure(slide.beside_votes), "beside-votes")
        # Even with no answer of its own, it has the class's to reveal.
        super().__init__(as_activity(replace(slide, solved=slide.figures)), prompt, tab=tab)
        for folder in (SESSION.folder, CLASS.folder):
            self.follow(folder, self._draw_answers, screen.live.context.store)

    def _lay_out_question(self) -> None:
        super()._lay_out_question()
        *asking, message = self.view.children
        self._asking = (*asking, self._count, message)
        answer = self._reveal.answer
        self._telling = (
            self._question,
            self._words,
            row(self._diagram, self._results, css="polled-row"),
            answer,
            self._controls.view,
            message,
        )

    def _draw(self) -> None:
        super()._draw()
        shown = self._reveal.shown
        self._screen.offer(self._task, revealed=shown)
        self._draw_answers()
        self.view.children = self._telling if shown else self._asking
        set_class(self.view, "polled", shown)

    def _draw_answers(self) -> None:
        if not (self._screen.is_on_show() and self._screen.live.exists):
            return
        session, roster = self._screen.live.session, self._screen.live.roster
        counted = [*roster.counted(session, self._task)]
        self._count.value = how_many(len(counted), roster.size)
        if not self._reveal.shown:
            self._results.value = ""
        elif session.named:
            self._results.value = with_names(
                (it.label, self._poll.tidy(its.text)) for it, its in counted
            )
        else:
            self._results.value = results(self._poll, [answer.text for _, answer in counted])
