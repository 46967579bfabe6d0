"""House rules as a file: a name, a game, and the options that differ from the game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from doublenine.records import fields, syntax
from doublenine.records.errors import RecordError, within
from doublenine.records.files import Where, read_bytes
from doublenine.rules.errors import require
from doublenine.rules.options import Value
from doublenine.rules.ruleset import Rules

_KEYS = ("format", "name", "game", "rules", "round", "players", "bots", "seed", *fields.ABOUT)


@dataclass(frozen=True)
class HouseRules:
    """An option that is left out keeps its default, which may depend on how many play."""

    name: str
    game: str
    options: Mapping[str, Value] = field(default_factory=dict)

    def rules(self, **more: object) -> Rules:
        """These rules, with any option changed by keyword."""
        return Rules.preset(self.game, **{**self.options, **more})


def load_house_rules(path: Where) -> HouseRules:
    """Read house rules from a file. A record gives the rules that its match was played by."""
    return loads_house_rules(read_bytes(path))


def loads_house_rules(data: bytes | str) -> HouseRules:
    """Read house rules from their text or bytes, and check that they can work."""
    top = fields.top_level(syntax.parse(data), _KEYS)
    if "game" not in top and "rules" not in top:
        raise RecordError("records.no_rules")
    name, game = (
        fields.name_of(
            top.get("name", fields.about(top).get("title", "")[: fields.LONGEST_NAME]), "name"
        ),
        fields.game_of(top),
    )
    options = fields.options_of(top)
    if "players" in top:
        players = top["players"]
        options.setdefault("players", len(players) if isinstance(players, list) else players)
    with within("rules"):
        rules = Rules.preset(game, **options)
    return HouseRules(name, game, {option: getattr(rules, option) for option in options})


def dumps_house_rules(house: HouseRules) -> str:
    """House rules as TOML. Rules that cannot work are refused."""
    require("house", house, HouseRules)
    rules = house.rules()
    given = {fields.spelling(option) for option in house.options}
    options = {
        name: "none" if value is None else value
        for name, value in rules.options.items()
        if name in given
    }
    head = {"format": fields.FORMAT, "name": house.name, "game": rules.game}
    return f"{fields.lines(head)}\n[rules]\n{fields.lines(options)}"
