"""The parts that every widget is built from, so that all look and fail alike."""

import asyncio
import base64
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any
from weakref import WeakSet

import ipywidgets as w

from classroom.errors import ClassroomError
from classroom.look import variables
from classroom.pictures.markup import prose
from classroom.pictures.stills import Still
from classroom.store.kept import Kept
from classroom.store.notes import Notes
from classroom.store.store import Store
from classroom.widgets.slots import current_owner, on_close, owned_by

Widget = Any  # ipywidgets ships no types
_SHEETS = sorted(files(__package__).joinpath("styles").iterdir(), key=lambda sheet: sheet.name)
_STYLE = variables() + "".join(sheet.read_text(encoding="utf-8") for sheet in _SHEETS)
_SIGNS = {"good": "✓", "bad": "✗", "note": "!"}
_LOOK_EVERY = 1  # second
_looked_at: WeakSet[Store] = WeakSet()
_one_at_a_time = threading.RLock()  # JupyterLab may deliver a click on a thread of its own


def strict() -> bool:
    """Under test, a fault is raised. In front of a class it becomes a message."""
    return bool(os.environ.get("CLASSROOM_STRICT"))


def styled(widget: Widget, *classes: str) -> Widget:
    for name in classes:
        widget.add_class(f"dc-{name}")
    return widget


def _plain(kind: Any, *classes: str, **traits: Any) -> Widget:
    """In one message. Given its own layout, style and classes, a widget would take five."""
    shared = {
        name: _shared(getattr(kind, name).klass)
        for name in ("layout", "style")
        if hasattr(kind, name)
    }
    widget = kind(
        _dom_classes=[f"dc-{name}" for name in dict.fromkeys(classes)], **shared, **traits
    )
    widget._dc_owner = current_owner()
    return widget


@cache
def _shared(make: Callable[[], Widget]) -> Widget:
    with owned_by(None):
        return make()


def layout_of(widget: Widget) -> Widget:
    """One that can be changed."""
    if widget.layout is _shared(w.Layout):
        with owned_by(widget._dc_owner):
            widget.layout = w.Layout()
    return widget.layout


def row(*children: Widget, look: str = "plain") -> Widget:
    """Side by side, wrapping when the screen is narrow."""
    return _plain(w.Box, "row", look, children=children)


def column(*children: Widget, look: str = "plain") -> Widget:
    return _plain(w.Box, "column", look, children=children)


def html(markup: str = "", look: str = "plain") -> Widget:
    """Markup of our own. Users' text must be escaped on its way in."""
    return _plain(w.HTML, "html", look, value=markup)


def show(widget: Widget, visible: object) -> None:
    layout_of(widget).display = "" if visible else "none"


def set_look(widget: Widget, look: str, wanted: object) -> None:
    (widget.add_class if wanted else widget.remove_class)(f"dc-{look}")


def highlight(button: Widget, chosen: bool) -> None:
    set_look(button, "chosen", chosen)


def offer(menu: Widget, options: Iterable[tuple[str, object]], value: object) -> None:
    """Set a menu, leaving its options alone if they are the same, so that it does not flicker."""
    with menu.hold_sync():
        if menu.options != (wanted := tuple(options)):
            menu.options = wanted
        menu.value = value


def notice(text: str, tone: str = "note") -> str:
    """A message as markup. Its tone (good, bad or note) shows as a sign as well as a colour."""
    sign = f'<b aria-hidden="true">{_SIGNS[tone]}</b>'
    return f'<p class="dc-notice dc-{tone}" role="status">{sign}<span>{prose(text)}</span></p>'


def again(button: Widget) -> Widget:
    """A button that is meant to be pressed quickly. Others ignore a double click's second half."""
    return styled(button, "again")


def link(label: str, address: str, look: str = "download", about: str = "") -> str:
    """A link that looks like a button, and opens a new tab. `about` is for screen readers."""
    name = f' aria-label="{escape(label)}: {escape(about)}"' * bool(about)
    return (
        f'<a class="dc-{look}" href="{escape(address)}" target="_blank"{name}>{escape(label)}</a>'
    )


def download_link(label: str, name: str, data: bytes) -> str:
    """A link that saves a file. It needs no server, so it works on the pupils' site too."""
    address = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    return f'<a class="dc-download" download="{escape(name)}" href="{address}">{escape(label)}</a>'


