"""What a record says, in the right shapes, before any of it is played."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from doublenine.records import fields, movers, syntax
from doublenine.records.errors import RecordError, within
from doublenine.rules.errors import quoted, suggestion
from doublenine.rules.position import Position
from doublenine.rules.position import notation as position_notation
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.text import notation
from doublenine.rules.tile import Tile

_KEYS = ("format", "game", "players", "bots", "seed", "rules", "round", *fields.ABOUT)
_ROUND_KEYS = (
    "hands",
    "position",
    "boneyard",
    "moves",
    "leader",
    "number",
    "totals",
    *fields.ABOUT,
)
_MOST_WORDS = 10_000
_UNSEEN = ("?", "??", "?-?", "[?|?]")
# A tile written "9 4", which only a comma or a line break can part from the next.
_SPACED = re.compile(r"(?<![^,;\n])[ \t]*+([0-9]{1,2})[ \t]++([0-9]{1,2})[ \t]*+(?![^,;\n])")

Slots = list[Tile | None]
"""Tiles, with None for each `?`."""


class RoundScript(NamedTuple):
    """`number` and `totals` are given only where a record starts in the middle of a match.

    `movers` has the seat that each move is written as, if any. A `position` replaces the hands.
    """

    hands: list[Slots]
    boneyard: Slots
    moves: list[str]
    movers: list[int | None]
    leader: int | None
    number: int | None
    totals: tuple[int, ...] | None
    position: Position | None = None


class Script(NamedTuple):
    rules: Rules
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    seed: Seed | None
    rounds: list[RoundScript]
    about: Mapping[str, str]


def read_script(data: bytes | str) -> Script:
    top = fields.top_level(syntax.parse(data), _KEYS)
    # Rounds first: without their heading, a round's keys would be refused as unknown options.
    tables = _round_tables(top.get("round", []))
    game, options = fields.game_of(top), fields.options_of(top)
    position = tables[0].get("position")
    if position is not None and "game" not in top and not options:
        with within("round", round=1):
            own = position_notation.read(fields.text_of(position, "position"), None, {}).rules
        game, options = own.game, own.options
    if "players" in top:
        players = _players(top["players"])
    else:
        with within("round", round=1):
            text = None if position is None else fields.text_of(position, "position")
            count = len(_hands(tables[0])) if text is None else position_notation.hands_in(text)
        players = tuple(f"Player {seat + 1}" for seat in range(count))
    with within("rules"):
        rules = Rules.preset(game, **{"players": len(players), **options})
    if rules.players != len(players):
        raise RecordError("match.players", players=rules.players, count=len(players))
    rounds = []
    for number, table in enumerate(tables, 1):
        with within("round", round=number):
            if "position" in table and (number > 1 or "hands" in table):
                raise RecordError("records.position_astray")
            rounds.append(_round(table, rules, players))
    bots = _bots(top.get("bots"), rules.players)
    return Script(rules, players, bots, _seed(top), rounds, fields.about(top))


def _round_tables(value: object) -> list[fields.Table]:
    tables = [value] if isinstance(value, dict) else value
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise RecordError("records.wants.rounds")
    if not tables:
        raise RecordError("records.no_rounds")
    if len(tables) > syntax.MOST_ROUNDS:
        raise RecordError("records.too_many_rounds", most=syntax.MOST_ROUNDS)
    read = []
    for number, table in enumerate(tables, 1):
        with within("round", round=number):
            read.append(fields.keyed(table, _ROUND_KEYS))
    return read


def _players(value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        value = [name.strip() for name in re.split("[,;\n]", value) if name.strip()]
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise RecordError("records.wants.players")
    return tuple(fields.name_of(name, "players") for name in value)


def _bots(value: object, players: int) -> tuple[str | None, ...]:
    if value is None or value == []:
        return (None,) * players
    if not isinstance(value, list) or len(value) != players:
        raise RecordError("records.wants.bots", players=players)
    return tuple(fields.text_of(bot, "bots").strip() or None for bot in value)


def _seed(top: fields.Table) -> Seed | None:
    seed = top.get("seed")
    if seed is None or type(seed) is int:
        return seed
    return fields.text_of(seed, "seed")


def _round(table: fields.Table, rules: Rules, players: Sequence[str]) -> RoundScript:
    hands = [] if "position" in table else _dealt(table, rules, players)
    with within("boneyard"):
        boneyard = _slots(table.get("boneyard", ""), "boneyard", rules)
    number, totals = table.get("number"), table.get("totals")
    if not isinstance(totals, list | None):
        raise RecordError("deal.totals", players=rules.players)
    written = RoundScript(
        hands,
        boneyard,
        *movers.parted(_words(table.get("moves", ""), "moves", rules, players)),
        _seat(table["leader"], players) if "leader" in table else None,
        None if number is None else fields.whole_number(number, "number"),
        None if totals is None else tuple(fields.whole_number(t, "totals") for t in totals),
    )
    return _with_position(written, table["position"], rules) if "position" in table else written


def _with_position(written: RoundScript, text: object, rules: Rules) -> RoundScript:
    """The round's other keys may say what its position does not."""
    setting = position_notation.read(fields.text_of(text, "position"), rules, {})
    for key in ("leader", "number", "totals", "boneyard"):
        said, own = getattr(written, key), getattr(setting, key)
        if said not in (None, []) and own:
            raise RecordError("records.key_twice", key=key)
        if said is not None and key != "boneyard":
            setting = replace(setting, **{key: said})
    boneyard = written.boneyard or _slots(setting.boneyard, "boneyard", rules)
    if not any(isinstance(hand, int) for hand in setting.hands):
        setting = replace(setting, boneyard=[tile or "?" for tile in boneyard])
    return written._replace(boneyard=boneyard, position=Position.set_up(setting))


