"""A dictionary that cannot change, for values that are shared or cached."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    """Unlike MappingProxyType, it can be hashed, copied and pickled.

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


def freeze(value: object, *fields: str) -> None:
    """For a frozen dataclass's `__post_init__`: whatever mappings it was given, freeze them."""
    for name in fields:
        object.__setattr__(value, name, FrozenMap(getattr(value, name)))
