"""Scoring on paper. The arithmetic here is done by hand."""

import pytest

from doublenine.rules.games import GAMES
from doublenine.sheet import (
    NOBODY,
    Doubtful,
    Entry,
    Hand,
    Sheet,
    SheetError,
    Undecided,
    read_csv,
    summaries,
    write_csv,
)
from doublenine.sheet.doubts import bonuses_of
from doublenine.sheet.history import careers
from tests.generators import random_match, random_rules

TWO = ("Kari", "Ola")
THREE = (*TWO, "Per")
FOUR = (*THREE, "Åse")


def written(players, *entries, game="block", **options):
    sheet = Sheet.new(players, game, **options)
    for entry in entries:
        sheet = sheet.add(entry if isinstance(entry, Entry) else Entry.left(*entry))
    return sheet


def told(sheet):
    return [str(line) for line in summaries.account(sheet, sheet.rounds[-1])]


@pytest.mark.parametrize(
    ("text", "pips"),
    [
        ("22", 22),
        (" 12 + 7+3", 22),
        ("=12+7+3", 22),
        ("9-8 3–2", 22),
        ("[9|8]+5", 22),
        ("22,0", 22),
    ],
)
def test_a_hand_is_a_number_a_sum_or_tiles(text, pips):
    assert Hand.parse(text).pips == pips


@pytest.mark.parametrize("text", ["", "-5", "12,5", "1.000", "12++3", "12 7", "x", "9" * 5000])
def test_what_is_no_hand_is_refused(text):
    with pytest.raises(SheetError, match="not a number of pips"):
        Hand.parse(text)


def test_the_lightest_hand_wins_the_others_pips_less_its_own():
    sheet = written(THREE, (0, 14, 22), (12, 12, 30), (5, "12+7", "9-3"))
    assert [r.points for r in sheet.rounds] == [(36, 0, 0), (0, 0, 0), (26, 0, 0)]
    assert [r.ending for r in sheet.rounds] == ["out", "blocked", "blocked"]
    assert told(sheet) == ["Kari has the lightest hand", "Kari scores 19 + 12 - 5 = 26"]


def test_later_totals_follow_a_correction_and_a_deletion():
    sheet = written(TWO, (0, 20), (30, 0), (0, 5))
    assert [r.totals for r in sheet.correct(0, Entry.left(9, 2)).rounds] == [
        (0, 7),
        (0, 37),
        (5, 37),
    ]
    assert sheet.delete(1).totals == (25, 0)


def test_a_correction_that_ends_the_match_early_keeps_the_later_rounds_uncounted():
    sheet = written(TWO, (0, 20), (30, 0))
    early = sheet.correct(0, Entry.left(0, 100))
    assert (early.totals, early.winners) == ((100, 0), (0,))
    assert "the round after it is not counted" in str(summaries.uncounted(early))
    assert early.correct(0, Entry.left(0, 20)) == sheet
    with pytest.raises(SheetError, match="match is over"):
        early.add(Entry.left(0, 1))


def test_two_zeros_ask_who_went_out_only_where_that_matters():
    with pytest.raises(Undecided) as asked:
        written(THREE, (0, 0, 9))
    assert (asked.value.field, asked.value.choices) == ("out", (0, 1))
    assert written(THREE, Entry.left(0, 0, 9, out=1)).totals == (0, 9, 0)
    assert written(THREE, ("0-0", 0, 9)).totals == (0, 9, 0)
    assert written(THREE, (0, 0, 9), game="mexican-train").totals == (0, 0, 9)
    partners = written(FOUR, (0, 9, 0, 8), game="cuban")
    assert told(partners) == ["Kari or Per went out", "Kari and Per score 17"]


def test_a_tie_break_is_asked_for_unless_the_tiles_show_it():
    with pytest.raises(Undecided, match="lightest tile") as asked:
        written(THREE, (12, 12, 30), tie="lightest-tile")
    assert asked.value.choices == (0, 1, NOBODY)
    assert written(THREE, ("6-6", "9-2 1-0", "9-9"), tie="lightest-tile").totals == (0, 18, 0)
    assert written(THREE, Entry.left(12, 12, 30, winner=1), tie="leader").totals == (0, 30, 0)
    assert written(THREE, Entry.left(12, 12, 30, winner=NOBODY), tie="leader").totals == (0, 0, 0)
    with pytest.raises(SheetError, match="another winner"):
        written(THREE, Entry.left(12, 12, 30, winner=2), tie="leader")


def test_a_level_round_of_mexican_train_still_has_its_account():
    sheet = written(TWO, (7, 7), game="mexican-train")
    assert told(sheet) == ["Everyone scores the pips left in their own hand"]


def test_a_club_writes_one_number_for_the_winning_pair():
    entry = Entry(winner=1, number=35, bonuses=("capicu",))
    sheet = written(("Us", "Them"), entry, Entry(winner=NOBODY), game="cuban", capicu=25)
    assert sheet.totals == (0, 60)
    assert written(FOUR, Entry(winner=2, number=35), game="latin").totals == (35, 0, 35, 0)
    assert written(TWO, Entry(winner=0, number=23), game="fives").totals == (25, 0)
    assert written(TWO, Entry(winner=1), game="bergen").totals == (0, 2)
    with pytest.raises(SheetError, match="every hand is needed"):
        written(TWO, Entry(winner=0, number=9), game="mexican-train")


def test_totals_by_pair_do_not_say_who_won():
    with pytest.raises(Undecided, match="which pair"):
        written(TWO, (12, 35), game="cuban")
    assert written(TWO, Entry.left(12, 35, out=1), game="cuban").totals == (0, 12)
    assert written(TWO, Entry.left(12, 35, winner=0), game="cuban").totals == (35, 0)


