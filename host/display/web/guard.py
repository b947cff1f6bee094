"""Who may talk to the screen's server, and how often."""

import time
from collections.abc import Callable

from websockets.http11 import Request

ADDRESS = "127.0.0.1"
_HTTP_PORT = 80


def is_own(request: Request, port: int) -> bool:
    """Return True if a request comes from the page itself or a program on this computer, and not another site."""
    names = (ADDRESS, "localhost")
    own_hosts = {f"{name}:{port}" for name in names} | set(names if port == _HTTP_PORT else ())
    hosts = [host.lower() for host in request.headers.get_all("Host")]
    # A site can point its own name at 127.0.0.1, but it cannot change the name in Host.
    if len(hosts) != 1 or hosts[0] not in own_hosts:
        return False
    if request.headers.get_all("Origin") not in ([], [f"http://{hosts[0]}"]):
        return False
    follows_a_link = request.path == "/" and request.headers.get_all("Sec-Fetch-Dest") == ["document"]
    return follows_a_link or request.headers.get_all("Sec-Fetch-Site") in ([], ["none"], ["same-origin"])


class Allowance:
    """A rate limit that allows `burst` uses at once, and then `per_second` uses a second."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._per_second = per_second
        self._now = now
        self._left = float(burst)
        self._counted_at = now()

    def spend(self) -> bool:
        """Count one use, and return False if it is over the limit."""
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
