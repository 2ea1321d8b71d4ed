"""Optional features, and how to get them."""

from importlib.util import find_spec


class MissingExtra(ImportError):
    """An optional dependency is not installed. The message gives the command that installs it."""


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise MissingExtra(
                f'this needs {module}; install it with: pip install "yoriai[{extra}]" '
                f'(in a checkout: pip install ".[{extra}]")'
            )
