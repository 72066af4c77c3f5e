"""Collections that cannot change, for values that are shared or cached."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    """A read-only mapping. Unlike MappingProxyType, it can be hashed, copied and pickled.

    >>> FrozenMap({"try": 5}) | {"try": 4}
    {'try': 4}
    """

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._items: dict[K, V] = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __or__(self, changes: Mapping[K, V]) -> "FrozenMap[K, V]":
        return FrozenMap({**self._items, **changes})

    def __repr__(self) -> str:
        return repr(self._items)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Trail(Generic[V]):
    """An immutable linked list, to which an item can be added without copying the rest.

    >>> Trail().then(1).then(2).items()
    (1, 2)
    """

    link: "tuple[Trail[V], V] | None" = None  # the earlier items, and the last
    length: int = 0

    def then(self, item: V) -> "Trail[V]":
        return Trail((self, item), self.length + 1)

    def items(self) -> tuple[V, ...]:
        found, trail = [], self
        while trail.link:
            trail, item = trail.link
            found.append(item)
        return tuple(reversed(found))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Trail) and self.items() == other.items())

    def __hash__(self) -> int:
        return hash(self.items())


def freeze(value: object, *fields: str) -> None:
    """Make these fields of a frozen dataclass FrozenMaps. Call it from `__post_init__`."""
    for name in fields:
        object.__setattr__(value, name, FrozenMap(getattr(value, name)))