def test_points_in_play_count_at_once_and_can_end_the_match():
    sheet = Sheet.new(TWO, "fives", target=50).score(0, 10).score(1, 5).score(0, 15)
    assert (sheet.totals, sheet.current) == ((25, 5), 0)
    sheet = sheet.add(Entry.left(0, 13))
    assert told(sheet)[0] == "During play: Kari 10 + 15 = 25, Ola 5"
    sheet = sheet.score(0, 10)
    assert (sheet.totals, sheet.winners, sheet.rounds[-1].ending) == ((50, 5), (0,), "target")


@pytest.mark.parametrize(
    ("game", "entry", "doubt"),
    [
        ("block", Entry.left("9-8", "8-9", 3), "Kari and Ola both hold 9-8"),
        ("block", Entry.left("9-8 9-8", 0, 3), "Kari holds 9-8 twice"),
        ("block", Entry.left(83, 0, 3), "Kari has 83 pips, but cannot hold more than 82"),
        ("block", Entry.left(82, 0, 82), "164 pips are more than"),
        ("block", Entry.left("1-0 2-0 3-0 4-0 5-0 6-0", 0, 3), "6 tiles"),
        ("block", Entry.left("12-3", 0, 3), "12-3 is not in the set"),
        ("block", Entry.left(0, 0, 0, out=0), "only one player can go out"),
        ("block", Entry(winner=0, number=153), "which is 152"),
        ("mexican-train", Entry.left("9-9", 0, 3), "9-9 opened this round"),
        ("fives", Entry(in_play=((0, 7),)), "7 is not a score"),
    ],
)
def test_an_impossible_entry_is_questioned_and_taken_only_if_sure(game, entry, doubt):
    with pytest.raises(Doubtful, match=doubt):
        written(THREE, entry, game=game)
    assert written(THREE, Entry(**vars(entry) | {"sure": True}), game=game).rounds


@pytest.mark.parametrize(
    ("sheet", "start"),
    [
        (written(TWO, (0, 9)), "The highest double leads"),
        (written(TWO, game="fives"), "Draw lots for who starts"),
        (written(FOUR, (9, 9, 0, 9), game="cuban"), "The lead goes to Per"),
        (written(FOUR, (9, 9, 0, 9), (5, 5, 8, 8), game="cuban"), "The lead goes to Åse"),
        (written(FOUR, Entry(winner=1, number=9), game="latin"), "The lead goes to Ola or Åse"),
        (written(TWO, (0, 9), (0, 9), game="mexican-train"), "Put 7-7 in the centre. The player"),
        (written(TWO, (0, 9), game="chicken-foot"), "Whoever has 8-8 leads it"),
        (written(FOUR, (0, 9, 9, 9), game="cyprus"), "Whoever has 9-9 leads it"),
        (written(TWO, *[(0, 9)] * 10, game="chicken-foot"), "Kari wins the match"),
    ],
)
def test_the_sheet_says_how_the_next_round_starts(sheet, start):
    assert str(summaries.outlook(sheet)).startswith(start)


def test_the_history_counts_wins_and_shut_outs_by_player_and_by_pair():
    players, pairs = careers(
        [
            written(FOUR, Entry(winner=0, number=100), game="cuban"),
            written(("per og kari", "Them"), (9, 0), (0, 100), game="cuban"),
            written(TWO, (100, 0)),
            written(TWO, (0, 5)),
        ]
    )
    counts = {c.names: (c.played, c.wins, c.shut_outs, c.times_shut_out) for c in players + pairs}
    assert counts == {
        ("Kari",): (3, 2, 1, 1),
        ("Per",): (2, 2, 1, 0),
        ("Ola",): (2, 1, 1, 1),
        ("Åse",): (1, 0, 0, 1),
        ("Kari", "Per"): (2, 2, 1, 0),
        ("Ola", "Åse"): (1, 0, 0, 1),
        ("Them",): (1, 0, 0, 0),
    }


def entry_for(round_, by_tiles):
    """What a person would write after this round."""
    rules, tally = round_.rules, round_.tally
    in_play = tuple((event.seat, event.points) for event in round_.history if event.points)
    if rules.bonuses:
        in_play = tuple((award.seat, award.points) for e in round_.history for award in e.bonuses)
    if round_.result.ending == "target":
        return Entry(in_play=in_play)
    is_open = rules.tie != "nobody" or rules.blocked == "blocker"
    hands = [Hand(tiles=hand) for hand in round_.hands] if by_tiles else tally.pips
    return Entry.left(
        *hands,
        out=tally.out,
        winner=(*round_.result.winners, NOBODY)[0] if is_open else None,
        double_blank=tally.double_blank,
        bonuses=tuple(bonus for bonus in tally.bonuses if bonus in bonuses_of(rules)),
        in_play=in_play,
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_real_match_is_never_questioned_scores_the_same_and_reads_back(game):
    for seed in range(12):
        rules = random_rules(seed, game)
        match = random_match(rules, seed, most_rounds=12)
        sheet = Sheet(rules, match.players)
        for round_ in match.rounds:
            sheet = sheet.add(entry_for(round_, by_tiles=seed % 2))
        results = [(r.result.ending, r.result.winners, r.result.points) for r in match.rounds]
        assert [(r.ending, r.winners, r.points) for r in sheet.rounds] == results
        assert (sheet.totals, sheet.winners) == (match.totals, match.winners)

        back = read_csv(write_csv(sheet, ("en", "nb", "es")[seed % 3]))
        assert (back.sheet.rules, back.sheet.summary(), back.notes) == (rules, sheet.summary(), ())
