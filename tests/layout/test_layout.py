import random
from itertools import combinations
from statistics import median

import pytest
from cachetools import LRUCache

from doublenine import Round, Rules
from doublenine.layout import Box, lay_out, laying_out
from doublenine.layout.ground import Ground
from tests.generators import GAME_NAMES, played, positions, random_round, random_rules


def cells(x, y, width=2, height=2):
    return {(x + across, y + down) for across in range(width) for down in range(height)}


def covered(tile):
    return cells(tile.x, tile.y, tile.width, tile.height)


def numbers(tile):
    """The number on each unit square of a tile."""
    second = cells(tile.x + tile.width - 2, tile.y + tile.height - 2)
    return {cell: tile.second if cell in second else tile.first for cell in covered(tile)}


def contacts(a, b):
    """The pairs of numbers that meet along the edge between two tiles."""
    theirs = numbers(b)
    return [
        (number, theirs[beside])
        for (x, y), number in numbers(a).items()
        for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        if beside in theirs
    ]


def on_edge(point, tile):
    x, y = point
    return tile.x <= x <= tile.x + tile.width and tile.y <= y <= tile.y + tile.height


def dragged(rules, seed):
    """Each position of a random round in which tiles are dropped on any of equal ends."""
    rng = random.Random(seed)
    round_ = Round.deal(rules, seed)
    yield round_
    while not round_.is_over:
        placements = [move for move, _ in round_.view(round_.turn).placements()]
        round_ = round_.play(rng.choice(placements or round_.legal_moves()))
        yield round_


def assert_nothing_overlaps(round_, wide=False):
    layout = lay_out(round_, wide=wide)
    areas = [*map(covered, layout.tiles), *(cells(spot.x, spot.y) for spot in layout.spots)]
    everything = set().union(*areas)
    assert len(everything) == sum(map(len, areas))
    assert everything <= cells(layout.box.x, layout.box.y, layout.box.width, layout.box.height)
    assert [spot.number for spot in layout.spots] == [end.number for end in round_.table.ends]


def assert_joined_as_played(round_, wide=False):
    layout = lay_out(round_, wide=wide)
    placed = {laid.tile: at for laid, at in zip(round_.table.tiles, layout.tiles, strict=True)}
    spoke_ends = [link.points[-1] for link in layout.links if link.kind == "spoke"]
    joins = set()
    for laid in round_.table.tiles:
        tile = placed[laid.tile]
        assert sorted((tile.first, tile.second)) == sorted(laid.tile)
        if laid.end is None:
            continue
        parent = placed[laid.end.tile]
        joins.add((parent, tile))
        if tile.connector:
            assert on_edge(tile.connector[0], parent)
            assert on_edge(tile.connector[-1], tile)
        elif spoke_ends and parent is layout.tiles[0]:
            assert any(on_edge(point, tile) for point in spoke_ends)
        else:
            meeting = (laid.end.number, laid.tile.other(laid.shows))
            assert contacts(parent, tile).count(meeting) >= 2
    if not layout.lanes:
        assert all(pair in joins or not contacts(*pair) for pair in combinations(layout.tiles, 2))


