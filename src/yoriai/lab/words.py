"""The lab's sentences, from `texts.toml`, and how numbers stand in them."""

import string
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from yoriai.core.data import Text
from yoriai.lab.estimates import Estimate

Language = Literal["en", "ja"]

_NUMBERS = {
    "percent": (100, ".1f"),
    "points": (100, ".1f"),
    "plain": (1, ".2f"),
    "shift": (100, "+.1f"),
    "plain_shift": (1, "+.2f"),
}


class Styled(NamedTuple):
    """A field whose format the caller chooses, and not the text."""

    value: float | Estimate
    style: str


class Words(string.Formatter):
    """Fills in texts. A field may be a `Text`, or a number or estimate as in `{worth:points}`."""

    def __init__(self, language: Language) -> None:
        self.language: Language = language

    def __call__(self, key: str, /, **fields: object) -> str:
        return self.format(_texts()[key][self.language], **fields)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Styled):
            return self.format_field(*value)
        if isinstance(value, dict):
            return " ".join(value[self.language].split())
        if isinstance(value, list):
            return self("comma").join(self("quoted", name=name) for name in value)
        if format_spec not in _NUMBERS:
            return format(value, format_spec)
        if isinstance(value, Estimate):
            middle = self.format_field(value.value, format_spec)
            return self("estimate", value=middle, span=self.span(value, format_spec))
        number = self.number(value, format_spec)
        return self("points", number=number) if format_spec in ("points", "shift") else number

    def number(self, value: float, style: str) -> str:
        scale, digits = _NUMBERS[style]
        text = format(value * scale, digits)
        if float(text) == 0:
            text = text.lstrip("+-")
        return text.replace("-", "−") + "%" * (style == "percent")

    def span(self, estimate: Estimate, style: str) -> str:
        low, high = (self.number(end, style) for end in (estimate.low, estimate.high))
        return self("span", low=low.removesuffix("%"), high=high)


def both(key: str, /, **fields: object) -> Text:
    return {"en": Words("en")(key, **fields), "ja": Words("ja")(key, **fields)}


@cache
def _texts() -> dict[str, Text]:
    return tomllib.loads(files("yoriai.lab").joinpath("texts.toml").read_text("utf-8"))
