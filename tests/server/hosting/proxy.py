"""A real nginx or Caddy on loopback, with the configuration that the manual prints."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.served import free_port
from tests.manual.pages import blocks
from tests.playing import ROOT

__all__ = ["free_port", "proxy"]

PRINTED_SITE = "games.example.org"
PRINTED_SERVER = "127.0.0.1:8000"


def _nginx(site, port, folder):
    assert "listen 80;" in site
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    config = (
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    return config, ["-e", "stderr", "-c"]


def _caddy(site, port, folder):
    site = site.replace(PRINTED_SITE, f"http://127.0.0.1:{port}")
    config = f"{{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}}\n{site}"
    return config, ["run", "--adapter", "caddyfile", "--config"]


@contextmanager
def proxy(port, server_port, kind="nginx"):
    """Serves the server on `server_port` at the address that it gives, which ends in /games/."""
    program = shutil.which(kind) or shutil.which(kind, path="/usr/sbin")
    if program is None:
        pytest.skip(f"{kind} is not installed")
    (site,) = (code for each, code in blocks(ROOT / "docs/hosting.md") if each == kind)
    assert PRINTED_SERVER in site
    site = site.replace(PRINTED_SERVER, f"127.0.0.1:{server_port}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config, arguments = {"nginx": _nginx, "caddy": _caddy}[kind](site, port, folder)
        (folder / "config").write_text(config, encoding="utf-8")
        env = {**os.environ, "XDG_CONFIG_HOME": name, "XDG_DATA_HOME": name}
        with subprocess.Popen([program, *arguments, folder / "config"], env=env) as process:
            try:
                _wait_for(port, process)
                yield f"http://127.0.0.1:{port}/games/"
            finally:
                process.kill()


def _wait_for(port, process):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise AssertionError("the proxy did not start")
