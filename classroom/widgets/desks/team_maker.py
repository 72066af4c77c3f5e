"""Who is here today, names out of a hat, and fair teams."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from html import escape

import ipywidgets as w

from classroom.rules.seeded_random import SeededRandom
from classroom.school.classlists.classes import class_prefix
from classroom.school.classlists.register import ClassList
from classroom.school.league.line_ups import LINE_UP, LineUp
from classroom.school.league.teams import (
    MOST_TEAMS,
    TEAM_NAMES,
    USUAL_TEAMS,
    Hat,
    Team,
    fair_teams,
    renamed,
)
from classroom.store.live_record import LiveRecord
from classroom.store.store import Store
from classroom.widgets.elements import again, html, offer, row, scrolling, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot


def _fresh_random() -> SeededRandom:
    return SeededRandom(str(secrets.randbits(128)))


def labels(register: ClassList | None) -> dict[str, str]:
    """Each pupil's name as it is shown, by id."""
    return {pupil.id: pupil.label for pupil in register.pupils} if register else {}


def team_cards(teams: Sequence[Team], names: Mapping[str, str]) -> str:
    def card(team: Team) -> str:
        others = ", ".join(f"<bdi>{escape(it)}</bdi>" for it in team.players if it != team.kicker)
        kicker = f"<p><b>Kicker:</b> <bdi>{escape(team.kicker)}</bdi></p>" if team.kicker else ""
        return f'<div class="dc-card"><h3>{escape(team.name)}</h3>{kicker}<p>{others}</p></div>'

    cards = "".join(map(card, renamed(teams, names)))
    return scrolling(f'<div class="dc-teams">{cards}</div>', "The teams")


class Attendance(Panel):
    """Marks pupils as away, and holds the class's teams, which every desk and window shares."""

    def __init__(self, store: Store, on_change: Callable[[], object]) -> None:
        super().__init__(store)
        self._store, self._on_change = store, on_change
        self._menu = w.Dropdown(description="Who is away?")
        self._absent = Slot(row())
        mark = self.button("Mark as away", self._mark)
        self.lay_out(row(self._menu, mark, self._absent.view, css="small"))
        self.take("", {})
        self.follow(LINE_UP.folder, lambda: self._changed() if self._record.refresh() else None)

    @property
    def line_up(self) -> LineUp:
        return self._today(self._record.value)

    @property
    def present(self) -> list[str]:
        away = self.line_up.away
        return [pupil for pupil in self.names if pupil not in away]

    def take(self, title: str, names: Mapping[str, str]) -> None:
        """Switch to this class. Until its teams are changed, every window deals the same ones."""
        count, rng = min(USUAL_TEAMS, len(names)), SeededRandom(title, "teams")
        first = LineUp(fair_teams([*names], count, rng) if count > 1 else ())
        self.names = names
        self._record = LiveRecord(
            self._store, LINE_UP, f"{class_prefix(title)}teams", first, self.say
        )
        self._draw()

    def change(self, change: Callable[[LineUp], LineUp]) -> None:
        self._record.change(lambda stored: self._today(change(self._today(stored))))
        self._changed()

    def _today(self, line_up: LineUp) -> LineUp:
        return line_up.on(date.today().isoformat(), [*self.names])

    def _mark(self) -> None:
        if pupil := self._menu.value:
            self.change(lambda line_up: line_up.without(pupil))

    def _unmark(self, pupil: str) -> None:
        self.change(lambda line_up: line_up.with_back(pupil))

    def _changed(self) -> None:
        self._draw()
        self._on_change()

    def _draw(self) -> None:
        names, away = self.names, self.line_up.away
        offer(self._menu, [("Choose a pupil", ""), *((names[it], it) for it in self.present)], "")
        self._absent.fill(
            lambda: [
                self.button(f"{names[it]} is away ✕", partial(self._unmark, it)) for it in away
            ]
        )
        show(self.view, names)


class NamePicker(Panel):
    def __init__(self, attendance: Attendance) -> None:
        super().__init__()
        self._hat, self._name, self._left = Hat(), html(css="picked"), html(css="faint")
        self._attendance = attendance
        pick = styled(again(self.button("Pick a name", self._pick, "main")), "big")
        self.lay_out(self._name, row(pick, self.button("Start again", self.reset), self._left))

    def reset(self) -> None:
        self._hat = Hat()
        self.refresh()

    def _pick(self) -> None:
        self._hat.draw(self._attendance.present, _fresh_random())
        self.refresh()

    def refresh(self) -> None:
        present, picked = self._attendance.present, self._hat.picked
        name = self._attendance.names.get(picked[-1], "?") if picked else "?"
        self._name.value = f'<p role="status">{escape(name)}</p>'
        waiting = len(self._hat.waiting(present))
        self._left.value = f"{waiting} of {len(present)} still to have a turn"


class Mover(Panel):
    """Moves one pupil to another team."""

    def __init__(self, move: Callable[[str, int], object]) -> None:
        super().__init__()
        self._pupil, self._team = w.Dropdown(description="Move"), w.Dropdown(description="to")
        go = self.button(
            "Move", lambda: self._pupil.value and move(self._pupil.value, self._team.value)
        )
        self.lay_out(row(self._pupil, self._team, go, css="small"))

    def show(self, teams: Sequence[Team], pupils: Mapping[str, str]) -> None:
        """`pupils` has the name of each one who can be moved, by id."""
        choices = sorted((name, its_id) for its_id, name in pupils.items())
        offer(self._pupil, [("Choose a pupil", ""), *choices], "")
        names = [(team.name, place) for place, team in enumerate(teams)]
        offer(self._team, names, min(self._team.value or 0, len(teams) - 1) if teams else None)
        show(self.view, pupils)


class TeamMaker(Panel):
    """Deals a class into teams. With no pupils, the teams are only names.

    With `everyone` it shows those who are away too, as a league lasts for more than a day.
    """

    def __init__(self, attendance: Attendance, *, everyone: bool = False) -> None:
        super().__init__()
        self._attendance, self._everyone, self._cards = attendance, everyone, html()
        self._count = self.dropdown("Teams", range(2, MOST_TEAMS + 1), self._deal)
        with self.quietly():
            self._count.value = USUAL_TEAMS
        self._shuffle = self.button("Shuffle again", self._deal)
        self._mover = Mover(lambda *move: attendance.change(lambda now: now.moving(*move)))
        self.controls = row(self._count, self._shuffle)
        self.lay_out(self.message, self._cards, self._mover.view)

    @property
    def teams(self) -> tuple[Team, ...]:
        line_up = self._attendance.line_up
        dealt = line_up.teams if self._everyone else line_up.playing
        return dealt if dealt[1:] else tuple(map(Team, TEAM_NAMES[: self._count.value]))

    def refresh(self) -> None:
        teams, names = self.teams, self._attendance.names
        with self.quietly():
            self._count.value = len(teams)
        self._cards.value = team_cards(teams, names)
        self._mover.show(teams, {it: names[it] for team in teams for it in team.players})
        show(self._shuffle, any(team.players for team in teams))

    def _deal(self) -> None:
        """Deal those who are here. Those who are away then join the smallest teams."""
        try:
            if (present := self._attendance.present)[1:]:
                teams = fair_teams(present, self._count.value, _fresh_random())
                self._attendance.change(lambda now: replace(now, teams=teams))
        finally:
            self.refresh()
