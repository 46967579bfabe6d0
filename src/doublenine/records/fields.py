"""The keys and values that records and house rules have in common."""

from collections.abc import Collection, Mapping
from typing import Any

import tomli_w

from doublenine.records.errors import RecordError, within
from doublenine.rules.errors import quoted, suggestion
from doublenine.rules.games import BLOCK, game_named
from doublenine.rules.options import OPTIONS, Value, option_named

FORMAT = 1
LONGEST_NAME = 200
ABOUT = ("title", "date", "note")

Table = dict[str, Any]


def top_level(document: Table, known: Collection[str]) -> Table:
    """A file's own keys. The format is checked first, since a newer one may have other keys."""
    for key, value in document.items():
        if spelling(key) == "format":
            found = whole_number(value, "format")
            if found > FORMAT:
                raise RecordError("records.newer_format", found=found, known=FORMAT)
            if found < FORMAT:
                raise RecordError("records.no_such_format", found=found, known=FORMAT)
    return keyed(document, known)


def keyed(table: Table, known: Collection[str]) -> Table:
    """The table with its keys as they are spelled in `known`."""
    read: Table = {}
    for written, value in table.items():
        key = spelling(written)
        if key in OPTIONS and key not in known and key not in ("players", "rounds"):
            raise RecordError("records.option_astray", key=key)
        if key not in known:
            hint = suggestion(key, known)
            raise RecordError("records.unknown_key", key=quoted(written), hint=hint)
        if key in read:
            raise RecordError("records.key_twice", key=key)
        read[key] = value
    return read


def spelling(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def whole_number(value: object, key: str) -> int:
    text = str(value).strip() if isinstance(value, int | str) else ""
    if not text.removeprefix("-").isdecimal() or len(text) > 12:
        raise RecordError("records.wants.number", key=key)
    return int(text)


def text_of(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise RecordError("records.wants.text", key=key)
    return value


def name_of(value: object, key: str) -> str:
    name = text_of(value, key)
    if len(name) > LONGEST_NAME:
        raise RecordError("records.long_name", name=quoted(name), most=LONGEST_NAME)
    return name


def about(top: Table) -> dict[str, str]:
    """What a record says of itself, as text. It changes nothing in the match."""
    for key in ABOUT:
        if isinstance(top.get(key), dict | list):
            raise RecordError("records.wants.text", key=key)
    return {key: str(top[key]) for key in ABOUT if key in top}


def game_of(top: Table) -> str:
    name = text_of(top.get("game", BLOCK.name), "game")
    with within("rules"):
        return game_named(name).name


def options_of(top: Table) -> dict[str, Value]:
    """What stands under `[rules]`, by the options' own names. `Rules.preset` checks the values."""
    table = top.get("rules", {})
    if not isinstance(table, dict):
        raise RecordError("records.wants.rules")
    with within("rules"):
        for key in table:
            option_named(key)
        return keyed(table, OPTIONS)


def lines(table: Mapping[str, object]) -> str:
    """TOML for a flat table, less its None values. Short lists stay on one line."""
    return "".join(
        f"{key} = {_written(value)}\n" for key, value in table.items() if value is not None
    )


def _written(value: object) -> str:
    if not isinstance(value, list | tuple):
        return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
    items = [_written(item) for item in value]
    if sum(map(len, items)) <= 80:
        return f"[{', '.join(items)}]"
    return "[\n" + "".join(f"    {item},\n" for item in items) + "]"
