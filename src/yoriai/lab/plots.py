"""Plots as inline SVG. Their text is left to the browser, which has the fonts for Japanese."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from rich.cells import cell_len, set_cell_size

from yoriai.lab.estimates import Estimate

# Each is legible on the light page and on the dark one.
_COLOURS = {
    "sound": "#3d84b8",
    "crushing": "#d6493a",
    "weak": "#c98410",
    "rare": "#9470c4",
    "unsure": "#8a8a86",
}
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "yoriai",
    "text.parse_math": False,
    "font.size": 9,
    "axes.edgecolor": "#8a8a8699",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": "#8a8a8640",
    "grid.linewidth": 0.6,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}
_WIDTH = 4.6
_ROW = 0.32
_BELOW = 0.48
_LABEL_CELLS = 24
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_NOT_FOR_HTML = re.compile(r'\A.*?(?=<svg)|(?<=<g) id="[^"]*"| xmlns(:xlink)?="[^"]*"', re.DOTALL)


class Point(NamedTuple):
    label: str
    estimate: Estimate
    tone: str = "sound"


def intervals(points: Sequence[Point], axis: str, mark: float = 0.0) -> Markup:
    """A dot and its interval for each label, in percent, with a line at `mark`."""
    labels = [_shorten(point.label) for point in points]
    margin = 0.16 + 0.068 * max(map(cell_len, labels))
    with _plot(_ROW * len(points) + _BELOW + 0.12, margin) as (axes, svg):
        rows, colours = range(len(points)), [_COLOURS[point.tone] for point in points]
        values, lows, highs = _scaled(points, 100)
        axes.axvline(mark * 100, color=_COLOURS["unsure"], linewidth=1)
        axes.hlines(rows, lows, highs, colors=colours, linewidth=5, alpha=0.4)
        axes.scatter(values, rows, c=colours, s=22, zorder=3, linewidths=0)
        axes.set_yticks(rows, labels)
        axes.set_ylim(len(points) - 0.4, -0.6)
        if mark:  # Zoomed in closer, a fair rate would look lopsided.
            axes.update_datalim([(mark * 100 - 5, 0), (mark * 100 + 5, 0)])
        axes.set_xlabel(axis)
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axes.spines["left"].set_visible(False)
        axes.grid(axis="x")
    return _inline(svg)


def series(points: Sequence[Point], axis: str, scale: float = 100, bars: bool = False) -> Markup:
    """Estimates from left to right, as a line or as bars, each with its interval."""
    with _plot(2.1, 0.45) as (axes, svg):
        places, colour = range(len(points)), _COLOURS["sound"]
        values, lows, highs = _scaled(points, scale)
        if bars:
            axes.bar(places, values, color=colour, alpha=0.55)
            axes.vlines(places, lows, highs, colors=colour, linewidth=1.5)
        else:
            axes.vlines(places, lows, highs, colors=colour, linewidth=5, alpha=0.4)
            axes.plot(places, values, "o-", color=colour, markersize=4, linewidth=1.2)
        step = 1 + sum(cell_len(point.label) + 1 for point in points) // 56
        axes.set_xticks(places[::step], [_shorten(point.label) for point in points[::step]])
        axes.set_xlim(-0.6, len(points) - 0.4)
        axes.set_xlabel(axis)
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.grid(axis="y")
    return _inline(svg)


@contextmanager
def _plot(height: float, margin: float) -> Iterator[tuple[Axes, io.StringIO]]:
    """The margins are set by hand, since matplotlib cannot measure text that it has no font for."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure, svg = Figure((_WIDTH, height)), io.StringIO()
        figure.subplots_adjust(margin / _WIDTH, _BELOW / height, 0.97, 1 - 0.08 / height)
        yield figure.add_subplot(), svg
        figure.savefig(svg, format="svg", transparent=True, metadata=_NO_METADATA)


def _inline(svg: io.StringIO) -> Markup:
    return Markup(_NOT_FOR_HTML.sub("", svg.getvalue()))


def _scaled(points: Sequence[Point], scale: float) -> list[list[float]]:
    return [[point.estimate[end] * scale for point in points] for end in range(3)]


def _shorten(label: str) -> str:
    if cell_len(label) <= _LABEL_CELLS:
        return label
    return set_cell_size(label, _LABEL_CELLS - 2).rstrip() + "…"
