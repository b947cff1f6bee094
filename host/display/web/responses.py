"""What the screen's server answers over plain HTTP."""

from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

_STATIC = Path(__file__).parent / "static"
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_SAFETY = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def static_files() -> dict[str, tuple[str, bytes]]:
    """Return each address's type and content. A request only picks from these, so it can name no other file."""
    files = {
        "/" + path.relative_to(_STATIC).as_posix(): (_KINDS[path.suffix], path.read_bytes())
        for path in _STATIC.rglob("*")
        if path.suffix in _KINDS
    }
    return files | {"/": files["/index.html"]}


def response(kind: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> Response:
    headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close", **_SAFETY})
    return Response(status.value, status.phrase, headers, body)


def refusal(status: HTTPStatus, why: str) -> Response:
    return response("text/plain; charset=utf-8", f"{why}\n".encode(), status)
