"""Whatever is asked of a room, in whatever order, its log alone gives the same room again."""

import json
import pickle
import random

import pytest

from doublenine import DominoError
from doublenine.service.journal import Entry, Log
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import decisions, fairness, seats
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.automatic_moves import Deal, next_duty
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.presenter import Moment, Presenter, Reader
from doublenine.service.rooms.protocol.commands import Command, ServerFrame
from doublenine.service.rooms.protocol.setup import Join
from doublenine.service.rooms.reducer import after, replay
from doublenine.service.rooms.seating import set_table
from doublenine.service.rooms.state import RoomState
from harness.servers import changed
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
    settings = {name: chance.random() < 0.5 for name in ("club", "hints")}
    seen = {"seating": state.seating}
    wait = chance.random() < 0.7
    commands = [
        {"type": "undo", "after": state.step},
        {"type": "next", "after": state.step, "wait": wait},
        {"type": "rematch", "after": state.step, "rules": chance.choice([None, rules])},
        {"type": "rematch", "after": state.step, "wait": wait},
        {"type": "configure", **seen, "rules": rules, "seats": chance.choice([None, plans])},
        {"type": "configure", **seen, "settings": {**settings, "timer": chance.choice([None, 30])}},
        {"type": "swap", **seen, "seats": [seat, chance.randrange(5)]},
        {"type": "rename", "seat": seat, "name": chance.choice(["", "Kari", "Pip"])},
        {"type": "exempt", "seat": seat, "exempt": chance.random() < 0.5},
        *({"type": kind, "seat": seat} for kind in ("hand_over", "take_back", "leave")),
        *({"type": "admit", "claim": claim.id, "allow": wait} for claim in state.claims),
    ]
    if chance.random() < 0.1:
        commands.append({"type": "abandon", "after": state.step})
    if state.phase == "playing":
        move = {"seat": state.round.turn, "move": str(chance.choice(state.round.legal_moves()))}
        commands += [{"type": "move", "after": state.step, **move}] * 12
    return Command.model_validate(chance.choice(commands)).root


def any_events(state, presence, chance):
    member, duty, roll = chance.choice(MEMBERS), next_duty(state, 1), chance.random()
    if duty and roll < 0.3:
        if isinstance(duty, Deal):
            return [ev.Dealt()]
        return [ev.Moved(seat=duty.seat, move=str(state.round.legal_moves()[0]), by=duty.by)]
    if roll > 0.97:
        return decisions.hint(state, member, chance.randrange(4))
    if state.awaits_look and roll > 0.9:
        return decisions.look(state, member, state.round.turn)
    if roll > 0.95:
        return seats.claim(state, member, chance.randrange(4))
    if roll > 0.85:
        return seats.join(
            state,
            member,
            Join(key=f"{chance.randrange(9):032}", confirms=roll > 0.88, bot=roll < 0.86),
        )
    return decisions.decide(state, member, any_command(state, chance), presence)


def moments(seed, monkeypatch):
    """Each moment of a room that is asked anything, and the same one as its log gives it."""
    chance = random.Random(seed)
    monkeypatch.setattr(fairness, "commit", lambda: ev.Committed(secret=str(chance.random())))
    table = [ev.Occupant(member="host", confirms=True), ev.Occupant()]
    events = [ev.Opened(host="host"), set_table(HouseRules(options={"rounds": 2}), table)]
    state, reread, presence = RoomState(), RoomState(), Presence()
    for _ in range(700):
        stored = [Entry(0, 0, json.loads(event.model_dump_json())) for event in events]
        state, reread = after(state, events, 0), replay(reread, stored)
        if chance.random() < 0.1:
            here = frozenset(chance.sample(MEMBERS, 2))
            presence = Presence(here, host_gone=state.host not in here)
            # A long log is read in another process.
            reread = pickle.loads(pickle.dumps(reread))
        if events:
            yield Moment(state, presence), Moment(reread, presence)
        try:
            events = any_events(state, presence, chance)
        except DominoError as refusal:
            assert refusal.message.render("nb")  # noqa: PT017
            events = []


@pytest.mark.parametrize("seed", range(3))
def test_a_room_shows_the_same_after_any_commands_as_when_it_is_read_from_its_log(
    seed, monkeypatch
):
    chance, shown, phases = random.Random(seed), Presenter(LOG), set()
    for moment, reread in moments(seed, monkeypatch):
        state, asked = moment.state, (chance.choice(MEMBERS), "es", chance.randrange(4))
        text = shown.frame(moment, Reader(*asked), None)
        assert text == Presenter(LOG).frame(reread, Reader(*asked), None)
        assert ServerFrame.model_validate_json(text).model_dump(mode="json") == json.loads(text)
        assert state.phase == "lobby" or not any(seat.is_open for seat in state.seats)
        phases.add(state.phase)
    assert phases == {"lobby", "dealing", "playing", "round_over", "match_over"}


@pytest.mark.parametrize("seed", range(4))
def test_a_brief_client_that_skips_frames_ends_up_with_what_any_other_gets(seed, monkeypatch):
    chance, shown, kinds = random.Random(seed), Presenter(LOG), set()
    readers = [Reader(member, "nb", 0, brief=True) for member in (*MEMBERS, None)]
    known = [None] * len(readers)
    for moment, _ in moments(seed, monkeypatch):
        for number in chance.sample(range(len(readers)), 3):
            frame = json.loads(text := shown.frame(moment, readers[number], 1.5))
            assert ServerFrame.model_validate_json(text).model_dump(mode="json") == frame
            kinds.add(frame["type"])
            known[number] = changed(known[number], frame) if frame["type"] == "change" else frame
            whole = json.loads(shown.frame(moment, Reader(readers[number].member, "nb", 0), 1.5))
            assert known[number] == whole
    assert kinds == {"state", "change"}
