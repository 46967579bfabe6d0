"""The device gives what the server gives."""

import json
import time
from functools import partial

import pytest

from doublenine import Round, Rules, bots
from doublenine.analysis.hints import hint
from doublenine.rules.games import GAMES
from harness.phone import Device
from harness.table_page import advance, new_room

NAMES = ("North", "East", "South", "West")


def transcript(home, game):
    """The states of a round between people, and all that can then be asked about it."""
    players = Rules.preset(game).players
    seats = [{"kind": "here", "name": f"P{seat}"} for seat in range(players)]
    plan = {"rules": {"game": game}, "seats": seats, "settings": {"pace": "instant"}, "seed": 7}
    ticket = home.call("/rooms", plan)
    path, token = f"/rooms/{ticket['room']}", ticket["token"]
    said, room = [], home.call(path)["room"]
    code = room["code"]
    while room["phase"] == "playing":
        seat = room["round"]["turn"]
        state = home.call(f"{path}?seat={seat}", token=token)
        room, legal = state["room"], state["you"]["legal"]
        # The room passes for a player by itself.
        if not legal or (len(legal) == 1 and legal[0]["kind"] in ("pass", "done")):
            time.sleep(0.01)
            continue
        said.append(state)
        move = {"type": "move", "seat": seat, "move": legal[-1]["move"], "after": room["step"]}
        room = home.call(f"{path}/commands", move, token)["room"]
    said += [home.call(path), home.call(f"{path}/rounds/0"), home.call(f"/lessons/{game}")]
    return json.loads(json.dumps(said).replace(ticket["room"], "").replace(code, ""))


def test_the_same_commands_give_the_same_states_in_every_game(phone, server):
    device = Device(phone.open())
    for game in GAMES:
        theirs = transcript(server, game)
        assert len(theirs) > 6
        assert transcript(device, game) == theirs, game
    assert device.call("/catalogue") == server.call("/catalogue")
    refused = device.ask("/rooms", {"rules": {"game": "chess"}})
    assert (refused["status"], json.loads(refused["body"])["code"]) == (422, "rules.unknown_game")


def choice_in(game):
    round_, greedy = Round.deal(Rules.preset(game), seed=2), bots.make("greedy")
    while len(round_.history) < 4 or len(round_.legal_moves()) < 2:
        round_ = round_.play(greedy.choose(round_.view(round_.turn)))
    return round_.view(round_.turn)


@pytest.mark.timeout(900)
def test_the_expert_and_the_coach_are_the_native_ones(phone):
    page = phone.open()
    device = Device(page)
    ticket = new_room(device, seed=4, bot="expert", hand_size=5)
    device.sit_down(ticket)
    for game in GAMES:
        view = choice_in(game)
        expert = bots.make("expert", seed=5, effort=0.02)
        assert device.think(expert.choose, view)[0] == expert.choose(view), game
        advise = partial(hint, view, NAMES[: view.rules.players], effort=0.02)
        there, here = device.think(advise)[0].moves, advise().moves
        assert [(a.move, a.verdict, a.reason) for a in there] == [
            (a.move, a.verdict, a.reason) for a in here
        ], game
        assert [a.points for a in there] == pytest.approx([a.points for a in here], abs=1e-9), game

    path, token = f"/rooms/{ticket['room']}", ticket["token"]
    advance(device, ticket, lambda state: True)
    assert device.call(f"{path}/hint", {"seat": 0}, token)["moves"]
    assert device.call(f"{path}/tracker?seat=0", token=token)
    advance(device, ticket, lambda state: False)
    while not device.call(f"{path}/review/0")["review"]:
        pass
