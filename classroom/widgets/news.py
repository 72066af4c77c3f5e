"""What is saved in one panel appears at once in the other panels of the notebook."""

from collections.abc import Callable
from weakref import WeakMethod


class News:
    def __init__(self) -> None:
        self._listeners: list[WeakMethod[Callable[[], object]]] = []

    def listen(self, method: Callable[[], object]) -> None:
        self._listeners.append(WeakMethod(method))

    def announce(self) -> None:
        self._listeners = [listener for listener in self._listeners if listener()]
        for listener in tuple(self._listeners):
            if method := listener():
                method()


CLASSES_CHANGED, RULES_CHANGED = News(), News()
