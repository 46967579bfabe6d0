"""Every claim of a reason, held against what the rules library lets follow from the move."""

from collections import Counter
from functools import cache, cached_property
from itertools import islice, permutations
from random import Random
from statistics import fmean

import pytest

from benchmarks.reasons import GAMES, mistakes
from doublenine import Position, Round, Rules, bots
from doublenine.analysis.coach.continuation import continuation
from doublenine.analysis.coach.naming import move_name
from doublenine.analysis.coach.reasons import Reasons
from doublenine.analysis.coach.reasons.prospects import Knowledge
from doublenine.analysis.hints import hint
from doublenine.bots.search.monte_carlo import search_of
from doublenine.engine import inference
from doublenine.messages import catalogue
from doublenine.rules.legality.frontier import lay
from doublenine.rules.move import DONE, DRAW, PARTNER, PASS
from tests.generators import GAME_NAMES, played, positions, random_rules

NAMES = [f"P{seat}" for seat in range(12)]
WORLDS, CHECKS_OF_A_CLAIM = 180, 3
# Four standard errors, in percent: some thousands of claims are checked.
SLACK, READ_SLACK = 16, 24


class Sequel:
    """A move made in the real round, and in others that its player cannot tell from that."""

    def __init__(self, round_, worlds, move):
        self.before, self.move, self.seat = round_, move, round_.turn
        self.worlds, self.real = [round_, *worlds], round_.play(move)
        self.view, self.hand = self.real.view(self.seat), self.real.hands[self.seat]
        self.rules, self.covered = round_.rules, self.real.table.tiles[-1].end

    @cached_property
    def after(self):
        return [world.play(self.move) for world in self.worlds]

    def answers(self, tiles, number):
        return [tile for tile in tiles if tile.bit & self.view.fitting((number,))]

    def open_to(self, name):
        return self.view.phase.reach(self.view.front, NAMES.index(name), 0).numbers

    @property
    def own_fitting(self):
        return {t for n in self.open_to(NAMES[self.seat]) for t in self.answers(self.hand, n)}

    def lacks(self, name, number):
        hands = [world.hands[NAMES.index(name)] for world in self.worlds]
        return not any(self.answers(hand, number) for hand in hands)

    def was_stuck(self, name, move, number):
        events = [e for e in self.before.history if NAMES[e.seat] == name and e.move is move]
        return any(number in event.ends for event in events)

    def opened(self, name, number):
        table, seat = self.before.table, NAMES.index(name)
        own = {laid.tile for laid in table.tiles if laid.seat == seat}
        is_partner = seat != self.seat and seat in self.rules.side_of(self.seat)
        return is_partner and any(e.number == number and e.tile in own for e in table.open)

    def share(self, holds):
        return 100 * fmean(map(holds, self.after))

    def read_share(self):
        """How often the next seat can lay a tile, in deals picked by how well they fit its play."""
        view = self.before.view(self.seat)
        decks = inference.sample_decks(view, 4000, 7)
        picked = Random(0).choices(range(len(decks)), search_of(view).weights(decks), k=WORLDS)
        worlds = inference.supposed(view, decks[picked])
        return 100 * fmean(can_lay(world.play(self.move)) for world in worlds)

    def replies(self, name):
        rival = NAMES.index(name)
        return {m.tile for w in self.after if w.turn == rival for m in w.legal_moves() if m.tile}

    def could_answer(self, name):
        fits = self.view.fitting(self.open_to(name))
        return self.share(lambda w: any(tile.bit & fits for tile in w.hands[NAMES.index(name)]))

    def pips_off_run(self):
        [end] = [end.number for end in self.view.table.ends if end.train == self.seat]
        return sum(tile.pips for tile in self.hand) - best_run(end, frozenset(self.hand))[1]

    def run(self):
        [end] = [end.number for end in self.view.table.ends if end.train == self.seat]
        return longest(end, frozenset(self.hand))


def longest(end, tiles):
    return max((1 + longest(t.other(end), tiles - {t}) for t in tiles if end in t), default=0)


def best_run(end, tiles):
    """The most tiles, and then the most pips."""
    runs = ((best_run(t.other(end), tiles - {t}), t.pips) for t in tiles if end in t)
    return max(((length + 1, pips + more) for (length, pips), more in runs), default=(0, 0))