@pytest.mark.parametrize("wide", [False, True], ids=["compact", "wide"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_under_any_house_rules_tiles_stay_put_and_apart_and_join_as_played(game, wide):
    for seed in range(8):
        before = ()
        for round_ in dragged(random_rules(seed, game), seed):
            assert lay_out(round_, wide=wide).tiles[: len(before)] == before
            before = lay_out(round_, wide=wide).tiles
            if len(round_.history) % 5 == 0:
                assert_nothing_overlaps(round_, wide)
        assert_nothing_overlaps(round_, wide)
        assert_joined_as_played(round_, wide)


@pytest.mark.parametrize("arms", range(1, 19))
def test_a_star_has_room_for_every_arm(arms):
    rules = Rules.preset("cyprus", set=18, arms=arms, hand_size=12)
    for round_ in positions(Round.deal(rules, arms)):
        if len(round_.table.tiles) == 45:
            break
    assert_nothing_overlaps(round_)
    assert_joined_as_played(round_)
    assert sum(link.kind == "spoke" for link in lay_out(round_).links) == (arms if arms > 4 else 0)


def after(moves, game="block", **options):
    rules = Rules.preset(game, hand_size=3, **options)
    return played(Round.from_hands(rules, ["9-9 9-4 2-0", "9-1 4-4 3-2"]), moves)


def test_an_empty_table_has_a_box_to_lead_into():
    layout = lay_out(after(""))
    assert (layout.tiles, layout.spots, layout.box) == ((), (), Box(-2, -1, 4, 2))


def test_a_forks_branches_leave_from_the_two_ends_of_the_sideways_double():
    layout = lay_out(after("9-9 9-1 9-4 4-4"))
    *_, four, double = layout.tiles
    assert (four.width, double.width, double.y) == (4, 2, four.y - 1)
    branches = {(s.x, s.y, s.dy) for s in layout.spots if s.number == 4}
    assert branches == {(double.x, double.y - 2, -1), (double.x, double.y + 4, 1)}


def test_the_opening_double_lies_across_the_line_even_where_it_forks():
    double, one, four = lay_out(after("9-9 9-1 9-4")).tiles
    assert (double.width, one.width, four.width) == (2, 4, 4)
    assert {one.x, four.x} == {double.x - 4, double.x + 2}


@pytest.mark.parametrize(("game", "players"), [("block", 4), ("cuban", 4), ("draw", 2)])
def test_a_double_lies_across_the_tiles_that_it_joins_unless_boxed_in(game, players):
    in_line = []
    for seed in range(40):
        round_ = random_round(Rules.preset(game, players=players), seed)
        tiles = round_.table.tiles
        placed = {laid.tile: at for laid, at in zip(tiles, lay_out(round_).tiles, strict=True)}
        joins = [(laid.tile, laid.end.tile) for laid in tiles[1:]]
        in_line += [
            placed[tile].width == placed[parent].width
            for tile, parent in joins
            if tile.is_double or parent.is_double
        ]
    assert len(in_line) > 100
    assert sum(in_line) <= len(in_line) / 50


def test_a_line_goes_straight_on_through_a_sideways_double():
    layout = lay_out(after("9-9 9-1 9-4 4-4", doubles="line"))
    assert [tile.width for tile in layout.tiles] == [2, 4, 4, 2]
    assert [(spot.y, spot.dx) for spot in layout.spots] == [(-1, 1), (-1, -1)]


def test_matadors_doubles_lie_in_line():
    rules = Rules.preset("matador", hand_size=3)
    round_ = played(Round.from_hands(rules, ["8-8 4-4 1-0", "2-6 6-3 2-0"]), "8-8 2-6 4-4")
    assert {(tile.y, tile.height) for tile in lay_out(round_).tiles} == {(-1, 2)}


def test_each_train_is_one_row_in_seat_order_with_the_mexican_last():
    round_ = random_round(Rules.preset("mexican-train", players=8, set=12), 1)
    layout = lay_out(round_)
    assert [lane.train for lane in layout.lanes] == [*range(8), None]
    for laid, tile in zip(round_.table.tiles[1:], layout.tiles[1:], strict=True):
        lane = layout.lanes[tile.lane]
        assert laid.end.train == ("m" if lane.train is None else lane.train)
        assert covered(tile) <= cells(lane.x, lane.y, lane.length, 4)


def test_a_long_line_turns_to_stay_compact():
    rounds = [random_round(Rules.preset("cuban"), seed) for seed in range(60)]
    long = [lay_out(round_) for round_ in rounds if len(round_.table.tiles) >= 37]
    assert long
    # Straight, 37 tiles are over 130 units long. At 50, half a tile is 14 px on a 360 px phone.
    assert all(max(layout.box.width, layout.box.height) <= 50 for layout in long)


def test_a_dozen_tiles_are_compact_for_a_phone_or_wide_and_low_for_a_terminal():
    rules = Rules.preset("block", doubles="line", hand_size=20)
    dozens = [
        next(at for at in positions(Round.deal(rules, seed)) if len(at.table.tiles) == 12)
        for seed in range(20)
    ]
    compact = [lay_out(round_).box for round_ in dozens]
    wide = [lay_out(round_, wide=True).box for round_ in dozens]
    # At 26 units, half a tile is 25 px on a 360 px phone.
    assert median(max(box.width, box.height) for box in compact) <= 26
    assert median(box.height for box in wide) < median(box.height for box in compact)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_block_needs_a_connector_in_under_one_round_in_a_hundred(players):
    rules = Rules.preset("block", players=players)
    rounds = [random_round(rules, seed) for seed in range(1000)]
    for wide in (False, True):
        assert sum(bool(lay_out(round_, wide=wide).links) for round_ in rounds) < 10


def test_a_boxed_in_end_gets_a_connector_to_free_space():
    rounds = (random_round(Rules.preset("chicken-foot", players=4), seed) for seed in range(20))
    boxed_in = [round_ for round_ in rounds if lay_out(round_).links]
    assert boxed_in
    for round_ in boxed_in:
        assert_nothing_overlaps(round_)
        assert_joined_as_played(round_)


def test_every_seat_sees_the_same_layout():
    round_ = random_round(Rules.preset("fives", players=3), 1)
    assert {lay_out(round_.view(seat)) for seat in (0, 1, 2, None)} == {lay_out(round_)}


def test_many_tables_in_play_each_cost_one_placement_a_move(monkeypatch):
    rounds = [random_round(Rules.preset("cuban"), seed) for seed in range(700, 708)]
    monkeypatch.setattr(laying_out, "_remembered", LRUCache(len(rounds)))
    for round_ in rounds:
        lay_out(round_.previous)
    placed, lay = [], Ground.lay
    monkeypatch.setattr(Ground, "lay", lambda *given: placed.append(given) or lay(*given))
    for round_ in rounds:
        lay_out(round_)
    assert len(placed) == len(rounds)
