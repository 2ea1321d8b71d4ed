"""Running the application under uvicorn."""

import gc
import os
import signal
import socket
import sys
from contextlib import suppress
from types import FrameType

import uvicorn
from uvicorn.server import HANDLED_SIGNALS

from yoriai.server.app import App
from yoriai.server.hosting.logs import log
from yoriai.server.hosting.settings import Settings
from yoriai.server.http.connections import Http
from yoriai.server.http.line import Line
from yoriai.server.runtime.service import Service
from yoriai.server.texts import say
from yoriai.tables import limits
from yoriai.tables.console import for_console

_TICKS_AN_HOUR = 10 * limits.HOUR


class _Server(uvicorn.Server):
    def __init__(self, app: App) -> None:
        super().__init__(configure(app))
        self._app = app

    async def on_tick(self, counter: int) -> bool:
        """Collects garbage by the clock, since a collection stalls all tables at once.

        Python goes by the growth of the heap. Each move replaces a table's objects, so the young
        ones would pile up unnoticed.
        """
        gc.collect(2 if counter % _TICKS_AN_HOUR == 0 else 1)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.service.polls.release()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """On a second Ctrl-C, uvicorn would skip the orderly stop, which takes only seconds."""
        self.should_exit = True


def configure(app: App) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="yoriai.server.hosting.windows:Loop" if sys.platform == "win32" else "auto",
        http=Http,
        ws=Line,
        forwarded_allow_ips=_proxies(),
        lifespan="on",
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        log_config=None,
        access_log=False,
        server_header=False,
    )


def run(settings: Settings, listener: socket.socket) -> None:
    """Serves until Ctrl-C, SIGTERM or the closing of its window."""
    allow_many_connections()
    server = _Server(App(Service(settings)))
    gc.freeze()
    gc.disable()
    for number in HANDLED_SIGNALS:  # uvicorn sets this too, but only while it serves.
        signal.signal(number, server.handle_exit)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, server.handle_exit)  # The window was closed.
    server.run([listener])
    for number in HANDLED_SIGNALS:  # The caller has yet to clean up.
        signal.signal(number, signal.SIG_IGN)
    log.info(for_console(say("stopped")))


def _proxies() -> str:
    """A local one is always believed, or its visitors would pass for this computer, unlimited."""
    others = os.environ.get("FORWARDED_ALLOW_IPS", "")
    return others if others == "*" else f"127.0.0.0/8,::1,{others}"


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 200
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
