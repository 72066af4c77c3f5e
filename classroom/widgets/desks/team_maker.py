"""Who is here today, names out of a hat, and fair teams."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import ipywidgets as w

from classroom.league.teams import MOST_TEAMS, TEAM_NAMES, USUAL_TEAMS, Hat, Team, fair_teams
from classroom.rules.luck import Luck
from classroom.widgets.desks.controls import scrolling
from classroom.widgets.kit import Panel, html, row, show, styled
from classroom.widgets.slots import Slot


def _luck() -> Luck:
    return Luck(secrets.token_hex(16))


def team_cards(teams: Sequence[Team]) -> str:
    def card(team: Team) -> str:
        others = ", ".join(f"<bdi>{escape(it)}</bdi>" for it in team.players if it != team.kicker)
        kicker = f"<p><b>Kicker:</b> <bdi>{escape(team.kicker)}</bdi></p>" if team.kicker else ""
        return f'<div class="dc-card"><h3>{escape(team.name)}</h3>{kicker}<p>{others}</p></div>'

    return scrolling(f'<div class="dc-teams">{"".join(map(card, teams))}</div>', "The teams")


class Attendance(Panel):
    """Absences are for today, and are never saved."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._on_change = on_change
        self._pupils: list[str] = []
        self._away: set[str] = set()
        self._menu = w.Dropdown(description="Who is away?")
        self._absent = Slot(row())
        mark = self.button("Mark as away", lambda: self._mark(self._menu.value, away=True))
        self.lay_out(row(self._menu, mark, self._absent.view, look="small"))
        self.take([])

    @property
    def present(self) -> list[str]:
        return [pupil for pupil in self._pupils if pupil not in self._away]

    def take(self, pupils: list[str]) -> bool:
        """Whether these are other pupils than before."""
        if changed := pupils != self._pupils:
            self._pupils, self._away = pupils, set()
        self._draw()
        return changed

    def _mark(self, pupil: str, *, away: bool) -> None:
        if pupil:
            (self._away.add if away else self._away.discard)(pupil)
            self._draw()
            self._on_change()

    def _draw(self) -> None:
        self._menu.options = [("Choose a pupil", ""), *((one, one) for one in self.present)]
        self._menu.value = ""
        away = [pupil for pupil in self._pupils if pupil in self._away]
        self._absent.fill(
            lambda: [
                self.button(f"{pupil} is away ✕", partial(self._mark, pupil, away=False))
                for pupil in away
            ]
        )
        show(self.view, self._pupils)


class NamePicker(Panel):
    def __init__(self, attendance: Attendance) -> None:
        super().__init__()
        self._hat, self._name, self._left = Hat(), html(look="picked"), html(look="faint")
        self._attendance = attendance
        pick = styled(self.button("Pick a name", self._pick, "main"), "big")
        self.lay_out(self._name, row(pick, self.button("Start again", self.reset), self._left))

    def reset(self) -> None:
        self._hat = Hat()
        self.refresh()

    def _pick(self) -> None:
        self._hat.draw(self._attendance.present, _luck())
        self.refresh()

    def refresh(self) -> None:
        present, picked = self._attendance.present, self._hat.picked
        self._name.value = f'<p role="status">{escape(picked[-1]) if picked else "?"}</p>'
        waiting = len(self._hat.waiting(present))
        self._left.value = f"{waiting} of {len(present)} still to have a turn"


class TeamMaker(Panel):
    """With no pupils, the teams are names alone."""

    def __init__(self, attendance: Attendance) -> None:
        super().__init__()
        self._attendance, self._cards = attendance, html()
        self.teams: tuple[Team, ...] = ()
        self._count = self.dropdown("Teams", range(2, MOST_TEAMS + 1), self.deal)
        with self.quietly():
            self._count.value = USUAL_TEAMS
        self._shuffle = self.button("Shuffle again", self.deal)
        self.controls = row(self._count, self._shuffle)
        self.lay_out(self.message, self._cards)

    def refresh(self) -> None:
        """For a new class, or after someone is marked away."""
        if present := self._attendance.present:
            with self.quietly():
                self._count.value = max(2, min(self._count.value, len(present)))
        self.guarded(self.deal)()

    def deal(self) -> None:
        present, count = self._attendance.present, self._count.value
        self.teams, self._cards.value = (), ""
        show(self._shuffle, present)
        if present:
            self.teams = fair_teams(present, count, _luck())
        else:
            self.teams = tuple(map(Team, TEAM_NAMES[:count]))
        self._cards.value = team_cards(self.teams)