def chain(s, end, tiles):
    fitting = s.view.front.answers[end]
    moves = fitting.among(fitting.mask & sum(tile.bit for tile in tiles))
    return max((1 + chain(s, m.shows, set(tiles) - {m.tile}) for m in moves), default=0)


def suit_is(s, number, own, unseen):
    counted = tuple(len(s.answers(tiles, number)) for tiles in (s.hand, s.view.unseen))
    return number in s.view.ends and (own, unseen) == counted


def scores_open(world):
    seat = world.turn
    while world.legal_moves() == (DRAW,):
        world = world.play(DRAW)
    moves = [move for move in world.legal_moves() if move.tile and world.turn == seat]
    return [world.play(move).history[-1].points for move in moves]


def most_score(s, name):
    """The most that was scored in the sampled worlds, and that any unseen tile could score."""
    most = max(points for world in s.after for points in [0, *scores_open(world)])
    front, reach = s.view.front, s.view.phase.reach(s.view.front, NAMES.index(name), 0)
    unseen = sum(tile.bit for tile in s.view.unseen)
    any_tile = max(
        lay(front, i, m).points for i in reach.indices for m in reach.moves_on(i, unseen)
    )
    return most, any_tile


def can_lay(world):
    return any(move.tile for move in world.legal_moves())


def can_score(world):
    return any(scores_open(world))


def is_blocked(world):
    return world.is_over and world.result.ending == "blocked"


def weights(s, blocks, own, others):
    blocked = [world for world in s.after if is_blocked(world)]
    if blocks.params:
        assert abs(100 * len(blocked) / len(s.after) - blocks.params["percent"]) < SLACK
    else:
        assert len(blocked) == len(s.after)
    together = sum if s.rules.blocked == "lightest-side" else min
    mine = s.rules.side_of(s.seat)

    def weight(world, side):
        return together(sum(tile.pips for tile in world.hands[seat]) for seat in side)

    theirs = fmean(min(weight(w, side) for side in s.rules.sides if side != mine) for w in blocked)
    found = (fmean(weight(world, mine) for world in blocked), theirs)
    return found == pytest.approx((own, others), rel=0.1, abs=4)


def stuck_on(move):
    def shows(s, name, number):
        is_known = move is None or s.was_stuck(name, move, number)
        return is_known and number in s.open_to(name) and s.lacks(name, number)

    def only(s, name, numbers):
        is_all = set(s.open_to(name)) == set(numbers) and not any(map(can_lay, s.after))
        return is_all and all(shows(s, name, number) for number in numbers)

    return shows, only


def answer_pips(s, name, pips):
    return abs(fmean(tile.pips for tile in s.replies(name)) - pips) < 1 + s.rules.set / 6


def makes_room(s, tile):
    had_room = s.before.ends and any(move.tile is tile for move in s.before.legal_moves())
    return tile.is_double and tile in s.own_fitting and not had_room


def gained(s):
    return s.real.history[-1].points


