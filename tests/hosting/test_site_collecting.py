"""Receiving work over HTTP, on this computer's own loopback addresses."""

import json
import socket
import threading
from contextlib import ExitStack
from dataclasses import replace
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from devices import Device, at_once, over_http, serving, until
from pupils import finished

from classroom.common.errors import ClassroomError
from classroom.hosting.site import exchange, limits, serve, teacher
from classroom.hosting.site.links import Choices
from classroom.hosting.site.serve import SiteServer
from classroom.lessons import COURSE
from classroom.school.live.messages import MOST_BYTES
from classroom.school.markbook.handins import read_pile


@pytest.fixture
def collecting(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "_PENALTY", 0.05)
    monkeypatch.setattr(serve, "USUAL_PORT", None)
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("The site", "utf-8")
    collector = teacher.collector_in(COURSE, tmp_path / "work", site)
    with serving(SiteServer(site, None, network=False, receiver=collector)) as server:
        server.link = f"{next(iter(server.addresses))}?key={collector.secret}"
        server.works = lambda: [it.work for it in read_pile(COURSE, collector.folder).hand_ins]
        yield server


def sent(link, work, source="127.0.0.1"):
    device = Device(over_http(link, source)).sends(work)
    device.sync()
    return device


def test_work_becomes_a_hand_in_file_that_only_its_device_can_replace(collecting, tmp_path):
    work = finished("../Zoë <b>").work
    zoe = sent(collecting.link, replace(work, answers={}))
    zoe.sends(work).sync()
    assert collecting.works() == [work] and zoe.unsent is None
    assert [it.suffix for it in (tmp_path / "work").iterdir()] == [".json"]
    sent(collecting.link, replace(work, answers={}))
    assert work in collecting.works()


def test_without_the_secret_nothing_is_taken_and_work_is_never_served(collecting, tmp_path):
    work = finished("Ann").work
    assert sent(collecting.link[:-8] + "abcdefgh", work).reply == {"state": "gone"}
    assert not collecting.works()
    sent(collecting.link, work)
    for path in ("/../work/", f"/../work/{next((tmp_path / 'work').iterdir()).name}", "/abcdefgh"):
        connection = HTTPConnection(*collecting.socket.getsockname())
        connection.request("GET", path)
        assert connection.getresponse().status == 404


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b"[" * 99_999, b'{"order": "1"}', b" " * (MOST_BYTES + 1)],
    ids=len,
)
def test_what_is_not_a_message_is_refused(collecting, body):
    post = over_http(collecting.link)
    assert post("a" * 32, body) is None and post.status in (400, None)
    assert post("not a token", b'{"order": 1}') is None
    assert sent(collecting.link, finished("Ann").work).unsent is None


def test_rules_from_a_device_are_kept_but_not_worked_out(collecting, tmp_path):
    message = json.loads(Device(None).sends(finished("Ann").work).message())
    message["work"]["rules"] = {"rules": "not even TOML", "with": []}
    assert over_http(collecting.link)("a" * 32, json.dumps(message).encode()) == {"work": ""}
    assert [it.kind for it in read_pile(COURSE, tmp_path / "work").skipped] == ["Damaged"]


def test_a_flood_is_refused_while_the_class_is_answered(collecting):
    def flood(_):
        post = over_http(collecting.link)
        while not done.is_set():
            post("f" * 32, b'{"order": 1}')
            statuses.append(post.status)

    done, statuses, work = threading.Event(), [], finished("Ann").work
    threading.Thread(target=at_once, args=[flood, range(30)], daemon=True).start()
    try:
        until(lambda: 429 in statuses)
        pupils = at_once(lambda n: sent(collecting.link, replace(work, id=f"id{n}")), range(35))
    finally:
        done.set()
    assert not any(it.unsent for it in pupils) and len(collecting.works()) == 35


def test_one_address_cannot_use_up_the_places_or_the_connections(collecting, monkeypatch):
    monkeypatch.setattr(exchange, "MOST_DEVICES", 3)
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 8)
    work = finished("Ann").work
    assert [bool(sent(collecting.link, work).unsent) for _ in range(4)] == [False] * 3 + [True]
    with ExitStack() as held:
        for _ in range(9):
            last = held.enter_context(socket.create_connection(collecting.socket.getsockname(), 20))
        assert last.recv(1) == b""
        assert sent(collecting.link, work, "127.0.0.2").unsent is None


def test_a_fault_in_one_message_does_not_hold_back_the_others():
    class Faulty:
        def receive(self, messages):
            return [{"n": 1 // it} for it in messages]

    assert exchange.Exchange(Faulty())._receive([1, 0, 1]) == [{"n": 1}, None, {"n": 1}]


def test_a_visit_from_this_computer_does_not_show_that_the_firewall_is_open(
    collecting, monkeypatch
):
    collecting._network = True
    work = finished("Ann").work
    assert not collecting.unreached
    monkeypatch.setattr(serve, "PATIENCE", 0)
    sent(collecting.link, work)
    assert collecting.unreached
    sent(collecting.link, work, "127.0.0.2")
    assert not collecting.unreached


def test_the_link_is_on_a_line_of_its_own_and_its_secret_is_not_on_the_site(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(serve, "PATIENCE", 0)
    monkeypatch.setattr(serve.networks, "hosts", lambda: {"10.1.2.3": "Wi-Fi"})
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server, each_second: each_second())
    (site := tmp_path / "site").mkdir()
    (site / "site.json").write_text('{"engine": "engine"}', "utf-8")
    first, again, other = (teacher.collector_in(COURSE, tmp_path / it, site) for it in "aab")
    teacher.serve(site, Choices(level=1), None, network=True, browser=False, collector=first)
    printed = capsys.readouterr().out
    (link,) = (it for it in printed.splitlines() if it.startswith("http"))
    assert urlsplit(link).query == f"level=1&key={first.secret}"
    assert f"10.1.2.3 on TCP port {urlsplit(link).port}" in printed
    assert first.secret == again.secret != other.secret
    assert [it.name for it in site.iterdir()] == ["site.json"]
    with pytest.raises(ClassroomError, match="goes on the web"):
        teacher.collector_in(COURSE, site / "work", site)
