"""What holds of a position in every game, under every option."""

import pickle
import random

from doublenine import Match, Position, bots, records
from doublenine.engine.inference import sample_rounds
from doublenine.records.views import view_from_data, view_to_data
from doublenine.rules.tile import mask_of
from tests.rules.test_properties import pytestmark, rounds  # noqa: F401


def some(seen, count=2):
    """The deal, the first moves, and some later places in a round that goes on."""
    going = seen[:-1]
    chosen = random.Random(len(seen)).sample(range(len(going)), min(count, len(going)))
    return [going[at] for at in sorted({0, min(1, len(going) - 1), *chosen})]


def test_the_notation_reads_back_for_all_hands_one_seat_and_a_watcher(game):
    for seen in rounds(game, 8):
        for round_ in (*some(seen), seen[-1]):
            for source in (round_, round_.view(round_.turn), round_.view(0), round_.view(None)):
                position = Position.of(source)
                again = Position.parse(str(position))
                assert (again, hash(again), str(again)) == (position, hash(position), str(position))
        assert pickle.loads(pickle.dumps(position)) == position


def test_a_round_from_a_position_plays_on_the_same_and_makes_a_record(game):
    for seen in rounds(game, 8):
        last, round_ = seen[-1], some(seen)[-1]
        match = Match.from_position(
            Position.parse(str(Position.of(round_))), list("abcdefghijkl"[: len(last.hands)])
        )
        for original in seen[len(round_.moves) + 1 :]:
            match = match.play(original.moves[-1])
            assert match.round.legal_moves() == original.legal_moves()
        assert (match.totals, match.round.result[:3]) == (last.totals, last.result[:3])
        assert records.loads(records.dumps(match)).match == match
        assert pickle.loads(pickle.dumps(match)) == match
        sent = view_from_data(view_to_data(match.round.view(0)))
        assert (sent, sent.table) == (match.round.view(0), match.round.table)


def test_one_seats_position_gives_its_moves_and_rules_out_no_true_tile(game):
    for seen in rounds(game, 8):
        for round_ in some(seen):
            true = round_.view(round_.turn)
            position = Position.of(true)
            view = position.view()
            assert (view.hand, view.legal_moves(), view.unseen) == (
                true.hand,
                true.legal_moves(),
                true.unseen,
            )
            assert (view.ends, view.totals, view.phase) == (true.ends, true.totals, true.phase)
            assert not any(
                set(a) & set(b) for a, b in zip(position.lacks, round_.hands, strict=True)
            )
            assert Position.of(view) == position


def test_one_seat_can_follow_a_round_from_its_position_alone(game):
    for seen in rounds(game, 4):
        first = max(len(seen) - 25, 0) * (len(seen) % 2)
        position = Position.of(seen[first].view(0))
        for before, after in zip(seen[first:], seen[first + 1 : first + 25], strict=False):
            move, drawn = after.history[-1].move, after.history[-1].drawn
            assert set(before.legal_moves()) <= set(position.legal_moves())
            is_shown = before.turn == 0 or not before.table.tiles
            position = position.play(move, drawn if is_shown else None)
            true = Position.of(after.view(0))
            assert (position.hands, position.counts, position.turn) == (
                true.hands,
                true.counts,
                true.turn,
            )
            assert (position.table, position.start.phase) == (true.table, true.start.phase)
            assert position.ending in (after.result.ending, None)
            assert after.is_over or position.totals == after.totals


def test_what_a_pass_or_draw_is_said_to_show_is_true(game):
    for seen in rounds(game, 15):
        view = seen[-1].view(None)
        for before, event in zip(seen, view.history, strict=False):
            assert not mask_of(before.hands[before.turn]) & event.lacked
        for round_ in seen[-3:]:
            offered = round_.view(None).unblocking()
            goes_on = not offered or any(map(int.__and__, offered, map(mask_of, round_.hands)))
            assert round_.result.ending in ("out", "target") or goes_on != round_.is_over


def test_inference_from_a_position_deals_only_what_fits_it(game):
    for seen in rounds(game, 5):
        round_ = some(seen)[-1]
        view = Position.of(round_.view(round_.turn)).view()
        for other in sample_rounds(view, 4, seed=1):
            assert other.view(view.seat) == view
            assert not any(map(int.__and__, map(mask_of, other.hands), view.start_lacks))
        assert bots.make("medium", seed=1).choose(view) in view.legal_moves()
