"""People who come, go and sit out, and points that no rule gives. The arithmetic is by hand."""

from dataclasses import replace

import pytest

from doublenine.sheet import Adjustment, Entry, Sheet, SheetError, Undecided, summaries
from doublenine.sheet import sheet as module
from tests.sheet.test_sheet import FOUR, THREE, TWO, told, written


def test_one_who_leaves_is_out_of_the_ranking():
    sheet = written(THREE, *[(9, 5, 0)] * 6, game="mexican-train").leave(2)
    for _ in range(4):
        sheet = sheet.add(Entry.left(0, 3, None))
    assert (sheet.totals, sheet.gone, sheet.winners) == ((54, 42, 0), (2,), (1,))


def test_a_latecomer_starts_on_the_worst_total():
    train = written(TWO, (0, 30), (12, 0), game="mexican-train").arrive("Per")
    assert (train.totals, train.gone) == ((12, 30, 30), ())
    train = train.add(Entry.left(5, 7, 0))
    assert (train.totals, told(train)[0]) == ((17, 37, 30), "Per starts on 30")
    assert train.delete(2).totals == (12, 30, 30)
    assert written(TWO, (0, 30), (12, 0)).arrive("Per").totals == (30, 12, 12)
    assert written(TWO, (0, 30)).arrive("Per", 7).totals == (30, 0, 7)


def test_earlier_rounds_are_scored_for_those_who_played_them():
    sheet = written(TWO, (5, 90), scoring="each").arrive("Per", 0)
    assert sheet.totals == (85, 0, 0)
    assert sheet.correct(0, sheet.entries[0]).totals == (85, 0, 0)


def test_one_who_is_yet_to_come_cannot_win():
    sheet = written(TWO, (3, 30), game="mexican-train").arrive("Per").end_after(1)
    assert sheet.winners == (0,)


def test_sitting_out_lasts_one_round_and_wins_nothing():
    sheet = Sheet.new(THREE).sit_out(0).add(Entry.left(None, 14, 5))
    assert (sheet.totals, sheet.rounds[0].winners) == ((0, 0, 9), (2,))
    assert told(sheet) == ["Kari sits out", "Per has the lightest hand", "Per scores 14 - 5 = 9"]
    assert sheet.add(Entry.left(0, 1, 2)).totals == (3, 0, 9)


def test_where_the_lowest_total_wins_a_missed_round_costs_its_worst_score():
    sheet = written(THREE, (0, 4, 6), game="chicken-foot").sit_out(0)
    sheet = sheet.add(Entry.left(None, 0, 22))
    assert sheet.totals == (22, 4, 28)
    assert told(sheet)[0] == "Kari sits out and takes the round's worst score, 22"
    assert sheet.correct(1, Entry.left(None, 0, 12, absent=(0,))).totals == (12, 4, 18)
    left = sheet.leave(1).add(Entry.left(0, None, 5)).add(Entry.left(7, None, 0))
    back = left.arrive("Ola")
    assert (left.totals[1], back.totals[1], left.arrive("Ola", 9).totals[1]) == (4, 16, 9)
    assert back.add(Entry.left(3, 0, 1)).add(Entry.left(3, 0, 1)).totals[1] == 16


def test_one_who_left_can_come_back():
    sheet = Sheet.new(THREE, "mexican-train").leave(1).add(Entry.left(0, None, 8))
    assert (sheet.arrive("Ola").gone, sheet.arrive("Ola", 8).totals) == ((), (0, 8, 8))


