from doublenine import Rules
from doublenine.service.present.catalogue import catalogue

GAMES = {game.id: game for game in catalogue("nb").games}


def test_the_named_sets_are_offered_in_the_readers_language_and_work():
    named = [house.rules for house in catalogue("nb").house_rules]
    assert [house.name for house in named][1:] == ["Dominikansk", "Puertoricansk 500"]
    assert [Rules.preset(house.game, **house.options).target for house in named] == [100, 200, 500]


def test_a_games_own_question_is_asked_in_the_open():
    assert GAMES["matador"].asked_first == ["keep_matadors", "target"]
    assert GAMES["block"].asked_first == ["doubles", "target"]


def test_mexican_train_seats_more_with_a_hand_size():
    train = GAMES["mexican-train"]
    assert (max(train.players), train.most_players) == (8, 12)
