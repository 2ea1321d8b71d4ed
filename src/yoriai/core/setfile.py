"""Reading a TOML set file as people really save and type it."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from yoriai.core.data import Json
from yoriai.core.errors import Fault, SetError
from yoriai.core.files import UnreadableFile, decode, read_bytes
from yoriai.core.lines import STRING_OR_COMMENT, key_lines

MAX_SET_BYTES = 256 * 1024

_PIECES = re.compile(
    rf"(?P<kept>{STRING_OR_COMMENT})"
    r"|＃(?P<remark>[^\n]*)"
    r"|[“”＂](?P<curly>[^“”＂\"\n]*)[“”＂\"]"
    r"|(?P<truth>(?<==)[ \t\u3000]*(?i:true|false)\b)"
    r"|[^\x00-\x7f]"
)
_TYPED = str.maketrans("、「」−", ",[]-")
_LINE = re.compile(r"at line (\d+)")


class SetFile(NamedTuple):
    source: str
    text: str
    data: Json

    def locate(self, faults: Iterable[Fault]) -> tuple[Fault, ...]:
        """`faults` in the order of the file, each at its key's line or else its table's."""
        if not (faults := list(faults)):
            return ()
        lines = key_lines(self.text)

        def line(fault: Fault) -> int:
            paths = (fault.path[:end] for end in range(len(fault.path), 0, -1))
            return next((lines[path] for path in paths if path in lines), 1)

        return tuple(fault._replace(line=line(fault)) for fault in sorted(faults, key=line))


def read_set_file(path: Path) -> SetFile:
    try:
        return parse_set_file(read_bytes(path, MAX_SET_BYTES), str(path))
    except UnreadableFile as error:
        raise SetError(str(path), [Fault((), error.en, error.ja)]) from None


def parse_set_file(content: bytes, source: str) -> SetFile:
    try:
        text = _PIECES.sub(_plain, decode(content, MAX_SET_BYTES))
        return SetFile(source, text, tomllib.loads(text))
    except UnreadableFile as error:
        fault = Fault((), error.en, error.ja)
    except RecursionError:
        fault = Fault((), "its lists or tables are nested too deeply", "入れ子が深すぎます")
    except ValueError as error:
        line = _LINE.search(str(error))
        fault = Fault(
            (),
            f"this is not valid TOML: {error}; look for a missing quote, comma or bracket, "
            "or a key given twice",
            f"TOML として読めません（{error}）。引用符・カンマ・括弧の抜けや、"
            "キーの重複がないか確かめてください",
            int(line[1]) if line else text.count("\n") + 1,
        )
    raise SetError(source, [fault])


def _plain(piece: re.Match[str]) -> str:
    """What a Japanese keyboard typed outside strings, as the ASCII that was meant."""
    if piece["kept"] is not None:
        return piece["kept"]
    if piece["remark"] is not None:
        return "#" + piece["remark"]
    if piece["curly"] is not None:
        return f'"{piece["curly"]}"'
    return unicodedata.normalize("NFKC", piece[0]).translate(_TYPED).lower()
