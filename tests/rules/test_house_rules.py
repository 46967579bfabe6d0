"""Each house rule, at a table small enough to check by eye."""

from dataclasses import replace

import pytest

from doublenine import Move, Round, Rules, Tile
from doublenine.messages import LANGUAGES
from doublenine.rules.facts import FACTS, MissingFact, Tally
from doublenine.rules.games import GAMES
from doublenine.rules.games.named import NAMED
from doublenine.rules.options import OPTIONS, Option
from doublenine.rules.policies.bonuses import BONUSES
from doublenine.rules.text import narration
from tests.generators import played, random_match, random_rules, values_of
from tests.rules.tables import legal, refusal, scored, table

NAMES = ("Ana", "Luis", "Eva", "Raúl")
# Luis has no 9, and only Ana has an 8.
HANDS = ["9-9 9-8 8-1", "1-0 2-0 3-0", "9-4 5-5 6-6", "4-3 7-7 5-0"]
LONELY = ["9-8 8-1 9-9", "1-0 2-0 3-0", "4-4 5-5 6-6", "4-3 7-7 5-0"]


def said(round_):
    return [str(line) for line in narration.events(round_.view(None), NAMES)]


def ended(round_):
    return ". ".join(map(str, narration.ending(round_, NAMES)))


def test_a_double_that_the_next_seat_must_pass_on_scores_the_opening_bonus():
    round_ = table("cuban", HANDS, "9-9 pass", opening_bonus=20, opening_bonus_mixed=50)
    assert round_.totals == round_.view(1).scored == (20, 0, 20, 0)
    assert round_.previous.totals == (0, 0, 0, 0)
    assert said(round_)[-1] == "Luis passed on 9: Ana scores 20 for the opening"
    assert [(event.points, event.bonuses) for event in round_.view(0).history] == [
        (0, ()),
        (0, ((0, "opening_bonus", 20),)),
    ]


def test_another_lead_scores_the_mixed_bonus_and_an_answered_one_nothing():
    options = {"opening_bonus": 20, "opening_bonus_mixed": 50}
    assert table("cuban", HANDS, "9-8 pass", **options).totals[0] == 50
    assert table("cuban", HANDS, "8-1 1-0 pass", **options).totals == (0, 0, 0, 0)
    assert table("cuban", HANDS, "9-8 pass", opening_bonus=20).totals == (0, 0, 0, 0)


def test_the_opening_bonus_follows_a_lead_that_was_handed_over_or_that_blocks():
    blocked = table("cuban", HANDS, "partner 6-6", opening_bonus=20)
    assert (blocked.result.ending, blocked.result.points) == ("blocked", (20, 67, 20, 67))
    assert ended(blocked).endswith("Scored during play: Ana and Eva 20")


def test_playing_again_after_three_passes_scores_the_pass_bonus():
    round_ = table("cuban", LONELY, "9-8 pass pass pass 9-9", pass_bonus=25)
    assert (scored(round_), round_.totals) == ([0, 25], (25, 0, 25, 0))
    assert said(round_)[-1] == "Ana played 9-9 after all the others passed: Ana scores 25"
    assert played(round_, "pass pass pass 8-1").result.points[0] == 50 + 6 + 26
    assert table("cuban", HANDS, "9-8 pass 9-4", pass_bonus=25).totals == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("total", "can_win", "ending", "after"),
    [(80, True, "target", 100), (80, False, None, 80), (79, False, None, 99)],
)
def test_a_bonus_that_reaches_the_target_wins_or_does_not_fit(total, can_win, ending, after):
    place = {"totals": (total, 0, total, 0)}
    round_ = table("cuban", HANDS, "9-9 pass", "", place, opening_bonus=20, bonus_can_win=can_win)
    assert (round_.result.ending, round_.totals[0]) == (ending, after)
    assert round_.result.winners == ((0, 2) if ending else ())


