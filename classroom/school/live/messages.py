"""Reading what a device sends. All of it is checked here, and none of it is trusted."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from classroom.common.errors import ClassroomError
from classroom.store.formats import Json, exactly

MOST_BYTES = 300_000
MOST_ITEMS = 100
LONGEST_TEXT = 40
ID_LENGTH = 16
_TOKEN = re.compile("[0-9a-f]{32}")
_ITEM_ID = re.compile("[0-9a-z]{1,16}")


class Item(NamedTuple):
    """A guess or a vote, which has `text`; or a trial, which is sent again to undo it."""

    id: str
    task: str
    order: int
    text: str = ""
    trial: str = ""
    hit: bool = False
    undone: bool = False


@dataclass(frozen=True, kw_only=True)
class Message:
    secret: str
    device: str
    name: str = ""
    number: int | None = None
    seen: str = ""  # the id of the task that it has, which need not be sent again
    order: int = 0  # a device's later messages have higher numbers
    items: tuple[Item, ...] = ()
    work: Json | None = None


def device_id(token: str) -> str:
    """The id of the device that holds this token. Knowing an id is no help in passing for it."""
    if not _TOKEN.fullmatch(token):
        raise ClassroomError("That is not a device's token.")
    return sha256(token.encode()).hexdigest()[:ID_LENGTH]


def read_message(secret: str, device: str, data: bytes) -> Message:
    try:
        sent = exactly(dict, json.loads(data))
        items, number = exactly(list, sent.get("items", [])), sent.get("number")
        if len(items) > MOST_ITEMS:
            raise ValueError
        return Message(
            secret=secret,
            device=device,
            name=exactly(str, sent.get("name", "")),
            number=None if number is None else _whole(number, 9999),
            seen=exactly(str, sent.get("seen", "")),
            order=_whole(sent["order"]),
            items=tuple(map(_item, items)),
            work=None if sent.get("work") is None else exactly(dict, sent["work"]),
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ClassroomError("That message cannot be read. Reload the page.") from None


def _whole(value: object, most: int = 2**53) -> int:
    if not 0 <= (number := exactly(int, value)) <= most:
        raise ValueError
    return number


def _item(sent: object) -> Item:
    item = Item(**exactly(dict, sent))
    for value, kind in zip(item, Item.__annotations__.values(), strict=True):
        exactly(kind, value)
    if not all(map(_ITEM_ID.fullmatch, (item.id, item.task, item.trial or "0"))):
        raise ValueError
    return item._replace(order=_whole(item.order), text=item.text[: LONGEST_TEXT + 1])
