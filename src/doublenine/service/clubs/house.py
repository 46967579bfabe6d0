"""A club's house rules, for a table of any size."""

from contextlib import suppress

from cachetools import LRUCache, cached

from doublenine.clubs.draw import LARGEST_TABLE
from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.seating import chosen_options
from doublenine.sheet import Sheet


@cached(LRUCache(256), key=lambda house, sides: (house.game, repr(house.options), sides))
def blank_sheet(house: HouseRules, sides: int) -> Sheet:
    """Raises unless so many sides can play by these rules."""
    return Sheet.new([str(side) for side in range(sides)], house.game, **chosen_options(house))


def table_sizes(house: HouseRules) -> list[int]:
    """The numbers of sides that can play by these rules. Raises if there is none."""
    sizes = []
    for sides in range(2, LARGEST_TABLE + 1):
        with suppress(DominoError):
            if blank_sheet(house, sides).rules.partners:
                return [2]
            sizes.append(sides)
    return sizes or [len(blank_sheet(house, 2).players)]


def usual_rules(house: HouseRules) -> Rules:
    """For what no table's size changes, such as whether there are partners."""
    return blank_sheet(house, table_sizes(house)[0]).rules