def test_a_capicu_may_double_the_pips_but_not_the_bonuses():
    rules = Rules.preset("latin", capicu_doubles=True, capicu=25, round_bonuses="100")
    tally = Tally((0, 10, 3, 4), 0)
    assert rules.score(tally).points[0] == 14 + 100
    assert rules.score(tally.knowing(capicu=True)).points[0] == 2 * 14 + 25 + 100
    hands = ["9-8 7-9", "8-7 1-0", "2-0 3-0", "4-0 5-0"]
    assert table("cuban", hands, "9-8 8-7 pass pass 7-9", capicu_doubles=True).totals[0] == 20


@pytest.mark.parametrize(
    "typed", ["100 75 50 25", "100-75-50-25", " 100, 75 – 50,25", [100, 75, 50, 25]]
)
def test_round_bonuses_go_by_the_rounds_number(typed):
    rules = Rules.preset("latin", round_bonuses=typed)
    assert rules.round_bonuses == "100-75-50-25"
    won = [rules.score(Tally((0, 1, 0, 0), 0, number=number)).points[0] for number in range(5)]
    assert won == [101, 76, 51, 26, 1]
    assert rules.score(Tally((1, 1, 1, 1))).points == (0, 0, 0, 0)


def test_the_blocker_is_compared_with_the_next_seat_alone():
    rules, tally = Rules.preset("latin", blocked="blocker"), Tally((9, 12, 30, 2))
    assert [rules.score(tally.knowing(blocker=seat)).winners[0] for seat in range(4)] == [
        0,
        1,
        1,
        1,
    ]
    with pytest.raises(MissingFact) as caught:
        rules.score(tally)
    assert str(caught.value.fact.question) == "Who laid the last tile?"
    round_ = table("cuban", HANDS, "partner 6-6", blocked="blocker")
    assert "Eva blocked with 23 pips against Raúl's 26, so the round goes to Ana and Eva" in ended(
        round_
    )


@pytest.mark.parametrize("blocked", ["blocker", "lightest-hand", "lightest-side"])
def test_a_tie_may_go_to_the_side_that_laid_the_last_tile(blocked):
    rules, tally = Rules.preset("latin", blocked=blocked, tie="blocker"), Tally((9, 9, 9, 9))
    assert [rules.score(tally.knowing(blocker=seat)).winners for seat in (0, 3)] == [(0, 2), (1, 3)]
    assert replace(rules, tie="nobody").score(tally.knowing(blocker=0)).winners == ()


@pytest.mark.parametrize("game", ["mexican-train", "chicken-foot"])
def test_a_penalty_game_ends_at_its_target_or_its_last_double_and_the_lowest_wins(game):
    match = random_match(Rules.preset(game, target=30), 1)
    assert max(match.rounds[-1].dealt.totals) < 30 <= max(match.totals)
    assert match.totals[match.winners[0]] == min(match.totals)
    assert len(random_match(Rules.preset(game, target=9999), 1).rounds) == 10


@pytest.mark.parametrize(
    ("rounds", "doubles"), [(8, "65432101"), (13, "6543210123456"), (14, "65432100123456")]
)
def test_the_doubles_climb_again(rounds, doubles):
    rules = Rules.preset("mexican-train", set=6, hand_size=3, rounds=rounds)
    assert "".join(str(r.dealt.centre.high) for r in random_match(rules, 1).rounds) == doubles


def test_going_out_may_take_points_off():
    round_ = table("mexican-train", ["9-1", "5-5"], "9-1@0", out_bonus=10)
    assert round_.result[1:] == ((0,), (0, 10), (-10, 10))
    assert ended(round_).endswith("Going out takes 10 off Ana's total")


def test_the_highest_double_held_may_lead_for_a_missing_one():
    def lead(*hands):
        round_ = table("chicken-foot", hands, place={"number": 2}, no_double="next")
        return said(round_.play(*round_.legal_moves()))

    assert lead("9-9 1-0", "7-7 2-0") == ["Luis leads 7-7"]
    assert lead("3-3 1-0", "8-8 2-0") == ["No 7-7: Luis leads 8-8"]
    rules = Rules.preset("chicken-foot", hand_size=1, no_double="next")
    for seed in range(20):
        assert Round.deal(rules, seed).legal_moves()[0].tile.is_double


def test_twelve_may_play_mexican_train_and_name_every_train():
    rules = Rules.preset("mexican-train", players=12, hand_size=4)
    assert Move.parse("9-4@11").train == 11
    assert any(move.train == 11 for r in random_match(rules, 1).rounds for move in r.moves)


