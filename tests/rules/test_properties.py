"""What holds in every game, under every option, set and number of players."""

import pickle
import random

import pytest

from doublenine import IllegalMove, Move, Round
from doublenine.messages import LANGUAGES
from doublenine.rules.hidden.suppose import suppose
from doublenine.rules.text import narration
from doublenine.rules.tile import mask_of
from tests.generators import GAME_NAMES, positions, random_match, random_rules, twin

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)


def rounds(game, count):
    """The positions of some rounds, among them later rounds of a match."""
    for seed in range(count):
        rules = random_rules(seed, game)
        number = seed % (rules.round_limit or 3)
        yield list(positions(Round.deal(rules, seed, number=number), seed))


def effect(round_):
    """All that the rest of a round depends on, with the ends in no order."""
    view = round_.view(None)
    ends = sorted(map(str, map(view.front.effect, range(len(view.table.places)))))
    bound = tuple(view.front.spots[index] for index in view.front.binding)
    return round_.hands, round_.turn, round_.totals, tuple(ends), bound, view.phase


def test_tiles_are_conserved_and_rounds_end(game):
    for seen in rounds(game, 40):
        for round_ in seen[::3]:
            held = [tile for hand in round_.hands for tile in hand]
            laid = [laid.tile for laid in round_.table.tiles]
            assert sorted([*held, *laid, *round_.boneyard]) == list(round_.rules.tiles)
        last = seen[-1]
        assert len(seen) < 3 * len(last.rules.tiles) * last.rules.players
        assert (last.result.ending, last.legal_moves()) in {
            (ending, ()) for ending in ("out", "blocked", "target")
        }
        assert list(last.result.pips) == [sum(t.high + t.low for t in h) for h in last.hands]
        assert min(last.result.points) >= -last.rules.out_bonus


def test_listed_moves_differ_and_any_other_is_refused_or_the_same_as_one(game):
    rng = random.Random(game)
    for seen in rounds(game, 25):
        for round_ in rng.sample(seen[:-1], min(8, len(seen) - 1)):
            listed = [effect(round_.play(str(move))) for move in round_.legal_moves()]
            assert len(set(listed)) == len(listed) > 0
            fitting = {move.tile or move.kind for move in round_.legal_moves()}
            tiles = [*round_.hands[round_.turn], *rng.sample(round_.rules.tiles, 3)]
            tried = [Move(*halves) for t in tiles for halves in ((t.high, t.low), (t.low, t.high))]
            tried += map(Move.parse, ("pass", "draw", "done", "partner"))
            for move in tried:
                if (move.tile or move.kind) not in fitting:
                    with pytest.raises(IllegalMove) as caught:
                        round_.play(move)
                    assert all(caught.value.message.render(language) for language in LANGUAGES)
            for move, end in round_.view(round_.turn).placements():
                after = round_.play(move)
                assert (after.moves[-1], after.table.tiles[-1].end) == (move, end)
                assert effect(after) in listed


def test_a_round_is_blocked_only_when_no_hand_fits_and_then_at_once(game):
    for seen in rounds(game, 40):
        for round_ in seen[-12:]:
            rules, view = round_.rules, round_.view(None)
            if round_.result.ending in ("out", "target") or not view.table.tiles:
                continue
            held = mask_of(tile for hand in round_.hands for tile in hand)
            can_draw = rules.stuck != "pass" and len(round_.boneyard) > rules.reserve
            can_play = held & view.fitting(round_.ends) or any(m.tile for m in round_.legal_moves())
            assert round_.is_over == (not can_draw and not can_play)


def test_a_view_is_the_same_in_deals_that_its_seat_cannot_tell_apart(game):
    rng, compared = random.Random(game), 0
    for seen in rounds(game, 25):
        for round_ in (seen[0], *rng.sample(seen, 2)):
            seat = rng.choice([None, round_.turn, *range(round_.rules.players)])
            if other := twin(round_, seat, tries=10):
                ours, theirs = round_.view(seat), other.view(seat)
                assert (ours, hash(ours)) == (theirs, hash(theirs))
                assert ours.legal_moves() == theirs.legal_moves()
                assert (ours.table, ours.phase) == (theirs.table, theirs.phase)
                assert ours.front.spots == theirs.front.spots
                compared += 1
    assert compared > 25


def test_a_drawn_tile_shows_only_to_the_seat_that_drew_it(game):
    for seen in rounds(game, 15):
        last = seen[-1]
        for seat in (None, *range(last.rules.players)):
            shown = [event.drawn for event in last.view(seat).history if event.drawn]
            own = [e.drawn for e in last.history if e.seat == seat and e.move.kind == "draw"]
            assert shown == own


def test_supposing_the_true_tiles_plays_on_the_same(game):
    for seen in rounds(game, 15):
        middle = len(seen) // 2 - 1
        round_, last = seen[middle], seen[-1]
        hands, boneyard = map(mask_of, round_.hands), [tile.bit for tile in round_.boneyard]
        supposed = suppose(round_.view(round_.turn), list(hands), boneyard)
        for move in last.moves[middle:]:
            supposed = supposed.play(move)
        assert (supposed.totals, supposed.table) == (last.totals, last.table)


def test_rounds_views_and_matches_are_values(game):
    for seed in range(5):
        match = random_match(random_rules(seed, game), seed, most_rounds=2)
        for value in (match, match.round, match.round.previous.view(0)):
            copy = pickle.loads(pickle.dumps(value))
            assert (copy, hash(copy), repr(copy)) == (value, hash(value), repr(value))
        assert match.round != match.round.previous
        with pytest.raises(AttributeError):
            match.round.turn = 0


def test_matches_end_with_totals_that_add_up_and_can_be_told_in_every_language(game):
    for seed in range(6):
        match = random_match(random_rules(seed, game), seed)
        by_round = [round_.result.points for round_ in match.rounds]
        totals = [sum(points) for points in zip(*by_round, strict=True)]
        best = min(totals) if game in ("mexican-train", "chicken-foot") else max(totals)
        assert list(match.totals) == totals
        assert list(match.winners) == [seat for seat, total in enumerate(totals) if total == best]
        events = narration.events(match.round.view(0), match.players)
        assert len(events) == len(match.round.moves)
        told = (*events, *narration.ending(match.round, match.players))
        assert all(message.render(language) for message in told for language in LANGUAGES)
