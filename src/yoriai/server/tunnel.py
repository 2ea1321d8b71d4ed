"""A public address for this server, through a quick tunnel of Cloudflare's `cloudflared`.

Run as a script, this file is the tunnel's keeper. It stands between the server and `cloudflared`
and stops the latter when its input closes, as happens however the server ends, `kill -9` too.
"""

import logging
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

# When it fails, cloudflared names its own service at api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}

log = logging.getLogger(__name__)


class TunnelError(Exception):
    """The tunnel did not start. The message says what to do."""


@contextmanager
def quick_tunnel(local_url: str, patience: float = 45.0) -> Iterator[str]:
    """The public address, with a closing slash, that leads to `local_url` while this is open."""
    program = shutil.which("cloudflared")
    if program is None:
        command = _INSTALL.get(sys.platform)
        how = f"run `{command}`, or download it" if command else "download it"
        raise TunnelError(
            f"--share needs Cloudflare's free program cloudflared, which is not on the PATH; "
            f"{how} from {_DOWNLOADS}"
        )
    tunnel = [program, "tunnel", "--no-autoupdate", "--url", local_url]
    with subprocess.Popen(
        [sys.executable, "-I", __file__, *tunnel],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as keeper:
        assert keeper.stdin is not None and keeper.stdout is not None
        output = _Output(keeper.stdout)
        output.start()
        try:
            output.settled.wait(patience)
            if output.address is None:
                raise TunnelError(
                    "cloudflared gave no address. Check the connection to the internet, and that "
                    "the folder .cloudflared in your home has no config.yaml. It said:\n"
                    + (output.last_words() or "nothing")
                )
            yield f"{output.address}/"
        finally:
            output.closing = True
            keeper.stdin.close()
            output.join(10)


class _Output(threading.Thread):
    """Reads all that cloudflared prints, or a full pipe would stall it."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(daemon=True)
        self.address: str | None = None
        self.settled = threading.Event()
        self.closing = False
        self._lines = lines
        self._recent: deque[str] = deque(maxlen=5)

    def run(self) -> None:
        for line in self._lines:
            self._recent.append(line.strip()[:300])
            if self.address is None and (match := _ADDRESS.search(line)):
                self.address = match[0]
                self.settled.set()
        self.settled.set()
        if self.address is not None and not self.closing:
            log.warning("cloudflared has stopped, so %s no longer leads here", self.address)

    def last_words(self) -> str:
        return "\n".join(self._recent.copy())


def _keep(command: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        # In a session of its own, Ctrl-C reaches it only through the server's orderly stop.
        tunnel = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}")

    def stop(*_: object) -> None:
        tunnel.terminate()
        with suppress(subprocess.TimeoutExpired):
            tunnel.wait(1)
        tunnel.kill()  # It would wait half a minute for open sockets.

    def watch() -> None:
        os.read(0, 1)
        stop()

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    threading.Thread(target=watch, daemon=True).start()
    tunnel.wait()


if __name__ == "__main__":
    _keep(sys.argv[1:])
