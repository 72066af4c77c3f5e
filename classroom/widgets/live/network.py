"""Which network the pupils' link is on, and what to do if it does not reach them."""

from dataclasses import replace
from html import escape

from classroom.school.live.sharing import NO_DEVICE, Sharing, change_sharing, note_for_it
from classroom.store.store import Store
from classroom.widgets.elements import html, notice, offer, show
from classroom.widgets.panel import Panel

TYPE_INSTEAD = "Type the pairs' tallies instead."


class NetworkNews:
    """`way_on` says how the lesson can go on with no devices."""

    def __init__(self, panel: Panel, server: Store | None, way_on: str = "") -> None:
        def pick() -> None:
            change_sharing(server, lambda now: replace(now, chosen=self.menu.value))

        self._way_on, self.view = way_on, html(css="network-news")
        self.menu = panel.dropdown("Network", [], pick)

    def draw(self, sharing: Sharing, *, warn: bool) -> None:
        offer(self.menu, sharing.networks, sharing.address or None)
        show(self.menu, sharing.networks[1:])
        news = notice(sharing.trouble) if sharing.trouble else ""
        if warn and sharing.address.startswith("http://127.") and not sharing.unreached:
            news += notice("This computer is on no network. Connect it to the school's Wi-Fi.")
        elif warn and sharing.unreached:
            note = f"<p><b>A note for IT:</b> {escape(note_for_it(sharing.address))}</p>"
            news += notice(f"{NO_DEVICE} {self._way_on}") + note
        self.view.value = news
