"""Which view shows which kind of screen."""

from collections.abc import Sequence

from classroom.figures.charts import whole_chart
from classroom.figures.dice import dice
from classroom.figures.markup import figure, paragraphs, prose
from classroom.rules.game import Game
from classroom.rules.wording.words import how_to_play
from classroom.school.classlists.classes import CLASS, design_owner
from classroom.script import tools
from classroom.script.screens import Activity, InOrder
from classroom.widgets.desks.league_desk import LeagueDesk
from classroom.widgets.editor.panel import ChartEditor
from classroom.widgets.elements import Widget, column, html, row, styled
from classroom.widgets.panel import Panel
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.screens.activity import ActivityView
from classroom.widgets.screens.context import ScreenContext
from classroom.widgets.screens.plot import PlotImage
from classroom.widgets.screens.poll import PollView
from classroom.widgets.screens.pool import PoolView
from classroom.widgets.screens.score_grid import ScoreGrid
from classroom.widgets.screens.together import Together
from classroom.widgets.slots import Slot

_ALL_CLASSES = "lesson"  # who owned lesson designs in releases 1.0 and 1.1


def screen_view(activity: Activity, prompt: Sequence[str], context: ScreenContext) -> Widget:
    if tool := _tool_view(activity, prompt, context):
        return column(html(paragraphs(" ".join(prompt)), "lead"), tool.view)
    if activity.folders:
        return _ClassActivity(activity, prompt, context).view
    if context.live and isinstance(activity, InOrder) and activity.slides[0].poll:
        return PollView(activity.slides[0], prompt, context.tab, context.live).view
    return _activity_view(activity, prompt, context)


def _tool_view(tool: Activity, prompt: Sequence[str], context: ScreenContext) -> Panel | None:
    match tool:
        case tools.Rules():
            return _rules(tool.game)
        case tools.Pool():
            return PoolView(tool, context, prompt)
        case tools.ClassMatch():
            return Scoreboard(
                context.store,
                tool.game,
                f"{context.place}-{tool.name}" if tool.name else context.place,
                tab=context.tab,
                any_game=False,
                adding=tool.adding,
                chances=tool.chances,
                code=tool.code,
                next_press=tool.next_press,
            )
        case tools.ScoreHunt():
            return ScoreGrid(tool.game, context.tab, answer=tool.slides[0].answer)
        case tools.FillTogether():
            return Together(context.tab, tool.question)
        case tools.ClassLeague():
            title, menus = context.class_title, [context.class_menu]
            return LeagueDesk(context.store, title, tool.game, context.tab, menus)
        case tools.EditChart():
            owner = design_owner(context.class_title)
            return ChartEditor(context.store, tool.game, owner, context.tab, like=_ALL_CLASSES)
    return None


def _activity_view(activity: Activity, prompt: Sequence[str], context: ScreenContext) -> Widget:
    return ActivityView(
        activity,
        prompt,
        tab=context.tab,
        moves=context.lesson_tab.within(activity.shared) if activity.shared else None,
        draw_plot=PlotImage().markup,
        menus=[context.class_menu] if CLASS.folder in activity.folders else [],
    ).view


class _ClassActivity(Panel):
    """An activity that uses the class's names or league, and follows changes to them."""

    def __init__(self, activity: Activity, prompt: Sequence[str], context: ScreenContext) -> None:
        def draw() -> None:
            own = activity.for_class(context.store, context.class_title)
            slot.fill(lambda: [_activity_view(own, prompt, context)], unless_same=own)

        super().__init__(context.store)
        slot = Slot(column())
        self.lay_out(slot.view)
        draw()
        for folder in activity.folders:
            self.follow(folder, draw)


def _rules(game: Game) -> Panel:
    opening, *follow_ups = map(figure, whole_chart(game, pictures=True))
    thrown = dice(game.opening.outcomes[0].faces[0], size=44).svg
    words = f"<h3>{thrown}{prose(game.title)}</h3>{paragraphs(*how_to_play(game))}"
    panel = Panel()
    panel.lay_out(
        row(html(words, "how-to-play"), html(opening, "charts"), css="split"),
        html("".join(follow_ups), "charts"),
    )
    styled(panel.view, "rules")
    return panel
