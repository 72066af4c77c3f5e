"""Simulated pupils' devices. As sending.js does, each keeps a thing until it is received."""

import json
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from itertools import count
from random import Random
from urllib.parse import urlsplit

from classroom.exercises.marking import edits
from classroom.exercises.marking.work import Work, work_kind
from classroom.exercises.questions.parts import Explain
from classroom.lessons import COURSE
from classroom.school.live.messages import device_id, read_message
from classroom.school.markbook.specs import SheetSpec

_order = count(1)


class Device:
    """`post` takes a token and a message's bytes, and gives the reply, or None if there is none."""

    def __init__(self, post, name="", number=None):
        self.post, self.name, self.number = post, name, number
        self.token, self.dice = secrets.token_hex(16), Random(name)
        self.id = device_id(self.token)
        self.outbox, self.refusals, self.rolled = {}, [], []
        self.work = self.unsent = self.task = self.asks = self.reply = None

    def message(self):
        work = self.unsent and json.loads(work_kind(COURSE).dump(self.unsent))
        sent = {"name": self.name, "number": self.number, "seen": self.task or "", "work": work}
        return json.dumps(sent | {"items": [*self.outbox.values()][:100], "order": next(_order)})

    def sync(self):
        """Send all that is waiting, and return the reply."""
        if not (reply := self.post(self.token, self.message().encode())):
            return reply
        self.reply, outcomes = reply, reply.get("items", {})
        self.outbox = {key: it for key, it in self.outbox.items() if key not in outcomes}
        self.refusals += filter(None, (*outcomes.values(), reply.get("work")))
        self.unsent = None if "work" in reply else self.unsent
        if "asks" in reply:
            self.task, self.asks = reply["task"], reply["asks"]
        return reply

    def add(self, **item):
        key = secrets.token_hex(6)
        self.outbox[key] = {"id": key, "task": self.task, "order": next(_order), **item}
        return self

    def answer(self, text):
        return self.add(text=text)

    def roll(self, times=1):
        """Carry out trials by the steps that the device was sent."""
        for _ in range(times):
            then = 0
            while not isinstance(then, bool):
                step = self.asks["steps"][then]
                _, then = step["results"][self.dice.choice(step["table"])]
            self.rolled.append(then)
            self.add(trial=secrets.token_hex(4), hit=then)
        return self

    def open_sheet(self):
        own = self.reply["mine"]
        spec = SheetSpec.from_json(own["sheet"] | {"level": own["sheet"]["level"] or 2})
        self.work = self.unsent = Work(spec.sheet(COURSE), own["name"], self.number, own["id"])
        return self

    def tries(self, question, place, *typed):
        for text in typed:
            self.work = edits.checked(
                edits.typed(self.work, question, place, text), question, place
            )
        self.unsent = self.work
        return self

    def solve(self, questions):
        for question in self.work.sheet.questions[:questions]:
            for place, part in enumerate(question.parts):
                self.tries(question, place, "Luck." if isinstance(part, Explain) else part.answer)
        return self

    def sends(self, work, **changes):
        self.work = self.unsent = replace(work, **changes)
        return self


def until(done, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := done()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def at_once(action, devices):
    with ThreadPoolExecutor(len(devices)) as pool:
        return [*pool.map(action, devices)]


@contextmanager
def serving(server):
    with server:
        (thread := threading.Thread(target=server.serve_forever, daemon=True)).start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def over_http(link, source="127.0.0.1"):
    """A `post` to a server on this computer. `source` is the device's own loopback address."""
    place, connection = urlsplit(link), None
    secret = place.query.rpartition("key=")[2] or place.path.strip("/")

    def post(token, body):
        nonlocal connection
        connection = connection or HTTPConnection("127.0.0.1", place.port, 20, (source, 0))
        try:
            connection.request("POST", f"/{secret}", body, {"X-Device": token})
            response = connection.getresponse()
            post.status, reply = response.status, json.loads(response.read())
        except (OSError, HTTPException, ValueError):
            post.status = connection = connection.close()
            return None
        return reply if post.status == 200 or "state" in reply else None

    return post


def straight_to(receiver, secret):
    """A `post` with no server. `receiver` gives the one that is running now."""

    def post(token, body):
        (reply,) = receiver().receive([read_message(secret, device_id(token), body)])
        return json.loads(json.dumps(reply))

    return post
