import pytest

from doublenine import DominoError, IllegalMove, InvalidDeal, Position, Round, Rules, Tile, records
from doublenine.messages import LANGUAGES
from tests.rules.tables import legal, table

CUBAN = Rules.preset("cuban")
HAND = "9-4 8-2 7-7 5-1 5-0 4-4 3-2 2-1 1-0"
ASKED = f"cuban; table 6-6 6-9 6-3; hands {HAND}, ?10, ?9, ?9; lacks 1:6; turn 0"
SMALL = "draw hand_size=3; table 9-9 9-4; hands 4-1 2-0, 9-1 3-3"


def test_a_line_gives_one_seats_position_and_its_view():
    position = Position.from_line(CUBAN, HAND, "3-6 6-6 6-9", [10, 9, 9], {1: [6]})
    assert str(position) == ASKED
    assert eval(repr(position)) == position
    view = position.view()
    assert (view.seat, view.ends, view.counts, view.boneyard_size) == (0, (3, 9), (9, 10, 9, 9), 15)
    assert (legal(view), view.history, view.passed_on(1)) == (["3-2", "9-4"], (), [6])
    assert (position.text(), position.svg()) == (
        position.view(None).text(),
        position.view(None).svg(),
    )


@pytest.mark.parametrize(
    "typed",
    [
        ASKED.upper(),
        ASKED.replace("; ", "\n") + "\n",
        ASKED.replace("table 6-6 6-9 6-3", "line: [3|6][6|6][6|9]"),
        ASKED.replace("table 6-6 6-9 6-3", "line = 63, 66, 96"),
        ASKED.replace("?10", "? ? ? ? ? ? ? ? ? ?").replace("?9", "9?"),
        ASKED.replace("1:6", "1: 6, 6-5").replace("; turn 0", ";;"),
        ASKED.replace("cuban", "Cubano target = 100"),
    ],
)
def test_a_position_may_be_typed_in_other_ways(typed):
    assert str(Position.parse(typed)) == ASKED


def test_the_rules_come_from_the_text_or_from_beside_it():
    bare = ASKED.removeprefix("cuban; ")
    assert Position.parse(bare, CUBAN) == Position.parse(bare, "cuban") == Position.parse(ASKED)
    assert Position.parse(ASKED, pass_bonus="25").rules.pass_bonus == 25
    for rules in ("latin", Rules.preset("latin")):
        with pytest.raises(InvalidDeal, match="is for cuban, not latin"):
            Position.parse(ASKED, rules)
    with pytest.raises(InvalidDeal, match="is for target=50, not target=100"):
        Position.parse(ASKED.replace("cuban", "cuban target=50"), CUBAN)


@pytest.mark.parametrize(
    ("game", "line", "ends"),
    [
        ("block", "3-6 6-6 6-9", (3, 9)),
        ("block", "3-3 3-6 6-6", (3, 3, 6)),
        ("fives", "3-6 6-6 6-9", (3, 6, 6, 9)),
        ("matador", "5-5 3-2 8-4", (4, 5)),
        ("matador", "4-8 2-3 5-5", (4, 5)),
    ],
)
def test_a_line_has_the_ends_that_its_game_gives_it(game, line, ends):
    rules = Rules.preset(game, hand_size=3)
    assert Position.from_line(rules, "1-0", line, [2]).ends == ends


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("8-2", "6-9", "9-6 is in the position twice"),
        ("8-2", "12-2", "12-2 is not in the set"),
        ("table 6-6 6-9 6-3", "line 3-6 6-6 5-9", "halves do not match: 6-6 and 5-9 cannot"),
        ("table 6-6 6-9 6-3", "line 3-8 6-6 6-9", "halves do not match: 3-8 and 6-6 cannot"),
        ("6-3", "8-3", "on the table, 8-3 does not fit: the open ends are 6 and 9"),
        ("6-3", "pass", "'pass' is not a tile"),
        ("?10", "?9", "3 on the table and 36 in the hands make 39, but 40 tiles were dealt"),
        ("?10, ?9", "?11, ?8", "seat 1 was dealt 10 tiles, and cannot have 11"),
        ("?10, ", "", "partners need four players, not 3"),
        ("?10", "9-9 ?9", "must be all tiles, or only a count"),
        ("1:6", "1:0,1,2,3,4,5,6", "seat 1 holds 10 tiles, but lacks all the unseen ones except 5"),
        ("1:6", "1:0,1,2,3 2:0,1,2,3", "no deal fits the lacks"),
        ("1:6", "0:9", "seat 0 is said to lack 9-4, but holds it"),
        ("1:6", "4:6", "there is no seat 4"),
        ("1:6", "1:10", "a number from 0 to 9 or a tile of the set, not '10'"),
        ("1:6", "6", "a seat, a colon and numbers"),
        ("turn 0", "turn 4", "there is no seat 4"),
        ("turn 0", "turn Ana", "turn takes whole numbers, not 'ana'"),
        ("turn 0", "trun 0", "no 'trun'; did you mean turn?"),
        ("turn 0", "turn 0; turn 1", "'turn' twice"),
        ("turn 0", "drew", "drew cannot have that value"),
        ("turn 0", "totals 5 0 0 0", "partners have the same total"),
        ("turn 0", "boneyard 9-9", "only if every hand is"),
        ("turn 0", "turn " + "0" * 20_000, "at most 20000 characters"),
        (ASKED, "", "has no hands"),
        (ASKED, "hand_size=1; hands 5-5, 9-9", "seat 0 cannot be the one to lead"),
        (ASKED, "mexican-train hand_size=2; line 9-1; hands 5-5, ?2", "is no single line"),
        (ASKED, "mexican-train hand_size=2; table 9-9; hands 5-5, ?2", "lies in the centre"),
        (ASKED, "chicken-foot hand_size=2; table 8-8; hands 5-5, ?2", "round 1 opens with 9-9"),
        (ASKED, "chicken-foot hand_size=2; line 9-9 9-1 1-2; hands 5-5, ?2", "9-9 must get its"),
        (ASKED, "draw; table 9-9; hands 5-5, ?60", "at most 55 tiles"),
    ],
)
def test_an_impossible_position_names_the_cause(old, new, why):
    with pytest.raises(DominoError) as caught:
        Position.parse(ASKED.replace(old, new))
    assert why in str(caught.value)
    assert all(caught.value.message.render(language) for language in LANGUAGES)