def test_where_there_is_no_such_train_its_number_is_a_tile():
    round_ = table("block", ["1-1 1-0 5-5", "1-2 0-3 4-4"], "1-0", first_lead="lot")
    assert str(round_.play("1-2@10").moves[-1]) == "1-2@0-1"


def test_a_seat_whose_only_fitting_tiles_are_matadors_may_draw_instead():
    def offered(hand, **options):
        return legal(table("matador", ["9-9 9-4", hand], "9-9", **options))

    assert offered("7-3 5-4") == ["3-7", "7-3"]
    assert offered("7-3 5-4", keep_matadors=True) == ["3-7", "7-3", "draw"]
    assert "draw" not in offered("7-3 1-4", keep_matadors=True)
    assert offered("7-3 5-4", keep_matadors=True, reserve=51) == ["3-7", "7-3"]
    drew = table("matador", ["9-9 9-4", "7-3 5-4"], "9-9 draw", keep_matadors=True).view(0)
    lacked = drew.history[-1].lacked
    assert (bool(lacked & Tile(4, 1).bit), lacked & Tile(7, 3).bit) == (True, 0)


@pytest.mark.parametrize(
    ("hands", "moves", "why"),
    [
        (["1-1 9-9", "5-1 9-2"], "1-1", "the open ends are 1 and 1, so a 9 is needed"),
        (["2-1 9-9", "5-1 9-2"], "2-1", "the open ends are 1 and 2, so an 8 or a 9 is needed"),
        (["0-0 9-9", "5-1 9-1"], "0-0", "the open ends are 0 and 0, so a matador is needed"),
    ],
)
def test_matadors_refusal_says_what_is_needed(hands, moves, why):
    round_ = table("matador", hands, moves, first_lead="lot")
    assert refusal(round_, "5-1") == f"5-1 does not fit: {why}"


def test_the_words_of_a_result_account_for_its_figures():
    tied = table("fives", ["5-5 1-0 3-0", "2-0 1-1 0-0"], "5-5", stuck="pass")
    assert tied.result.points == (10, 0)
    assert ended(tied).endswith("so the hands add no points. Scored during play: Ana 10")
    costly = narration.scored(Rules.preset("chicken-foot"), Tally((0, 4), double_blank=0), NAMES)
    assert str(costly[0]) == "Luis has the hand that costs least"


def test_the_named_sets_are_the_published_ones():
    made = {name: Rules.preset(n.game, **n.options) for name, n in NAMED.items()}
    assert made["cuban-with-bonuses"].changes == {"opening_bonus": 20, "capicu_doubles": True}
    dominican, boricua = made["dominican"], made["puerto-rican-500"]
    assert [dominican.bonus_points(bonus.name, 0) for bonus in dominican.bonuses] == [25, 50, 25]
    assert [fact.name for fact in dominican.facts] == ["capicu", "blocker"]
    assert boricua.score(Tally((0, 5, 3, 2), 0, bonuses=("chuchazo",), number=1)).points[0] == 185


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_declaration_has_its_words(language):
    words = [w for fact in FACTS.values() for w in (fact.label, fact.question, fact.column)]
    words += [bonus.label for bonus in BONUSES]
    words += [w for named in NAMED.values() for w in (named.title, named.summary)]
    words += [narration.goal(random_rules(seed)) for seed in range(100)]
    for game in GAMES.values():
        for name, choices in game.choices.items():
            words += [OPTIONS[name].describe(word) for word in choices if isinstance(word, str)]
    assert all(message.render(language) for message in words)


def test_the_generator_gives_every_option_every_value_that_it_declares():
    made = [random_rules(seed) for seed in range(1500)]
    for name, option in OPTIONS.items():
        assert {getattr(rules, name) for rules in made} >= {*option.choices, *option.examples}
        assert len({rules.options[name] for rules in made if name in rules.options}) > 1


def test_the_generator_refuses_an_option_that_it_cannot_vary():
    with pytest.raises(AssertionError, match="tip cannot be varied"):
        values_of(Option("tip", 0, most=10), GAMES["block"])
