"""What a designer keeps on the shelf: sets, their versions, and the reports on those."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from yoriai.core.data import Text
from yoriai.core.shapes import SetData

Number = Annotated[int, Meta(ge=1, le=2**31)]
ReportKind = Literal["measure", "compare", "sweep", "tune"]
Fun = Literal[1, 2, 3]
"""From dull to great fun."""


class Shelved(Struct, frozen=True):
    """A version. `design` is an id, for its owner, or else the id of its shared link."""

    design: Annotated[str, Meta(max_length=64)]
    version: Number

    @property
    def key(self) -> str:
        return f"{self.design}/{self.version}"


class Version(Struct):
    number: int
    parent: int | None
    """The one that it was made from."""
    note: str
    created: float
    set: Annotated[Raw, SetData]


class Report(Struct):
    """`id` is that of its lab run."""

    id: str
    version: int
    kind: ReportKind
    created: float
    answer: Text | None = None


class Spine(Struct):
    id: str
    game: str
    name: str
    share: str | None
    updated: float


class Design(Struct):
    spine: Spine
    own: bool
    versions: list[Version]
    """The newest first, as are the reports."""
    reports: list[Report]
