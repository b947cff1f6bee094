import json
import queue
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import product
from string import ascii_lowercase

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from host.display.report import Status
from host.display.web import server as web
from host.display.web.display import Screen
from host.display.web.guard import Allowance
from host.errors import UserError
from tests.browser import PATIENCE


@pytest.fixture
def taken():
    return queue.SimpleQueue()


@pytest.fixture
def server(taken, monkeypatch):
    # No allowance comes back during a test, however slowly it runs.
    monkeypatch.setattr(web, "REQUESTS", (web.REQUESTS[0], 0))
    monkeypatch.setattr(web, "MESSAGES", (web.MESSAGES[0], 0))
    server = web.Server(0, lambda *arrival: taken.put(arrival))
    server.state = {"say": "Hello"}
    server.publish("scene", 1)
    yield server
    server.close()


def get(server, path="/api/state", method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        response.body = response.read()
    connection.close()
    return response


def page(server, path="/live", **options):
    options = {"origin": server.url.removesuffix("/"), "open_timeout": PATIENCE, "proxy": None} | options
    return connect(f"ws://127.0.0.1:{server.port}{path}", **options)


def line(text):
    return json.dumps({"kind": "line", "text": text})


def test_it_listens_on_this_computer_only(server):
    assert server._socket.getsockname() == ("127.0.0.1", server.port)


def test_a_port_in_use_is_explained(server):
    with pytest.raises(UserError, match=rf"Port {server.port} is in use.*--port"):
        web.Server(server.port, print)


def test_other_programs_cookies_do_not_shut_the_page_out(server):
    cookies = "; ".join(f"other{n}={'x' * 4000}" for n in range(40))
    assert get(server, "/", Cookie=cookies).status == 200
    with page(server, additional_headers={"Cookie": cookies}) as live:
        assert json.loads(live.recv(PATIENCE)) == {"scene": 1}


def test_the_page_may_load_only_its_own_files_and_cannot_be_framed(server):
    response = get(server, "/", Host=f"localhost:{server.port}")
    assert (response.status, response.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path", ["/", "/api/state", "/main.js", "/sheets/more", "/review.json", "/review.csv", "/review.pdf"]
)
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:{port}"},
        {"Host": "127.0.0.1.other.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_another_site_cannot_read(server, path, headers):
    response = get(server, path, **{name: value.format(port=server.port) for name, value in headers.items()})
    assert response.status == 403
    assert b"Hello" not in response.body


def test_a_link_from_elsewhere_opens_the_page_and_nothing_else(server):
    link = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"}
    assert (get(server, "/", **link).status, get(server, "/api/state", **link).status) == (200, 403)


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", None])
@pytest.mark.parametrize("path", ["/live", "/list"])
def test_another_site_cannot_drive(server, path, origin):
    with pytest.raises(InvalidStatus, match="403"), page(server, path, origin=origin):
        pass


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/fonts", "/static/main.js"])
def test_only_the_pages_files_are_served(server, path):
    assert get(server, path).status == 404


def test_only_get_is_served(server):
    assert get(server, method="POST").status == 405


def test_the_state_waits_for_the_first_report():
    server = web.Server(0, print)
    with ThreadPoolExecutor() as pool:
        early = pool.submit(get, server)
        assert get(server, "/").status == 200
        with pytest.raises(TimeoutError):
            early.result(0.2)
        server.state = {"outcome": "opened"}
        server.publish("scene", 1)
        assert json.loads(early.result().body) == {"outcome": "opened"}
    server.close()


def test_nonsense_is_dropped_and_the_next_line_is_taken(server, taken):
    with page(server) as live:
        for nonsense in ("", "{", "[]", "[" * 4000, '{"kind": "line", "text": 3}', b"\xff"):
            live.send(nonsense)
        live.send(line("R"))
        assert taken.get(timeout=PATIENCE) == ("line", "R")


def test_a_huge_message_ends_the_connection(server, taken):
    with page(server) as live, pytest.raises(ConnectionClosed, match="1009"):
        live.send(line("R" * web.LARGEST_MESSAGE))
        list(live)
    assert taken.empty()


def test_a_list_may_be_as_large_as_a_file_and_no_larger(server, monkeypatch):
    monkeypatch.setattr(web, "LARGEST_FILE", 8000)
    words = ["".join(letters).encode() + b"\n" for letters in product(ascii_lowercase, "aeiou", ascii_lowercase)]
    with page(server, "/list") as sending:
        for part in ("{}", b"".join(words[:2000])):
            sending.send(part)
        assert json.loads(sending.recv(PATIENCE))["count"] == 2000
    with page(server, "/list") as sending, pytest.raises(ConnectionClosed, match="1009"):
        for part in ("{}", b"".join(words[:2001])):
            sending.send(part)
        sending.recv(PATIENCE)


def test_a_flood_of_messages_is_cut_off(server, taken):
    with page(server) as live, pytest.raises(ConnectionClosed, match="1008"):
        for _ in range(web.MESSAGES[0] + 5):
            live.send(line("R"))
        list(live)
    assert taken.qsize() == web.MESSAGES[0]


def test_a_flood_of_requests_is_refused_and_another_site_cannot_use_up_the_allowance(server):
    for _ in range(5):
        get(server, Origin="http://other.example")
    assert [get(server).status for _ in range(web.REQUESTS[0] + 1)] == [200] * web.REQUESTS[0] + [429]


def test_an_allowance_comes_back_with_time_and_does_not_pile_up():
    now = [0.0]
    allowance = Allowance(3, 2, lambda: now[0])
    spent = []
    for now[0] in (0, 1, 100):
        spent.append(sum(allowance.spend() for _ in range(10)))
    assert spent == [3, 2, 3]


def test_pages_are_limited(server):
    with ExitStack() as stack:
        for _ in range(web.MOST_PAGES):
            stack.enter_context(page(server)).recv(PATIENCE)
        with pytest.raises(InvalidStatus, match="503"), page(server):
            pass


def test_a_page_that_stops_reading_holds_up_nobody(server):
    stuck = socket.create_connection(("127.0.0.1", server.port))
    silent = socket.create_connection(("127.0.0.1", server.port))
    own = f"127.0.0.1:{server.port}"
    stuck.sendall(
        f"GET /live HTTP/1.1\r\nHost: {own}\r\nOrigin: http://{own}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert b" 101 " in stuck.recv(20)
    with stuck, silent:
        with page(server) as live:
            live.recv(PATIENCE)
            for number in range(60):  # far more than the stuck page's buffers hold
                server.publish("scene", [number, "x" * 500_000])
                assert json.loads(live.recv(PATIENCE))["scene"][0] == number
        server.close()
        server._thread.join(10)
        assert not server._thread.is_alive()


def test_status_is_sent_only_when_it_shows_and_never_holds_typing(server):
    screen = Screen(server, lambda: None)
    with page(server) as live:
        live.recv(PATIENCE)
        screen.update(Status("listening", 0.1, clock=(4.9, 5), typing="my secret"))
        sent = live.recv(PATIENCE)
        assert "listening" in sent and "secret" not in sent
        screen.update(Status("listening", 0.3, clock=(4.2, 5), typing="my secret w"))
        screen.notice("Next")
        assert json.loads(live.recv(PATIENCE)) == {"notice": "Next"}