def test_questions_and_the_lead_name_columns_although_somebody_is_away():
    with pytest.raises(Undecided) as asked:
        Sheet.new(FOUR).sit_out(0).add(Entry.left(None, 9, 0, 0))
    assert asked.value.choices == (2, 3)
    sheet = Sheet.new(THREE, later_leads="winner").sit_out(0).add(Entry.left(None, 9, 0))
    assert str(summaries.outlook(sheet)) == "The lead goes to Per"


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Sheet.new(TWO).leave(0), "at least two"),
        (lambda: Sheet.new(FOUR, "cuban").sit_out(0), "all four"),
        (lambda: Sheet.new(TWO, "cuban").arrive("Per"), "all four"),
        (lambda: Sheet.new(TWO).arrive("ola"), "two players are called"),
        (lambda: written(THREE, Entry(winner=0, number=5, absent=(0,))), "Kari has no part"),
        (lambda: Sheet.new(TWO).adjust(0, 10_000), "-9999 to 9999"),
        (lambda: Sheet.new(TWO).adjust(2, 1), "seat"),
    ],
)
def test_what_cannot_be_is_refused(attempt, cause):
    with pytest.raises(SheetError, match=cause):
        attempt()


def test_a_bonus_or_penalty_counts_at_once_for_the_side_and_keeps_its_note():
    sheet = Sheet.new(FOUR, "cuban").adjust(2, -10, "misdeal")
    assert (sheet.totals, sheet.current) == ((-10, 0, -10, 0), 0)
    sheet = sheet.add(Entry(winner=0, number=30))
    assert (sheet.totals[0], told(sheet)[0]) == (20, "Kari & Per -10: misdeal")


def test_a_bonus_can_win_and_a_penalty_can_take_a_win_back():
    assert written(TWO, (0, 90)).adjust(0, 10).winners == (0,)
    assert written(TWO, (0, 100)).adjust(0, -5).winners == ()
    both = Entry.left(7, 0, adjustments=(Adjustment(0, 10),))
    assert written(TWO, (0, 90), both).totals == (100, 7)


def test_an_exact_number_is_neither_rounded_nor_doubted():
    sheet = written(TWO, Entry(winner=1, number=443, exact=True), game="fives")
    assert (sheet.totals, told(sheet)[-1]) == ((0, 443), "Ola scores 443")


def test_a_match_can_be_ended_after_the_round_in_play():
    sheet = written(TWO, (0, 9)).end_after(2)
    assert (sheet.winners, sheet.add(Entry.left(20, 0)).winners) == ((), (1,))


def test_each_round_is_scored_once_however_long_the_sheet(monkeypatch):
    calls, scored = [], module.scored
    monkeypatch.setattr(module, "scored", lambda *given: calls.append(1) or scored(*given))
    sheet = written(TWO, *[(0, 1)] * 200, target=1000)
    assert (sheet.totals, len(calls)) == ((200, 0), 200)


def test_ending_the_match_counts_all_that_was_written():
    sheet = Sheet.new(["Fay", "Gus"]).add(Entry.left(0, 20)).add(Entry.left(15, 0))
    assert (sheet.end().winners, len(sheet.end().rounds)) == ((0,), 2)
    ended = sheet.adjust(0, -10).end()
    assert (ended.totals, ended.winners, ended.rounds[-1].ending) == ((10, 15), (1,), "stopped")
    assert ended.play_on().add(Entry.left(0, 9)).totals == (19, 15)
    assert Sheet.new(["Fay", "Gus"], "fives").score(1, 5).end().winners == (1,)
    last = sheet.end(now=False)
    assert (last.winners, last.add(Entry.left(9, 0)).winners) == ((), (1,))


def test_a_leader_who_leaves_before_the_end_is_out_of_the_ranking():
    sheet = Sheet.new(["Kari", "Ola", "Per"], "mexican-train").add(Entry.left(0, 9, 20))
    assert sheet.leave(0).end().winners == (1,)


def test_the_holder_of_the_double_blank_is_one_fact_however_it_is_given():
    entry = Entry(double_blank=1)
    assert entry == Entry(facts=(("double_blank", 1),))
    assert replace(entry, number=3).double_blank == 1
    assert replace(entry, facts=()) == replace(entry, double_blank=None) == Entry()
