"""Two windows' boxes for tallies, with the messages between browser and Python in any order."""

from collections import Counter, deque
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.school.tallies import Tallies
from classroom.widgets import shared_text
from classroom.widgets.panel import Panel


class Window:
    """A box, and a model of its browser: keys go at the end, and messages take their time."""

    def __init__(self, world):
        self.world, self.on_screen, self.keys, self.replies = world, "", deque(), deque()
        self.unechoed = 0
        self.box = shared_text.SharedText(Panel(), self.edited, in_lines=True)
        self.box.comm.send = self.reply
        self.hearing = False

    def edited(self, seen, typed):
        self.world.tallies = self.world.tallies.typed(seen, typed)
        self.poll()

    def poll(self):
        self.box.show(self.world.tallies.text)

    def reply(self, data, buffers):
        self.replies.append((self.hearing, data["state"]["value"]))
        self.hearing = False

    def press(self, keys):
        for key in keys:
            self.on_screen += key
            self.keys.append(self.on_screen)
            self.unechoed += 1

    def deliver(self):
        while self.keys or self.replies:
            while self.replies:
                is_echo, text = self.replies.popleft()
                self.unechoed -= is_echo
                self.on_screen = self.on_screen if self.unechoed else text
            if self.keys:
                self.hearing = True
                self.box.set_state({"value": self.keys.popleft()})


class World:
    def __init__(self, monkeypatch):
        self.tallies, self.now, self.timers = Tallies("", "36"), 0, {}
        monkeypatch.setattr(shared_text, "later", self.later)
        monkeypatch.setattr(shared_text, "time", SimpleNamespace(monotonic=lambda: self.now))
        self.windows = Window(self), Window(self)

    def later(self, seconds, action):
        self.timers[key := object()] = self.now + seconds, action
        return lambda: self.timers.pop(key, None)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            for window in self.windows:
                window.deliver()
            for key, (due, action) in list(self.timers.items()):
                if due <= self.now and self.timers.pop(key, None):
                    action()
            self.now += 0.1

    def settle(self):
        for _ in range(2):
            self.wait(2)
            for window in self.windows:
                window.poll()
        self.wait(1)
        assert all(it.on_screen.split() == self.tallies.text.split() for it in self.windows)
        return self.tallies.text.split()


@pytest.mark.parametrize("news", ["not yet sent", "on its way", "just arrived"])
@pytest.mark.parametrize("line", ["4", "4\n"])
def test_the_same_tally_in_both_windows_is_two_tallies(monkeypatch, news, line):
    world = World(monkeypatch)
    one, other = world.windows
    one.press(line)
    one.deliver()
    if news != "not yet sent":
        other.poll()
    if news == "just arrived":
        other.deliver()
    other.press(line)
    assert world.settle() == ["4", "4"]


def test_a_line_is_not_split_by_news_while_it_is_being_typed(monkeypatch):
    world = World(monkeypatch)
    for keys in zip("12", "35", strict=True):
        for window, key in zip(world.windows, keys, strict=True):
            window.poll()
            window.deliver()
            window.press(key)
            world.wait(0.3)
    assert sorted(world.settle()) == ["12", "35"]


STEPS = st.tuples(
    st.integers(0, 1), st.sampled_from(["4", "5", "12", "45"]), st.booleans(), st.integers(0, 20)
)


@settings(max_examples=200)
@given(st.lists(STEPS, max_size=8))
def test_every_line_that_is_typed_counts_once(steps):
    with pytest.MonkeyPatch.context() as monkeypatch:
        world = World(monkeypatch)
        for which, line, news_crosses, tenths in steps:
            window = world.windows[which]
            window.deliver()
            if news_crosses:
                window.poll()
            window.press(f"{line}\n")
            window.deliver()
            world.wait(tenths / 10)
        assert Counter(world.settle()) == Counter(line for _, line, *_ in steps)