class Panel:
    """A piece of screen whose controls turn every error into a message.

    ipywidgets drops an error raised in a handler, so all handlers are made through a panel.
    A subclass makes its controls, then passes them to `lay_out`.
    """

    def __init__(self, store: Store | None = None) -> None:
        """With a store, it looks for other windows' changes after each action."""
        self._followed, self._owner = store, current_owner()
        self._followers: list[Callable[[], object]] = []
        self.message = html(look="message")
        self.view = column(look="panel")
        self._handling = False

    def lay_out(self, *children: Widget) -> None:
        """Fill the panel. Messages go last, unless `self.message` is among the children."""
        self.view.children = (
            children if _holds(children, self.message) else (*children, self.message)
        )

    def stills(self, code: str) -> Sequence[Still]:
        """A lesson's screen as slides. Any dice on them are rolled from the code."""
        raise NotImplementedError(f"{type(self).__name__} has no slides.")

    def say(self, text: str, tone: str = "note") -> None:
        self.message.value = notice(text, tone) if text else ""

    def under_way(self, doing: str) -> None:
        """Show that long work is under way, until the next message."""
        bar = f'<progress aria-label="{escape(doing)}"></progress>'
        self.message.value = f'<p class="dc-notice dc-note" role="status">{bar}{prose(doing)}</p>'

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Set controls without setting off their handlers."""
        before, self._handling = self._handling, True
        try:
            yield
        finally:
            self._handling = before

    def guarded(self, action: Callable[[], object]) -> Callable[..., None]:
        def handler(*_event: object) -> None:
            with _one_at_a_time:
                if self._handling:  # a control that our own code has just set, not the user
                    return
                self.say("")
                self._attempt(action)
                if self._followed:
                    self._attempt(self._followed.look)
                for catch_up in tuple(self._followers):
                    self._attempt(catch_up)

        return handler

    def follow(
        self, folder: str, catch_up: Callable[[], object], store: Store | None = None
    ) -> None:
        """Call `catch_up` whenever this folder of our store, or of another, may have changed."""

        def hear() -> None:
            if not self._handling:  # or else it is called when the action is over
                self._attempt(catch_up)

        store = store or self._followed
        assert store
        self._followers.append(catch_up)
        on_close(store.watch(folder, hear))
        on_close(self._followers.clear)
        _keep_looking(store)

    def redraw_on_change(self, kept: Kept[Any], draw: Callable[[], object]) -> None:
        self.follow(kept.folder, lambda: kept.refresh() and draw())

    def redraw_on_note(self, notes: Notes, draw: Callable[[], object]) -> None:
        on_close(notes.watch(draw))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            with self.quietly(), owned_by(self._owner):
                action()
        except ClassroomError as error:
            self.say(str(error))
        except Exception as error:
            self.say(f"Sorry, that did not work. Try again. ({type(error).__name__}: {error})")
            if strict():
                raise

    def button(self, label: str, action: Callable[[], object], look: str = "plain") -> Widget:
        button = _plain(w.Button, "button", look, description=label)
        button.on_click(self.guarded(action))
        return button

    def watch(self, control: Widget, action: Callable[[], object]) -> Widget:
        """Act whenever the user changes the control's value."""
        control.observe(self.guarded(action), "value")
        return control

    def dropdown(self, label: str, options: Iterable[Any], action: Callable[[], object]) -> Widget:
        return self.watch(w.Dropdown(description=label, options=list(options)), action)

    def checkbox(self, label: str, action: Callable[[], object], value: bool = False) -> Widget:
        return self.watch(w.Checkbox(value, description=label, indent=False), action)

    def upload(self, label: str, action: Callable[[list[tuple[str, bytes]]], object]) -> Widget:
        """A button that hands over the name and contents of each chosen file."""
        control = styled(w.FileUpload(description=label, tooltip=label, icon=""), "button")

        def take() -> None:
            chosen = [(file["name"], bytes(file["content"])) for file in control.value]
            control.value = ()  # so that the same file can be chosen again
            if chosen:
                action(chosen)

        return self.watch(control, take)

    def entry(
        self, label: str, on_enter: Callable[[], object] | None = None, **traits: Any
    ) -> Widget:
        """A one-line text box. Enter acts; moving away from the box does not."""
        box = w.Text(description=label, continuous_update=False, **traits)
        if on_enter:
            box.on_msg(_after_value_arrives(box, self.guarded(on_enter)))
        return box

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(page(self.view))  # type: ignore[no-untyped-call]


def _style_sheet() -> Widget:
    return html(f"<style>{_STYLE}</style>", "style")


def page(view: Widget) -> Widget:
    """A view with the style sheet that it needs."""
    return _plain(w.Box, "page", children=[_shared(_style_sheet), view])


def later(seconds: float, action: Callable[[], object]) -> Callable[[], None] | None:
    """Do this after a wait, and return the way to cancel it. With no kernel, it is never done."""

    def act() -> None:
        with _one_at_a_time:
            action()

    try:
        return asyncio.get_running_loop().call_later(seconds, act).cancel
    except RuntimeError:
        return None


def _keep_looking(store: Store) -> None:
    """So that the projector shows what is typed in JupyterLab, with nobody touching it."""

    def look() -> None:
        later(_LOOK_EVERY, look)
        store.look()

    if store not in _looked_at and later(_LOOK_EVERY, look):
        _looked_at.add(store)


def _holds(widgets: Iterable[Widget], wanted: Widget) -> bool:
    return any(one is wanted or _holds(getattr(one, "children", ()), wanted) for one in widgets)


def _after_value_arrives(box: Widget, action: Callable[[], None]) -> Callable[..., None]:
    """The browser reports Enter just before the text, and sends no text if it is unchanged."""
    waiting: list[Callable[[], None]] = []  # the way to cancel the timer, while there is one

    def act() -> None:
        if waiting:
            waiting.pop()()
            action()

    def on_value(_change: object) -> None:
        if waiting:
            asyncio.get_running_loop().call_soon(act)  # after whatever else watches the box

    def on_message(_box: Widget, content: dict[str, str], _buffers: object) -> None:
        if content.get("event") != "submit" or waiting:
            return
        if cancel := later(0.3, act):
            waiting.append(cancel)
        else:  # no kernel, so no text is on its way
            action()

    box.observe(on_value, "value")
    return on_message
