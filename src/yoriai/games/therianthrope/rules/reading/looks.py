"""Checking names, flavour and pictures, which change no rule."""

import re

from yoriai.core.sets.fields import Fields
from yoriai.games.therianthrope.rules.reading.limits import LIMITS
from yoriai.games.therianthrope.texts import say

_PICTURE = re.compile("[0-9a-f]{32}")


def read_looks(table: Fields) -> None:
    table.names("", "flavour_", LIMITS["flavour"][1])
    table.names("", limit=LIMITS["name"][1])
    _read_picture(table)


def read_characters(fields: Fields) -> None:
    if "characters" not in fields:
        return
    villages = fields.items("characters", 0, 2)
    for seat in villages:
        village = villages.items(seat, 0, LIMITS["characters"][1])
        for place in village:
            resident = village.table(place)
            resident.names("", limit=LIMITS["character_name"][1])
            _read_picture(resident)
            resident.finish()


def _read_picture(table: Fields) -> None:
    if "picture" in table and not _PICTURE.fullmatch(table.words("picture")):
        table.fault("picture", say("bad_picture"))
