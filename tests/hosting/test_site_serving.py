"""Fetching Pyodide, from a mock of its makers' release page; and serving the built site."""

import gzip
import io
import socket
import tarfile
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from classroom.errors import ClassroomError
from classroom.hosting.site import pyodide
from classroom.hosting.site.serve import SiteServer

RUNTIME = {name: name.encode() for name in pyodide._NEEDED}
RUNTIME["pyodide.mjs"] = f'version="{pyodide.PYODIDE_VERSION}"'.encode()


def archive(contents=RUNTIME, folder="pyodide", kind="bz2"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{kind}") as members:
        for name, bytes_ in contents.items():
            member = tarfile.TarInfo(f"{folder}/{name}")
            member.size = len(bytes_)
            members.addfile(member, io.BytesIO(bytes_))
    return data.getvalue()


@contextmanager
def in_background(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def release(tmp_path, monkeypatch):
    """The mock. It gives `release.answer`, and lists what it was asked in `release.asked`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            status, body, promised = self.server.answer
            self.send_response(status)
            self.send_header("Content-Length", str(promised or len(body)))
            self.end_headers()
            self.wfile.write(body)

    with in_background(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as server:
        server.asked, server.answer = [], (200, archive(), None)
        monkeypatch.setattr(pyodide, "RELEASES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        server.cached = tmp_path / "dice-classroom" / pyodide.ARCHIVE
        yield server


def test_pyodide_is_downloaded_once(release):
    assert pyodide.runtime(None) == pyodide.runtime(None) == RUNTIME
    version = pyodide.PYODIDE_VERSION
    assert release.asked == [f"/{version}/pyodide-core-{version}.tar.bz2"]


def test_a_damaged_cache_is_downloaded_again(release):
    pyodide.runtime(None)
    release.cached.write_bytes(archive()[:-30])
    assert pyodide.runtime(None) == RUNTIME
    assert len(release.asked) == 2


@pytest.mark.parametrize(
    "answer",
    [(404, b"", None), (200, b"<h1>Blocked by your school</h1>", None), (200, archive(), 99_999)],
    ids=["missing", "web filter", "broken off"],
)
def test_a_failed_download_says_what_to_do_and_is_not_cached(release, answer):
    release.answer = answer
    with pytest.raises(ClassroomError, match=r"Could not download.*tar\.bz2.*add --pyodide"):
        pyodide.runtime(None)
    assert not release.cached.exists()


def test_a_local_copy_may_be_packed_or_unpacked(release, tmp_path):
    (tmp_path / "npm.tgz").write_bytes(archive(folder="package", kind="gz"))
    (tmp_path / "package").mkdir()
    for name, data in RUNTIME.items():
        (tmp_path / "package" / name).write_bytes(data)
    for path in (tmp_path / "npm.tgz", tmp_path, tmp_path / "package"):
        assert pyodide.runtime(path) == RUNTIME
    assert release.asked == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (archive(RUNTIME | {"pyodide.mjs": b'"0.1.0"'}), "it is not Pyodide"),
        (archive({"README": b""}), "it has no pyodide.mjs"),
        (b"", "not a whole Pyodide archive"),
    ],
    ids=["other version", "other archive", "empty"],
)
def test_a_wrong_local_copy_is_explained(tmp_path, data, cause):
    (tmp_path / "copy").write_bytes(data)
    with pytest.raises(ClassroomError, match=cause):
        pyodide.runtime(tmp_path / "copy")


@pytest.fixture
def get(tmp_path):
    folder = tmp_path / "site"
    for name in ("index.html", "engine-0123456789/a.wasm", ".git/config", "../marks.csv"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, "utf-8")
    (folder / "shortcut.csv").symlink_to(tmp_path / "marks.csv")

    def ask(path, **headers):
        connection = HTTPConnection(*server.socket.getsockname())
        connection.request("GET", path, headers=headers)
        return connection.getresponse()

    with in_background(SiteServer(folder, None, network=False)) as server:
        yield ask


def test_only_the_sites_own_files_are_served(get):
    assert get("/?code=otter").read() == b"index.html"
    others = ("/../marks.csv", "/%2e%2e/marks.csv", "/shortcut.csv", "/.git/config", "/%00")
    assert {get(path).status for path in (*others, "/engine-0123456789/")} == {404}


def test_large_files_are_compressed_and_kept_but_pages_are_fresh(get):
    response = get("/engine-0123456789/a.wasm", **{"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(response.read()) == b"engine-0123456789/a.wasm"
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]
    assert get("/").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(("network", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_the_network_is_served_only_when_asked(tmp_path, monkeypatch, network, address):
    asked, create = [], socket.create_server
    # The test itself stays off the network.
    monkeypatch.setattr(
        socket, "create_server", lambda where: asked.append(where[0]) or create(("127.0.0.1", 0))
    )
    with SiteServer(tmp_path, None, network=network):
        assert asked == [address]