def test_hidden_seats_move_too_and_their_passes_are_remembered():
    position = Position.parse(ASKED).play("9-4").play("pass").play("4-8")
    assert (position.turn, position.ends, position.counts) == (3, (3, 8), (8, 10, 8, 9))
    assert "lacks 1:3,4,6;" in str(position)
    with pytest.raises(IllegalMove, match="seat 3 cannot play 8-2"):
        position.play("8-2")
    with pytest.raises(InvalidDeal, match="seat 3 is hidden"):
        position.view(3)
    with pytest.raises(InvalidDeal, match="seat 1 is hidden"):
        position.round()


def test_ones_own_draw_from_a_hidden_boneyard_must_be_named():
    position = Position.parse("draw hand_size=2; table 9-9 9-4; hands 2-0, ?1")
    with pytest.raises(IllegalMove, match="say which tile was drawn"):
        position.play("draw")
    with pytest.raises(IllegalMove, match="9-4 cannot be in the boneyard"):
        position.play("draw", "9-4")
    assert legal(position.play("draw", Tile(4, 3))) == ["4-3"]


def test_a_seat_that_drew_until_a_tile_fitted_still_lacks_the_ends():
    round_ = table("draw", ["9-9 9-4", "1-0 2-0"], "9-9 draw draw 9-1", "3-0 9-1")
    assert "lacks 1:9;" in str(Position.of(round_.view(0)))
    assert "lacks" not in str(Position.of(round_.previous.view(0)))


def test_the_lead_shows_what_nobody_was_dealt():
    round_ = table("block", ["7-7 7-4", "7-0 2-0"], "7-7")
    assert Position.of(round_.view(1)).lacks == ((Tile(9, 9), Tile(8, 8)), ())


def test_a_fresh_deal_is_the_round_that_was_dealt():
    dealt = Round.deal(Rules.preset("draw"), 1)
    assert Position.parse(str(Position.of(dealt))).round() == dealt


def test_a_record_starts_from_a_position():
    record = records.loads(f'[[round]]\nposition = "{SMALL}"\nmoves = "4-1 9-1"')
    assert (record.match.rules.game, record.match.round.ends) == ("draw", (1, 1))
    assert 'position = "table 9-9 9-4; hands 4-1 2-0, 9-1 3-3; turn 0"' in records.dumps(
        record.match
    )
    with pytest.raises(records.RecordError, match="round 1: 9-9 is in the position twice"):
        records.loads(f'[[round]]\nposition = "{SMALL.replace("3-3", "9-9")}"')


def test_a_record_of_one_seats_position_gives_its_view():
    text = f'players = "A, B, C, D"\n[[round]]\nposition = "{ASKED}"\nmoves = "9-4 C: 4-8 pass"'
    view, _ = records.loads_view(text)
    assert (view.seat, view.ends, view.passed_on(1), view.passed_on(3)) == (
        0,
        (3, 8),
        [3, 4, 6],
        [3, 8],
    )
    with pytest.raises(records.RecordError, match="only for a hint"):
        records.loads(text)
