"""Pairing things off at the least cost, by NetworkX's blossom algorithm."""

import heapq
import math
from collections.abc import Callable
from itertools import combinations

Cost = Callable[[int, int], int | None]
"""Of pairing two items, the lower number first. None forbids it."""
Costs = dict[tuple[int, int], int]

# The algorithm is cubic on a complete graph, and a few good candidates each nearly always do.
_CANDIDATES = (10, 30)
_NEIGHBOURS = 4


def cheapest_pairs(count: int, cost: Cost, too_dear: float = math.inf) -> list[tuple[int, int]]:
    """As many pairs of `range(count)` as can be made, at the least cost in all.

    Each item's cheapest candidates are tried first. More are, if that leaves anybody over or
    takes a pair that is `too_dear`.
    """
    priced = ((pair, cost(*pair)) for pair in combinations(range(count), 2))
    costs = {pair: price for pair, price in priced if price is not None}
    for candidates in _CANDIDATES:
        if count > 2 * candidates:
            pairs = _matched(_shortlist(count, costs, candidates))
            if len(pairs) == count // 2 and all(costs[pair] < too_dear for pair in pairs):
                return pairs
    return _matched(costs)


def _shortlist(count: int, costs: Costs, candidates: int) -> Costs:
    # Of equals the nearest are taken, or everybody would ask for the same few.
    offers: list[list[tuple[int, int, tuple[int, int]]]] = [[] for _ in range(count)]
    for pair, price in costs.items():
        offer = price, pair[1] - pair[0], pair
        offers[pair[0]].append(offer)
        offers[pair[1]].append(offer)
    cheapest = {
        pair: price for own in offers for price, _, pair in heapq.nsmallest(candidates, own)
    }
    # An odd group that prefers its own needs a way out, as a Swiss draw's score groups do.
    return cheapest | {(a, b): price for (a, b), price in costs.items() if b - a <= _NEIGHBOURS}


def _matched(costs: Costs) -> list[tuple[int, int]]:
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, ceiling - price) for pair, price in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in found)
