"""Whatever is asked of a room, in whatever order, its log alone gives the same room again."""

import json
import random

import pytest

from doublenine import DominoError
from doublenine.server.storage.journal import Entry, Log
from doublenine.service.protocol.commands import Command
from doublenine.service.protocol.setup import HouseRules, Join
from doublenine.service.rooms import decisions
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.duties import Deal, next_duty
from doublenine.service.rooms.presence import Company
from doublenine.service.rooms.presenter import Presenter
from doublenine.service.rooms.seating import set_table
from doublenine.service.rooms.state import RoomState, replay
from tests.generators import GAME_NAMES

MEMBERS = ("host", "host", "guest", "other")
LOG = Log("id", "room", "CODE")


def any_command(state, chance):
    seat = chance.randrange(5)
    rules = {"game": chance.choice(GAME_NAMES), "options": {"hand_size": 2, "rounds": 2}}
    plans = [
        {"kind": chance.choice(["here", "friend", "bot", "keep"]), "seat": number}
        for number in range(chance.randrange(1, 5))
    ]
    settings = {"club": chance.random() < 0.5, "timer": chance.choice([None, 30])}
    commands = [
        {"type": "undo", "after": state.step},
        {"type": "next", "after": state.step, "wait": chance.random() < 0.7},
        {"type": "rematch", "after": state.step, "rules": chance.choice([None, rules])},
        {"type": "configure", "rules": rules, "seats": chance.choice([None, plans])},
        {"type": "configure", "settings": settings},
        {"type": "swap", "seats": [seat, chance.randrange(5)]},
        {"type": "rename", "seat": seat, "name": chance.choice(["", "Kari", "Pip"])},
        {"type": "exempt", "seat": seat, "exempt": chance.random() < 0.5},
        *({"type": kind, "seat": seat} for kind in ("hand_over", "take_back", "leave")),
    ]
    if chance.random() < 0.1:
        commands.append({"type": "abandon", "after": state.step})
    if state.phase == "playing":
        move = {"seat": state.round.turn, "move": str(chance.choice(state.round.legal_moves()))}
        commands += [{"type": "move", "after": state.step, **move}] * 12
    return Command.model_validate(chance.choice(commands)).root


def any_events(state, company, chance):
    member, duty, roll = chance.choice(MEMBERS), next_duty(state, 1), chance.random()
    if duty and roll < 0.3:
        if isinstance(duty, Deal):
            return [ev.Dealt()]
        return [ev.Moved(seat=duty.seat, move=str(state.round.legal_moves()[0]), by=duty.by)]
    if roll > 0.95:
        return decisions.hint(state, member, chance.randrange(4))
    if roll > 0.85:
        return decisions.join(state, member, Join())
    return decisions.decide(state, member, any_command(state, chance), company)


@pytest.mark.parametrize("seed", range(4))
def test_a_room_shows_the_same_after_any_commands_as_when_it_is_read_from_its_log(
    seed, monkeypatch
):
    chance = random.Random(seed)
    monkeypatch.setattr(decisions, "commit", lambda: ev.Committed(secret=str(chance.random())))
    seats = [ev.Occupant(member="host"), ev.Occupant()]
    events = [ev.Opened(host="host"), set_table(HouseRules(options={"rounds": 2}), seats)]
    state, reread = RoomState(), RoomState()
    presenter, phases = Presenter(LOG), set()
    for _ in range(700):
        stored = [Entry(0, 0, json.loads(event.model_dump_json())) for event in events]
        state, reread = state.after(events, 0), replay(reread, stored)
        phases.add(state.phase)
        company = Company(frozenset(chance.sample(MEMBERS, 2)))
        if events:
            asked = (company, chance.choice(MEMBERS), chance.randrange(4), "es", None)
            assert presenter.state(state, *asked) == Presenter(LOG).state(reread, *asked)
        assert state.phase == "lobby" or not any(seat.is_open for seat in state.seats)
        try:
            events = any_events(state, company, chance)
        except DominoError as refusal:
            assert refusal.message.render("nb")  # noqa: PT017
            events = []
    assert phases == {"lobby", "dealing", "playing", "round_over", "match_over"}
