"""House rules on paper. The arithmetic is by hand."""

import pytest

from doublenine.rules.games.named import NAMED
from doublenine.sheet import NOBODY, Doubtful, Entry, Hand, Sheet, SheetError, Undecided, summaries
from tests.sheet.test_sheet import FOUR, THREE, TWO, told, written


def named(name, players=FOUR, **options):
    return Sheet.new(players, NAMED[name].game, **NAMED[name].options | options)


def test_a_bonus_counts_once_where_a_capicu_doubles_the_pips():
    sheet = named("cuban-with-bonuses", TWO).score(0, 20)
    assert sheet.add(Entry(winner=0, number=31, bonuses=("capicu",))).totals == (82, 0)
    with pytest.raises(Doubtful, match="25 is not a score"):
        sheet.score(0, 25)


def test_a_bonus_wins_at_once_unless_it_does_not_fit():
    nearly = Entry(winner=0, number=180, exact=True)
    assert named("dominican", TWO).add(nearly).score(0, 25).winners == (0,)
    sheet = named("dominican", TWO, bonus_can_win=False).add(nearly).score(0, 25).score(1, 25)
    assert (sheet.totals, sheet.winners) == ((180, 25), ())
    assert "A bonus that would have won the match does not count" in told(sheet)


def test_a_tied_round_uses_up_its_round_bonus():
    sheet = named("puerto-rican-500", TWO)
    for entry in (Entry(winner=0, number=20), Entry(winner=NOBODY), Entry(winner=1, number=9)):
        sheet = sheet.add(entry)
    assert sheet.totals == (120, 59)


def test_the_sheet_asks_who_blocked_or_just_takes_who_won():
    sheet, entry = named("dominican"), Entry.left(10, 12, 14, 5)
    with pytest.raises(Undecided, match="last tile") as asked:
        sheet.add(entry)
    assert (asked.value.field, asked.value.choices) == ("blocker", (0, 1, 2, 3))
    assert sheet.add(entry.answering("blocker", 0)).totals == (41, 0, 41, 0)
    assert sheet.add(entry.answering("blocker", 2)).totals == (0, 41, 0, 41)
    by_winner = sheet.add(entry.answering("winner", 1))
    assert (by_winner.totals[1], told(by_winner)[0]) == (41, "Ola and Åse win the round")


def test_who_blocked_is_not_asked_where_it_changes_nothing():
    assert named("dominican").add(Entry.left(3, 12, 4, 15)).totals == (34, 0, 34, 0)
    with pytest.raises(SheetError, match="another winner"):
        named("dominican").add(Entry.left(3, 12, 4, 15, winner=1))


def test_a_train_to_a_target_ends_after_the_round_and_the_lowest_wins():
    sheet = written(THREE, (0, 60, 9), game="mexican-train", target=100, out_bonus=10).adjust(1, 40)
    assert (sheet.totals, sheet.winners) == ((-10, 100, 9), ())
    assert sheet.add(Entry.left(20, 0, 0, out=2)).winners == (2,)
    assert Hand.written("\u221210", 10) == Hand.written("0", 10)


def test_the_doubles_climb_again_and_the_highest_held_may_lead():
    sheet = written(TWO, *[(0, 9)] * 11, game="chicken-foot", rounds=19, no_double="next")
    assert str(summaries.outlook(sheet)).startswith("Whoever has 2-2 leads it; if nobody has, the")
    assert sheet.add(Entry.left(0, "2-2")).totals == (0, 103)