CLAIMS = {
    "scores": lambda s, count: gained(s) == count,
    "scores_only": lambda s, count: gained(s) == count,
    "scores_nothing": lambda s: gained(s) == 0,
    "lighter": lambda s, blocks, own, others: own < others and weights(s, blocks, own, others),
    "heavier": lambda s, blocks, own, others: own > others and weights(s, blocks, own, others),
    "stuck": lambda s, name, percent: (
        abs(100 - s.share(can_lay) - percent) < SLACK and (percent < 100 or not s.share(can_lay))
    ),
    "answered": lambda s, name, percent: abs(s.share(can_lay) - percent) < SLACK,
    **{
        f"{word}.{form}": check
        for word, move in (("pass", PASS), ("draw", DRAW), ("lack", None))
        for form, check in zip(("shows", "all"), stuck_on(move), strict=True)
    },
    "lets_out": lambda s, name, percent: (
        s.before.counts[NAMES.index(name)] == 1 and abs(s.share(can_lay) - percent) < SLACK
    ),
    "read.stuck": lambda s, name, percent: abs(100 - s.read_share() - percent) < READ_SLACK,
    "read.answered": lambda s, name, percent: abs(s.read_share() - percent) < READ_SLACK,
    "read.lets_out": lambda s, name, percent: (
        s.before.counts[NAMES.index(name)] == 1 and abs(s.read_share() - percent) < READ_SLACK
    ),
    "answers": answer_pips,
    "light_answers": answer_pips,
    "heavy_answers": answer_pips,
    "no_score": lambda s, name: not s.share(can_score),
    "small_score": lambda s, name, percent: abs(s.share(can_score) - percent) < SLACK,
    "may_score": lambda s, name, percent: abs(s.share(can_score) - percent) < SLACK,
    "most_score": lambda s, name, count: (found := most_score(s, name))[0] <= count <= found[1],
    "suits_partner": lambda s, name, percent: abs(s.could_answer(name) - percent) < SLACK,
    "squares": lambda s, number: s.view.ends == (number, number) != s.before.ends,
    "shows": lambda s, number, own, unseen: (
        number == s.move.shows and suit_is(s, number, own, unseen)
    ),
    "all_numbers": lambda s: all(
        s.answers(s.hand, n) for n in range(s.rules.set + 1) if s.answers([s.move.tile], n)
    ),
    "chain": lambda s, count: count == max(chain(s, n, s.hand) for n in s.open_to(NAMES[s.seat])),
    "off_train": lambda s, count: count == s.pips_off_run(),
    "frees_partner": lambda s, name, number: s.covered.number == number and s.lacks(name, number),
    "stops_partner": lambda s, name, number: number in s.open_to(name) and s.lacks(name, number),
    "keeps_partner": lambda s, name, number: s.opened(name, number) and number in s.view.ends,
    "closes_partner": lambda s, name, number: s.opened(name, number) and number not in s.view.ends,
    "replies": lambda s, count: len(s.own_fitting) == count,
    "no_reply": lambda s: not s.own_fitting,
    "owns": lambda s, number: (
        number in s.view.ends and s.answers(s.hand, number) and not s.answers(s.view.unseen, number)
    ),
    "long": lambda s, number, own, unseen: (
        suit_is(s, number, own, unseen) and (own >= 3 or unseen <= 3)
    ),
    "closes_long": lambda s, number, own: (
        number not in s.view.ends and len(s.answers(s.hand, number)) == own
    ),
    "heaviest": lambda s, count: count == s.move.tile.pips >= max(tile.pips for tile in s.hand),
    "sheds": lambda s, count: s.move.tile.pips == count,
    "light": lambda s, count: s.move.tile.pips == count > 0,
    "double_blank": lambda s, points: (s.move.tile.pips, s.rules.double_blank) == (0, points),
    "wild": lambda s: all(s.answers([s.move.tile], n) for n in range(s.rules.set + 1)),
    "double": lambda s: (
        s.move.tile.is_double
        and sum(bool(s.answers([s.move.tile], n)) for n in range(s.rules.set + 1)) == 1
    ),
    "room": makes_room,
    "lone_double": lambda s, tile: makes_room(s, tile) and s.answers(s.hand, tile.high) == [tile],
    "again": lambda s: s.move.tile.is_double and s.real.turn == s.seat and can_lay(s.real),
    "last": lambda s, numbers: all(
        s.answers([s.move.tile], n) and not s.answers(s.hand, n) for n in numbers
    ),
    "train": lambda s, count: len(s.hand) > 14 or s.run() >= count,
    "short_train": lambda s, count: s.run() == count,
    "no_train": lambda s: s.run() == 0,
    "marked": lambda s: s.seat in s.real.table.marked,
    "frees_train": lambda s, name, number: (
        (s.covered.train, s.covered.number) == (NAMES.index(name), number)
        and s.covered.train in s.before.table.marked - {s.seat}
        and s.lacks(name, number)
    ),
    "unmarks": lambda s: s.seat in s.before.table.marked - s.real.table.marked,
}
# Parts of other claims, and those that the tests below or test_hints.py set up by hand.
ELSEWHERE = {"two", "none", "only", "out", "partner", "done", "keeps_wild", "blocks", "may_block"}
ELSEWHERE |= {"plays_out", "no_long_suit", "courteous"}
ELSEWHERE |= {"wins_match", "misses_win", "despite.costs", "despite.level", "despite.forced"}


