"""Matches and house rules to and from TOML."""

from doublenine.records.errors import FileError, RecordError
from doublenine.records.files import MOST_BYTES
from doublenine.records.hidden import load_view, loads_view
from doublenine.records.house_rules import (
    HouseRules,
    dumps_house_rules,
    load_house_rules,
    loads_house_rules,
)
from doublenine.records.reading import Record, load, loads
from doublenine.records.syntax import MOST_ROUNDS
from doublenine.records.writing import dumps, save

__all__ = [
    "MOST_BYTES",
    "MOST_ROUNDS",
    "FileError",
    "HouseRules",
    "Record",
    "RecordError",
    "dumps",
    "dumps_house_rules",
    "load",
    "load_house_rules",
    "load_view",
    "loads",
    "loads_house_rules",
    "loads_view",
    "save",
]
