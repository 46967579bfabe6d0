"""From a set-up form's answers to the rules and the seats of a table."""

from collections.abc import Sequence

from doublenine import Rules, bots
from doublenine.messages import render
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.options import option_named
from doublenine.service.protocol.base import OptionValue
from doublenine.service.protocol.setup import DEFAULT_BOT, HouseRules
from doublenine.service.rooms.events import Occupant, TableSet
from doublenine.service.rooms.protocol.setup import SeatPlan

# Short, unlike each other when heard, and at home in every language that we speak.
_BOT_NAMES = ("Pip", "Dot", "Nona", "Tilo", "Mula", "Ivo", "Domi", "Zero", "Bix", "Luna", "Otto")


def chosen_options(house: HouseRules) -> dict[str, OptionValue]:
    """By their own names. Null means the game's default, and the seats say how many play."""
    named = {option_named(key).name: value for key, value in house.options.items()}
    return {name: value for name, value in named.items() if name != "players" and value is not None}


def rules_for(house: HouseRules, players: int) -> Rules:
    return Rules.preset(house.game, **chosen_options(house), players=players)


def set_table(house: HouseRules, seats: Sequence[Occupant], by: str | None = None) -> TableSet:
    """Raises `InvalidRules` if so many cannot play by these rules."""
    rules = rules_for(house, len(seats))
    options = {name: rules.options[name] for name in chosen_options(house)}
    tidy = HouseRules(name=house.name, game=rules.game, options=options)
    return TableSet(house=tidy, values=rules.options, seats=tuple(seats), by=by)


def built_in(bot: str | None) -> str:
    """A client names a bot only from this list: nothing that it sends is ever imported."""
    if bot is not None and bot not in bots.NAMES:
        raise DominoError("server.unknown_bot", name=quoted(bot), names=bots.NAMES)
    return bot or DEFAULT_BOT


def occupants(
    plans: Sequence[SeatPlan], member: str, present: Sequence[Occupant] = ()
) -> tuple[Occupant, ...]:
    kept = [plan.seat for plan in plans if plan.kind == "keep"]
    if len(set(kept)) < len(kept) or not set(kept) <= set(range(len(present))):
        raise DominoError("server.no_such_seat")
    return tuple(
        _kept(present[plan.seat], plan)
        if plan.kind == "keep" and plan.seat is not None
        else Occupant(
            name=plan.name,
            member=member if plan.kind == "here" else None,
            bot=built_in(plan.bot) if plan.kind == "bot" else None,
            exempt=plan.exempt,
            confirms=plan.kind == "here",
        )
        for plan in plans
    )


def _kept(occupant: Occupant, plan: SeatPlan) -> Occupant:
    return occupant.but(exempt=plan.exempt) if "exempt" in plan.model_fields_set else occupant


def names_of(seats: Sequence[Occupant], lang: str) -> tuple[str, ...]:
    """What each seat is called. No two are called the same."""
    given = {seat.name.casefold() for seat in seats}
    for_bots = (name for name in _BOT_NAMES if name.casefold() not in given)
    names: dict[str, str] = {}
    for number, seat in enumerate(seats, 1):
        name = seat.name or (next(for_bots, "") if seat.bot and not seat.member else "")
        name = name or render("server.player", lang, number=number)
        while name.casefold() in names:
            name = f"{name} {number}"
        names[name.casefold()] = name
    return tuple(names.values())


def unique_name(seats: Sequence[Occupant], seat: int, name: str) -> str:
    """The name as it is stored for a seat: numbered if it is taken, so that the first keeps it."""
    taken = {each.name.casefold() for at, each in enumerate(with_names(seats)) if at != seat}
    while name and name.casefold() in taken:
        name = f"{name} {seat + 1}"
    return name


def with_names(seats: Sequence[Occupant]) -> list[Occupant]:
    """With the names that were numbered or made up for bots written in, to move with the seats."""
    return [
        seat.but(name=name)
        if seat.name or (seat.bot and not seat.member and name in _BOT_NAMES)
        else seat
        for seat, name in zip(seats, names_of(seats, "en"), strict=True)
    ]
