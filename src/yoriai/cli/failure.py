"""How a command gives up."""

import sys
from typing import NoReturn


def fail(message: str) -> NoReturn:
    """Prints why the usage or the input is bad, and exits with 2."""
    print(f"yoriai: {message}", file=sys.stderr)
    raise SystemExit(2)
