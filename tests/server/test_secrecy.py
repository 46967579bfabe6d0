"""Nothing that a client gets holds a tile that is hidden from it."""

import json
import re

import pytest

from doublenine import Match, Round, records
from tests.generators import GAME_NAMES, positions, random_rules, twin
from tests.server.harness import BOT, FRIEND, HERE, play_match

TILE = re.compile(r"(?<![\d-])(\d{1,2})-(\d{1,2})(?![\d-])")


def tiles_in(text):
    return {frozenset(map(int, halves)) for halves in TILE.findall(text)}


def as_sets(tiles):
    return {frozenset(tile) for tile in tiles}


def leaks(traffic, match, seat):
    """Each text that names a tile which `seat` could not see at the last state before it."""
    round_, found = None, []
    for text in traffic:
        if '"type":"state"' in text:
            room = json.loads(text)["room"]
            shown = room["round"]
            round_ = shown and match.rounds[shown["number"]]
            if shown:
                moves = sum(line["kind"] != "note" for line in shown["log"])
                while len(round_.moves) > moves:
                    round_ = round_.previous
        if round_ and round_.is_over:
            continue
        # Between rounds no tile at all may be named.
        hidden = as_sets(round_.view(seat).unseen if round_ else match.rules.tiles)
        # "No 9-9, no 8-8" names doubles that the lead has shown to be in nobody's hand.
        if tiles_in(re.sub(r"[Nn]o \d+-\d+", "", text)) & hidden:
            found.append(text)
    return found


def recorded_match(site, game, seats, options):
    players = site.table(*seats, game=game, options=options)
    players.append(site.connect(players[0].id))
    moves = iter(range(10**6))

    def ask_around():
        # Every other way to ask, now and then: each answer joins that client's traffic.
        if next(moves) % 12:
            return
        for player in players:
            number = player.room["round"]["number"]
            for path in ("", f"/rounds/{number}", *([] if number else ["/record"])):
                player.traffic.append(player.get(path).text)
            for other in set(range(len(seats))) - {player.you["seat"]}:
                player.traffic.append(player.get(seat=other).text)
                assert player.move("pass", seat=other)
                assert player.ask("look", seat=other)
            if number:
                assert len(records.loads(player.get("/record").content).match.rounds) == number
            if player.token and not player.must_choose:
                assert player.move("draw")

    play_match(players, before_each=ask_around)
    return players, records.loads(players[0].get("/record").content).match


@pytest.mark.parametrize("game", GAME_NAMES)
def test_all_the_traffic_of_a_whole_match_holds_no_hidden_tile(site, game):
    seats = (HERE, BOT, FRIEND, BOT)
    players, match = recorded_match(site, game, seats, {"rounds": 2, "hand_size": 4})
    for player in players:
        assert leaks(player.traffic, match, player.you["seat"]) == []
    # The same search does find a hand that is sent to the wrong seat.
    assert leaks(players[0].traffic, match, seat=2)
    secret = players[0].room["round"]["result"]["proof"]["secret"]
    for player in players:
        first = next(text for text in player.traffic if secret in text)
        assert json.loads(first)["room"]["phase"] == "match_over"


def everything_seen(site, round_, seat):
    """What a seat and a watcher get from joining, playing, undoing, rejoining and downloading."""
    match = Match(round_.rules, tuple("ABCDEFGHIJK"[: round_.rules.players]), (round_,))
    bots = [None if other == seat else "heaviest" for other in range(round_.rules.players)]
    player = site.upload(records.dumps(match, bots))
    player.do("configure", settings={"pace": "slow"})
    watcher = site.connect(player.id)
    player.until(lambda p: p.room["watchers"])
    seen = [player.state, watcher.state, player.get().json()]
    seen += [player.get(path).json() for path in ("/record", "/rounds/0")]
    for tile in round_.rules.tiles[::4]:
        player.move(f"{tile}@18-17")
        seen.append(player.problem)
    player.ask("undo", after=player.step)
    seen += [player.problem, site.connect(player.id, player.token).state]
    return json.dumps(seen).replace(player.id, "ID").replace(player.room["code"], "CODE")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_two_deals_that_differ_only_in_hidden_tiles_give_the_same_data(site, game):
    for seed in range(50):
        played = list(positions(Round.deal(random_rules(seed, game), seed), seed))
        round_ = played[len(played) // 2]
        if len(round_.legal_moves()) > 1 and (other := twin(round_, round_.turn, seed)):
            break
    assert other.hands != round_.hands
    assert everything_seen(site, round_, round_.turn) == everything_seen(site, other, round_.turn)