def views_of(game):
    for seed in range(4):
        rules = random_rules(seed, game, set=(6, 9)[seed % 2]) if seed > 1 else Rules.preset(game)
        stood = [r for r in positions(Round.deal(rules, seed), seed) if len(r.legal_moves()) > 1]
        for round_ in stood[::-1][:: len(stood) // 10 + 1]:
            view = round_.view(round_.turn)
            yield round_, Position.of(view).view() if seed == 1 else view


@cache
def checked(game):
    done = Counter()
    for round_, view in views_of(game):
        worlds = None
        for move, facts in Reasons(view, NAMES).facts.items():
            sequel = None
            for claim in (words for fact in facts for words in fact[1:] if words):
                code = claim.code.removeprefix("coach.reason.")
                if done[code] >= CHECKS_OF_A_CLAIM and sequel is None:
                    continue
                worlds = worlds or inference.supposed(view, inference.sample_decks(view, WORLDS, 7))
                sequel = sequel or Sequel(round_, worlds, move)
                assert CLAIMS[code](sequel, **claim.params), (
                    f"{move} {claim}: {Position.of(round_)}"
                )
                done[code] += 1
    return done


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_claim_is_true(game):
    assert checked(game).total() > 40


def test_no_claim_goes_unchecked():
    codes = [code for code in catalogue("en") if code.startswith("coach.reason.")]
    worded = {
        c.removeprefix("coach.reason.").removesuffix(".one").removesuffix(".other") for c in codes
    }
    assert worded - ELSEWHERE == CLAIMS.keys()
    assert CLAIMS.keys() - {code for game in GAME_NAMES for code in checked(game)} == set()


def test_what_is_read_from_a_rivals_play_is_nearer_its_real_hand_than_the_plain_odds():
    player, read, plain = bots.make("medium"), [], []
    for seed in range(80):
        round_ = Round.deal(Rules.preset("block"), seed)
        while not round_.is_over:
            view = round_.view(round_.turn)
            known = len(view.legal_moves()) > 1 and Knowledge(view, NAMES)
            for move, chance in known.read_chances.items() if known else ():
                after = round_.play(move)
                if not after.is_over:
                    odds = known.chance(known.rival, after.view(None).fitting(after.ends))
                    read.append(chance - can_lay(after))
                    plain.append(odds - can_lay(after))
            round_ = round_.play(player.choose(view))
    assert len(read) > 50
    assert abs(fmean(read)) < 0.1
    assert fmean(error**2 for error in read) < fmean(error**2 for error in plain)


def reasons(round_, **how):
    return {str(a.move): str(a.reason) for a in hint(round_.view(round_.turn), NAMES, **how).moves}


def test_covering_the_partners_number_is_explained_with_what_keeping_it_costs():
    found = Counter()
    for seed in range(6):
        for round_ in positions(Round.deal(Rules.preset("latin"), seed), seed):
            if len(round_.legal_moves()) < 2 or len(round_.hands[round_.turn]) < 2:
                continue
            best, *others = hint(round_.view(round_.turn), NAMES, effort=0.02).moves
            partner, sequel = NAMES[(round_.turn + 2) % 4], Sequel(round_, [], best.move)
            if "it covers" not in str(best.reason):
                continue
            claim = best.reason
            assert claim.code.endswith("two"), "a drawback never stands alone"
            while claim.code.endswith("two"):
                claim = claim.params["second"]
            number, kind = claim.params["number"], claim.code.rpartition(".")[2]
            assert CLAIMS["closes_partner"](sequel, partner, number)
            keeping = [other for other in others if number in round_.play(other.move).ends]
            assert (kind == "forced") == (not keeping)
            if keeping:
                assert claim.params["move"] is keeping[0].move
                assert (kind == "costs") == (keeping[0].verdict == "worse")
                assert claim.params.get("count", keeping[0].cost) == pytest.approx(
                    keeping[0].cost, abs=0.6
                )
            found[kind] += 1
    assert found["costs"]
    assert found["level"]


def test_a_move_that_nothing_sets_apart_gets_no_reason():
    rules = Rules.preset("block", hand_size=4, doubles="line")
    round_ = played(Round.from_hands(rules, ["9-9 9-5 9-4 5-4", "9-1 2-1 3-1 8-8"]), "9-9 9-1")
    assert reasons(round_) == {"9-5": "", "9-4": ""}


# These are said of one move alone only if they are plainly false of the other.
EXACT = {"double", "again", "wild", "squares", "last", "frees_partner", "stops_partner", "unmarks"}
EXACT |= {"closes_partner", "keeps_partner", "double_blank", "no_reply", "all_numbers", "marked"}
EXACT |= {"frees_train", "room", "lone_double"}


@pytest.mark.parametrize("game", GAMES)
def test_a_contrast_says_of_each_move_what_it_does_and_the_other_does_not(game):
    alone = 0
    for round_, view in views_of(game):
        found = Reasons(view, NAMES)
        for best, played_ in islice(permutations(found.facts, 2), 12):
            for difference in found.differences(played_, best):
                assert difference.better != difference.worse
                for words, own, other in zip(
                    difference, (best, played_), (played_, best), strict=True
                ):
                    assert not words or any(words in fact for fact in found.facts[own])
                    code = words and words.code.removeprefix("coach.reason.")
                    if None in difference and code in EXACT:
                        assert not CLAIMS[code](Sequel(round_, [], other), **words.params), words
                        alone += 1
    assert alone


@pytest.mark.parametrize("game", GAMES)
def test_nearly_every_mistake_has_a_reason_in_every_language(game):
    found = list(islice(mistakes(game, "test", effort=0.02), 12))
    assert sum(choice.has_reason for choice in found) >= 10
    for choice in found:
        for lang in ("en", "nb", "es"):
            said = choice.contrast.render(lang)
            assert all(str(a.move.tile or "") in said for a in (choice.played, choice.hint.best))


def test_where_no_reason_holds_the_contrast_says_so():
    rules = Rules.preset("block", hand_size=4, doubles="line")
    round_ = played(Round.from_hands(rules, ["9-9 9-5 9-4 5-4", "9-1 2-1 3-1 8-8"]), "9-9 9-1")
    said = Reasons(round_.view(0), NAMES).contrast(*round_.legal_moves())
    assert str(said).startswith("No simple reason")


def test_a_merit_that_both_moves_share_does_not_hide_where_they_differ():
    # Both moves show a 5, which P1 lacks, but only 5-2 leaves the 8 that P1 lacks too.
    view = Position.parse(
        "mexican-train hand_size=3; table 9-3@0 9-2@1 9-8@m; hands 8-5 5-2, ?2;"
        " lacks 1:5,8; marked 0 1"
    ).view()
    moves = {str(move.tile): move for move in view.legal_moves()}
    [difference] = Reasons(view, NAMES).differences(moves["8-5"], moves["5-2"])
    assert [words.code for words in difference] == ["coach.reason.answered"] * 2
    assert difference.better.params["percent"] < difference.worse.params["percent"]


def test_one_tile_on_two_ends_is_named_with_both():
    rules = Rules.preset("block", hand_size=3, doubles="line")
    round_ = Round.from_hands(rules, ["9-9 9-4 5-4", "9-5 1-0 2-0"])
    view = played(round_, "9-9 9-5 9-4 pass").view(0)
    assert {str(move_name(view, move, NAMES)) for move in view.legal_moves()} == {
        "5-4 on the 5 of 9-5",
        "5-4 on the 4 of 9-4",
    }


def test_passing_the_lead_has_a_reason_only_without_a_long_suit():
    for seed in range(12):
        view = Round.deal(Rules.preset("cuban"), seed, number=1, leader=0).view(0)
        longest_suit = max(sum(n in tile for tile in view.hand) for n in range(10))
        said = Reasons(view, NAMES).differences(view.legal_moves()[0], PARTNER)
        assert [each.better.params["count"] for each in said] == [longest_suit] * (longest_suit < 5)


def test_moves_without_a_tile_say_what_they_are_for():
    rules = Rules.preset("mexican-train", players=2, hand_size=3, opening_chain=True)
    round_ = played(Round.from_hands(rules, ["9-1 1-2 5-0", "5-5 6-5 8-5"]), "9-1@0")
    assert "saves the rest" in str(Reasons(round_.view(0), NAMES).favouring(DONE, [None])[0])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_continuation_can_really_follow(game):
    stood = [r for r in positions(Round.deal(Rules.preset(game), 5), 5) if can_lay(r)]
    for round_ in (stood[1], stood[-2]):
        at = Position.of(round_.view(round_.turn))
        plies = continuation(at, round_.legal_moves()[0])
        assert plies[0].move is round_.legal_moves()[0]
        for ply in plies:
            assert ply.move in at.legal_moves()
            assert (ply.share is None) == (at.turn == round_.turn)
            at = ply.after
