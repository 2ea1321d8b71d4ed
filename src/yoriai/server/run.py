"""Running the application under uvicorn."""

import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from yoriai.server.app import App
from yoriai.server.connections import Http, Socket
from yoriai.server.logs import log
from yoriai.server.service import Service
from yoriai.server.settings import Settings
from yoriai.tables import limits


def configure(app: App) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=Http,
        ws=Socket,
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
    """Serves until Ctrl-C or SIGTERM."""
    _allow_many_connections()
    server = uvicorn.Server(configure(App(Service(settings))))
    # A collection stalls all tables at once, so the young ones are kept small and a full one rare.
    gc.freeze()
    gc.set_threshold(10_000, 2, 1_000)
    # uvicorn raises the signal again once it has stopped, and the caller has yet to clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    log.info("Stopped. Every game is saved.")


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 200
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
