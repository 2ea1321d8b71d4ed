"""A real `python -m yoriai serve` on loopback, for tests to start, kill and start again."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx


def wait_for(condition, seconds=60):
    """The first true value that `condition()` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


class Server:
    """`with Server() as server:` gives `server.url`, with no closing slash, and `server.http`.

    `pace` scales the bots' thinking and pauses. The port stays the same across restarts.
    """

    def __init__(self, *flags, data=None, static=None, pace=0.01, env=None):
        self._scratch = tempfile.TemporaryDirectory()
        self.data = Path(data or Path(self._scratch.name, "data"))
        self.port = 0
        self.process = None
        self._flags = flags
        self._log = Path(self._scratch.name, "log")
        # A proxy that refuses every connection, so that no notice can leave the machine.
        self._dead_end = socket.socket()
        self._dead_end.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{self._dead_end.getsockname()[1]}"
        self._env = {
            **{name: value for name, value in os.environ.items() if "proxy" not in name.lower()},
            "HTTPS_PROXY": proxy,
            "PYTHONUTF8": "1",
            "YORIAI_TEST_PACE": str(pace),
            **({"YORIAI_STATIC": str(static)} if static else {}),
            **(env or {}),
        }
        self.http = httpx.Client(timeout=60, trust_env=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed, over all its runs."""
        return self._log.read_text("utf-8", errors="replace") if self._log.exists() else ""

    def start(self):
        earlier = len(self.log)
        command = [sys.executable, "-m", "yoriai", "serve", "--port", str(self.port)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--data", str(self.data), *self._flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._env,
            )

        def announced():
            assert self.process.poll() is None, self.log[earlier:]
            return re.search(r"Yoriai is at http://127\.0\.0\.1:(\d+)/", self.log[earlier:])

        self.port = int(wait_for(announced)[1])
        self.http.base_url = self.url
        self.http.get("/api/health").raise_for_status()
        return self

    def kill(self):
        """As `kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Asks the server to stop, and gives its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.http.close()
        if self.process is not None:
            self.stop()
        self._dead_end.close()
        self._scratch.cleanup()
