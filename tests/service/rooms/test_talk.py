"""Table talk."""

import json

from tests.server.harness import (
    BOT,
    FRIEND,
    HERE,
    Running,
    deal,
    eventually,
    play_match,
    play_round,
)


def listening(players):
    for player in players:
        player.do("hello", token=player.token, talk=True)
    return players


def heard(player):
    player.do("ping")
    frames = map(json.loads, player.traffic)
    return [(frame["seat"], frame["phrase"]) for frame in frames if frame["type"] == "said"]


def test_a_phrase_reaches_those_who_listen_and_changes_nothing(site):
    kari, ola = site.table(HERE, FRIEND, options={"hand_size": 27})
    (watcher,) = listening([site.connect(kari.id)])
    step = listening([kari])[0].step
    ola.do("say", seat=1, phrase="luck")
    assert (heard(kari), heard(watcher), heard(ola)) == ([(1, "luck")], [(1, "luck")], [])
    assert kari.step == step


def test_there_is_no_free_text_no_speaking_for_others_and_no_flood(site):
    kari, _ = site.table(HERE, FRIEND)
    assert kari.ask("say", seat=0, phrase="I have the 9-9") == "server.malformed"
    assert kari.ask("say", seat=1, phrase="ouch") == "server.not_your_seat"
    assert site.connect(kari.id).ask("say", seat=0, phrase="ouch") == "server.not_your_seat"
    refusals = [kari.ask("say", seat=0, phrase="hurry") for _ in range(30)]
    assert refusals[:4] == [None] * 4
    assert "rooms.talks_too_much" in refusals


def test_during_a_round_a_phrase_reaches_neither_the_partner_nor_a_watcher(site):
    players = site.table(HERE, FRIEND, FRIEND, FRIEND, game="cuban", options={"target": 1000})
    everyone = listening([*players, site.connect(players[0].id)])
    players[0].do("say", seat=0, phrase="ouch")
    assert [len(heard(each)) for each in everyone] == [1, 1, 0, 1, 0]
    play_round(players)
    players[0].do("say", seat=0, phrase="nice")
    assert all(heard(each)[-1] == (0, "nice") for each in everyone)


def test_a_bot_wishes_luck_and_thanks_for_the_game(site):
    kari = site.connect(**site.create(HERE, FRIEND, BOT, options={"rounds": 1}), talk=True)
    kari.do("hand_over", seat=1, bot="heaviest")
    deal([kari])
    play_match([kari])
    assert heard(kari) == [(1, "luck"), (1, "good_game")]


def test_a_phrase_crosses_to_another_process(postgres):
    database = postgres.new_database()
    with Running(database) as first, Running(database) as second:
        kari = first.connect(**first.create(HERE, FRIEND, FRIEND))
        ola = second.connect(**second.join(kari.id), talk=True)
        ola.until(lambda p: p.room["seats"][0]["present"])
        kari.do("say", seat=0, phrase="hello")
        assert eventually(lambda: heard(ola)) == [(0, "hello")]