def _dealt(table: fields.Table, rules: Rules, players: Sequence[str]) -> list[Slots]:
    written = _hands(table)
    if len(written) != rules.players:
        raise RecordError("deal.hand_count", players=rules.players, count=len(written))
    hands = []
    for name, hand in zip(players, written, strict=True):
        with within("hand", name=name):
            hands.append(_slots(hand, "hands", rules))
            if len(hands[-1]) != rules.hand_size:
                said = {"count": len(hands[-1]), "hand_size": rules.hand_size}
                raise RecordError("records.hand_size", **said)
    return hands


def _hands(table: fields.Table) -> list[object]:
    if "hands" not in table:
        raise RecordError("records.no_hands")
    hands = table["hands"]
    if isinstance(hands, str):
        return [line for line in hands.splitlines() if line.strip()]
    if not isinstance(hands, list):
        raise RecordError("records.wants.hands")
    return hands


def _words(value: object, key: str, rules: Rules, players: Sequence[str] = ()) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(type(item) in (str, int) for item in items):
        raise RecordError("records.wants.tiles", key=key)

    def hyphenated(found: re.Match[str]) -> str:
        # Up to double-nine, "94 91" is two tiles.
        is_one_tile = rules.set > 9 or len(found[1]) == len(found[2]) == 1
        return f"{found[1]}-{found[2]}" if is_one_tile else found[0]

    text = "\n".join(map(str, items))
    words = notation.words(
        _SPACED.sub(hyphenated, movers.marked(text, players) if players else text)
    )
    names = sum(word[0] == movers.MARK for word in words) if len(words) > _MOST_WORDS else 0
    if max(names, len(words) - names) > _MOST_WORDS:
        raise RecordError("records.long_list", key=key, most=_MOST_WORDS)
    return words


def _slots(value: object, key: str, rules: Rules) -> Slots:
    words = _words(value, key, rules)
    return [None if word in _UNSEEN else Tile.parse(word, rules.set) for word in words]


def _seat(value: object, players: Sequence[str]) -> int:
    """A seat given by its number or by its player's name."""
    if not isinstance(value, str) or value.strip().isdecimal():
        seat = fields.whole_number(value, "leader")
        if seat not in range(len(players)):
            raise RecordError("deal.no_such_seat", seat=seat, last=len(players) - 1)
        return seat
    wanted = value.strip().casefold()
    seats = [seat for seat, name in enumerate(players) if name.strip().casefold() == wanted]
    if len(seats) != 1:
        choices = [str(seat) for seat in seats] or players
        hint = suggestion("" if seats else value, choices)
        raise RecordError("records.no_such_leader", name=quoted(value), hint=hint)
    return seats[0]
