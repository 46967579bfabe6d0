"""A position as one line of text: fields parted by semicolons, each a word and its values."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from doublenine.rules.deal import read_tiles
from doublenine.rules.errors import InvalidDeal, quoted, suggestion
from doublenine.rules.games import BLOCK, game_named
from doublenine.rules.options import Option, option_named
from doublenine.rules.policies.fitting import Answers
from doublenine.rules.position.laying import table_moves
from doublenine.rules.position.setting import Setting, usual_last, usual_phase
from doublenine.rules.position.snapshot import Snapshot
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.tile import Tile, tiles_of

LONGEST = 20_000

_SEATS = ("turn", "leader", "last", "number")
_FIELDS = ("table", "line", "hands", "boneyard", "lacks", "totals", *_SEATS)
_FIELD = re.compile(r"([^\s:=]*)[\s:=]*(.*)", re.DOTALL)
_HIDDEN = re.compile(r"\? ?([0-9]{1,3})|([0-9]{1,3}) ?\?")
_LACKING = re.compile(r"(?:^|[\s,])([0-9]{1,2}) ?:")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def write(position: Snapshot, *, whole: bool = True) -> str:
    """Whatever has its usual value is left out; unless `whole`, the rules and the boneyard too."""
    rules, start, unseen = position.rules, position.start, position.open_to_doubt
    moves = table_moves(rules, position.number, start.table)
    hands = [
        f"?{count}" if hand is None else _spaced(hand) or "-"
        for hand, count in zip(position.hands, start.counts, strict=True)
    ]
    lacks = [
        f"{seat}:" + ",".join(map(str, _lacks_in_words(mask, unseen, start.front.answers)))
        for seat, mask in enumerate(start.lacks)
        if mask
    ]
    last = start.table.tiles[-1].seat if moves else None
    fields: dict[str, object] = {
        "table": _spaced(moves),
        "hands": ", ".join(hands),
        "boneyard": _spaced(_until_in_order(position.boneyard)) * whole,
        "lacks": _spaced(lacks),
        "turn": start.turn,
        "leader": "" if position.leader == (0 if moves else start.turn) else position.leader,
        "last": "" if last in (None, usual_last(rules, start.turn, start.phase)) else last,
        "number": position.number or "",
        "totals": _spaced(position.totals) if any(position.totals) else "",
    }
    written = [f"{name} {value}" for name, value in fields.items() if value != ""]
    usual = usual_phase(rules, position.number, bool(moves))
    for name in usual.remembers:
        if (value := getattr(start.phase, name)) != getattr(usual, name):
            values = sorted(value) if isinstance(value, frozenset) else [value][value is True :]
            written.append(_spaced([name, *values]))
    changes = [f"{k}={str(v).lower()}" for k, v in rules.changes.items() if k != "players"]
    return "; ".join([_spaced([rules.game, *changes])] * whole + written)


def _lacks_in_words(lacks: int, unseen: int, answers: Sequence[Answers]) -> list[int | Tile]:
    """The numbers whose every unseen tile is lacked, and then the tiles that are left."""
    fitting = [answer.mask & unseen for answer in answers]
    numbers, left = [], lacks
    for number in sorted(range(len(answers)), key=lambda number: -fitting[number].bit_count()):
        if fitting[number] & left and not fitting[number] & ~lacks:
            numbers.append(number)
            left &= ~fitting[number]
    return [*sorted(numbers), *tiles_of(left)]


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _until_in_order(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """A boneyard without the end that follows by itself, in the fixed order."""
    named = len(tiles) - 1
    while named > 0 and tiles[named - 1] < tiles[named]:
        named -= 1
    return tiles[: max(named, 0)]


def read(text: str, given: Rules | str | None, options: dict[str, object]) -> Setting:
    if not isinstance(text, str) or len(text) > LONGEST:
        raise InvalidDeal("position.too_long", most=LONGEST)
    heading, fields = _fields(text)
    if "hands" not in fields:
        raise InvalidDeal("position.no_hands")
    hands = fields.pop("hands").split(",")
    rules = _rules(heading, given, {"players": len(hands)}, options)
    if "table" in fields and "line" in fields:
        raise InvalidDeal("position.table_and_line")
    read: dict[str, Any] = {
        key: fields.pop(key) for key in ("table", "line", "boneyard") if key in fields
    }
    read |= {key: _number(key, fields.pop(key)) for key in _SEATS if key in fields}
    if "totals" in fields:
        read["totals"] = _numbers("totals", fields.pop("totals"))
    lacks = _lacks(fields.pop("lacks", ""))
    notes = {name: _note(rules, name, value) for name, value in fields.items()}
    return Setting(
        rules, [_hand(hand, rules.set) for hand in hands], lacks=lacks, notes=notes, **read
    )


def hands_in(text: str) -> int:
    """How many hands a text has, before its rules are known."""
    return _fields(text[:LONGEST])[1].get("hands", "").count(",") + 1


def _fields(text: str) -> tuple[str, dict[str, str]]:
    """The game with its options, if the text begins with them, and the fields by their words."""
    parts = [" ".join(part.split()) for part in re.split("[;\n]", text.lower()) if part.strip()]
    found = [match.groups() for part in parts if (match := _FIELD.fullmatch(part))]
    headed = bool(found) and found[0][0] not in _FIELDS
    fields: dict[str, str] = {}
    for word, value in found[headed:]:
        if word.replace("-", "_") in fields:
            raise InvalidDeal("position.field_twice", field=quoted(word))
        fields[word.replace("-", "_")] = value
    return parts[0] if headed else "", fields


def _rules(
    heading: str, given: Rules | str | None, seen: dict[str, object], more: dict[str, object]
) -> Rules:
    words = re.sub(" ?= ?", "=", heading).split()
    name = " ".join(word for word in words if "=" not in word)
    settings = [word.partition("=")[::2] for word in words if "=" in word]
    options = {option_named(key).name: value for key, value in (*settings, *more.items())}
    if given is None or isinstance(given, str):
        game = game_named(name or given or BLOCK.name)
        if given and game is not game_named(given):
            raise InvalidDeal("position.other_rules", said=game.name, given=given)
        return Rules.preset(game, **{**seen, **options})
    require_rules(given)
    if name and name != given.game and game_named(name).name != given.game:
        raise InvalidDeal("position.other_rules", said=name, given=given.game)
    for key, value in Rules.preset(given.policies, **{**given.options, **options}).options.items():
        if value != given.options[key]:
            said = {"said": f"{key}={value}", "given": f"{key}={given.options[key]}"}
            raise InvalidDeal("position.other_rules", **said)
    return given


def _hand(text: str, top: int) -> tuple[Tile, ...] | int:
    text = text.strip()
    if hidden := _HIDDEN.fullmatch(text):
        return int(hidden[1] or hidden[2])
    if "?" not in text:
        return () if text == "-" else tuple(read_tiles(text, top))
    if text.strip("? "):
        raise InvalidDeal("position.half_hidden", hand=quoted(text))
    return text.count("?")


def _lacks(text: str) -> dict[int, list[str]]:
    before, *parts = _LACKING.split(text)
    if before:
        raise InvalidDeal("position.not_lacks", text=quoted(text))
    lacks: dict[int, list[str]] = {}
    for seat, lacked in zip(parts[::2], parts[1::2], strict=True):
        lacks.setdefault(int(seat), []).append(lacked)
    return lacks


def _note(rules: Rules, name: str, text: str) -> object:
    """The value of something that the game's phase of play remembers."""
    phase = rules.policies.turns(rules)
    if name not in phase.remembers:
        hint = suggestion(name, (*_FIELDS, *phase.remembers))
        raise InvalidDeal("position.unknown_field", field=quoted(name), hint=hint)
    kind = type(getattr(phase, name))
    if kind is bool:
        return Option(name, False).read(text or True)
    return _number(name, text) if kind is int else frozenset(_numbers(name, text))


def _numbers(field: str, text: str) -> list[int]:
    return [_number(field, word) for word in text.replace(",", " ").split()]


def _number(field: str, text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InvalidDeal("position.not_a_number", field=field, text=quoted(text))
    return int(text)
