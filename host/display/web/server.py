"""Serves the page, the latest state and live updates, on a thread of its own so that no client can delay the game."""

import asyncio
import errno
import json
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar

from websockets import http11
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from host.display.web import lists, review
from host.display.web.guard import ADDRESS, Allowance, is_own
from host.display.web.responses import refusal, response, static_files
from host.errors import UserError
from host.packs.options import LARGEST_FILE

MOST_PAGES = 16
LARGEST_MESSAGE = 4096
REQUESTS = (200, 50)
MESSAGES = (40, 10)
"""These two limits give how many are taken at once, and how many a second after that."""

_WAIT_FOR_A_GAME = 30.0
_WAIT_FOR_A_LIST = 30.0
_WAIT_TO_CLOSE = 0.5
# Frames may hold a secret, and the terminal belongs to the game.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)
# A browser sends every local program's cookies to this port too, all in one line: up to 180 of 4 KB each.
http11.MAX_LINE_LENGTH = 1 << 20

Message = dict[str, Any]
Made = TypeVar("Made")


class _Outbox:
    """What one page has yet to be sent. Only the newest of each kind is kept, so a slow page costs nothing more."""

    def __init__(self, messages: Message) -> None:
        self._waiting = dict(messages)
        self._filled = asyncio.Event()
        self._filled.set()

    def put(self, messages: Message) -> None:
        self._waiting |= messages
        self._filled.set()

    async def send_to(self, page: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            while await self._filled.wait():
                self._filled.clear()
                messages, self._waiting = self._waiting, {}
                await page.send(json.dumps(messages))


class Server:
    """The page's server, which binds its port at once or raises UserError. It calls `take` with a page's input."""

    def __init__(self, port: int, take: Callable[[str, str], None]) -> None:
        self._files = static_files()
        self._socket = _bind(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{ADDRESS}:{self.port}/"
        self.state: Message | None = None
        """What /api/state returns."""
        self.sheet: Callable[[str], Message | None] = lambda name: None
        """What /sheets/NAME returns. It is called on another thread."""
        self._take = take
        self._latest: Message = {}
        self._outboxes: set[_Outbox] = set()
        self._lists = 0
        self._requests = Allowance(*REQUESTS)
        self._messages = Allowance(*MESSAGES)
        self._background_lock = asyncio.Lock()
        self._opened = asyncio.Event()
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="screen", daemon=True)
        self._thread.start()

    def publish(self, kind: str, content: Any, keep: bool = True) -> None:
        """Queue a message for every page, from any thread. With `keep`, pages that connect later get it too."""
        self._soon(self._publish, {kind: content}, keep)

    def close(self) -> None:
        self._soon(self._closing.set)
        self._thread.join(4 * _WAIT_TO_CLOSE)

    def _soon(self, call: Callable[..., None], *arguments: Any) -> None:
        with suppress(RuntimeError):  # already closed
            self._loop.call_soon_threadsafe(call, *arguments)

    def _publish(self, messages: Message, keep: bool) -> None:
        if keep:
            self._latest |= messages
        if self.state is not None:
            self._opened.set()
        for outbox in self._outboxes:
            outbox.put(messages)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._handle_socket,
            sock=self._socket,
            process_request=self._answer,
            compression=None,
            server_header=None,
            open_timeout=_WAIT_FOR_A_GAME + 5,
            close_timeout=_WAIT_TO_CLOSE,
            max_size=LARGEST_MESSAGE,
            max_queue=2,
            logger=_SILENT,
        )
        await self._closing.wait()
        server.close()
        # Browsers keep spare connections open, and those are not waited for.
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _WAIT_TO_CLOSE)
        for connection in tuple(server.all_connections):
            connection.transport.abort()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return the response to a request, or None to let a WebSocket open."""
        path, _, query = request.path.partition("?")
        if not is_own(request, self.port):
            return refusal(HTTPStatus.FORBIDDEN, f"The table screen answers only its own page, at {self.url}")
        if not self._requests.spend():
            return refusal(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests. Wait a second.")
        if request.method != "GET":
            wrong_method = refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served.")
            wrong_method.headers["Allow"] = "GET"
            return wrong_method
        if path == "/api/state":
            return await self._state()
        if path == "/list":
            connection.protocol.max_message_size = LARGEST_FILE + 1
        if path in ("/live", "/list"):
            return self._refuse_page(request)
        if path in review.PATHS:
            return await self._in_background(review.served, path, query)
        if path.startswith("/sheets/") and (
            sheet := await self._in_background(self.sheet, path.removeprefix("/sheets/"))
        ):
            return response("application/json", json.dumps(sheet).encode())
        if path in self._files:
            return response(*self._files[path])
        return refusal(HTTPStatus.NOT_FOUND, "There is no such page.")

    async def _in_background(self, work: Callable[..., Made], *arguments: Any) -> Made:
        """Run slow work on another thread, one job at a time, so that it holds up neither the pages nor the game."""
        async with self._background_lock:
            return await asyncio.to_thread(work, *arguments)

    async def _state(self) -> Response:
        if self.state is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._opened.wait(), _WAIT_FOR_A_GAME)
        if self.state is None:
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The host is still starting.")
        return response("application/json", json.dumps(self.state).encode())

    def _refuse_page(self, request: Request) -> Response | None:
        if "Origin" not in request.headers:
            return refusal(HTTPStatus.FORBIDDEN, "Only the table screen's own page may connect.")
        if len(self._outboxes) + self._lists >= MOST_PAGES:
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, f"{MOST_PAGES} pages are open. Close one.")
        return None

    async def _handle_socket(self, page: ServerConnection) -> None:
        assert page.request
        await (self._read_list if page.request.path.startswith("/list") else self._serve_page)(page)

    async def _read_list(self, page: ServerConnection) -> None:
        """Receive a request and a word list, and send back how the list was read."""
        self._lists += 1
        try:
            async with asyncio.timeout(_WAIT_FOR_A_LIST):
                request, data = await page.recv(), await page.recv(decode=False)
            await page.send(json.dumps(await self._in_background(lists.answer, request, data)))
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._lists -= 1

    async def _serve_page(self, page: ServerConnection) -> None:
        outbox = _Outbox(self._latest)
        self._outboxes.add(outbox)
        sending = asyncio.create_task(outbox.send_to(page))
        try:
            async for message in page:
                if not self._messages.spend():
                    await page.close(1008, "Too many messages.")
                    break
                with suppress(ValueError, RecursionError):
                    match json.loads(message):
                        case {"kind": str(kind), "text": str(text)}:
                            self._take(kind, text)
        except ConnectionClosed:
            pass
        finally:
            self._outboxes.remove(outbox)
            sending.cancel()


def _bind(port: int) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, port))
    except OSError as error:
        why = "is in use, perhaps by another game" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UserError(f"Port {port} {why}. Choose another with --port, or let --port 0 pick one.") from None
