"""What earlier releases stored, and what they answered about it."""

import json
import shutil
from pathlib import Path

from tests.server.guests import ok
from tests.server.site import key
from yoriai.tables.db.backup import restore
from yoriai.tables.db.database import DATABASE


def as_then(now, then):
    """`now` without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


class Format:
    def __init__(self, number):
        self.folder = Path(__file__).parents[1] / "fixtures" / f"format{number}"
        lines = (self.folder / "answers.jsonl").read_bytes().splitlines()
        self.answers = [json.loads(line) for line in lines]

    def restore(self, data, salvaged=False):
        restore(self.folder / "backup.db.gz", data)
        if salvaged:
            restore(shutil.copy(data / DATABASE, data / "old.db"), data, damaged=True)

    def ask_again(self, http):
        for asked in self.answers:
            answer = ok(http.get(asked["path"], headers=key(asked["player"])))
            assert as_then(answer, asked["answer"]) == asked["answer"], asked["path"]
