"""From a match to its record."""

import textwrap
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

from doublenine.records.errors import RecordError
from doublenine.records.fields import ABOUT, FORMAT, lines
from doublenine.records.files import Where, write_text
from doublenine.rules.errors import InvalidRules, require
from doublenine.rules.games import GAMES
from doublenine.rules.match import Match
from doublenine.rules.position import Position, notation
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed

_WIDTH = 86


def save(
    path: Where,
    match: Match,
    bots: Sequence[str | None] = (),
    *,
    about: Mapping[str, str] | None = None,
) -> None:
    """Write a match to a file, whole or not at all."""
    write_text(path, dumps(match, bots, about=about))


def dumps(
    match: Match,
    bots: Sequence[str | None] = (),
    *,
    finished_only: bool = False,
    about: Mapping[str, str] | None = None,
) -> str:
    """A match as TOML, with all that is needed to resume it.

    With `finished_only` it holds nothing that is still secret: no open round, and no seed.
    `about` may give a title, a date and a note.
    """
    require("match", match, Match)
    require("bots", bots, Collection)
    if bots and len(bots) != len(match.players):
        raise RecordError("records.wants.bots", players=len(match.players))
    _check_name(match.rules)
    head = {
        "format": FORMAT,
        **{key: (about or {}).get(key) for key in ABOUT},
        "game": match.rules.game,
        "players": match.players,
        "bots": [bot or "" for bot in bots] if any(bots) else None,
        "seed": None if finished_only else _seed(match.seed),
    }
    options = {**match.rules.options, "players": None}
    rounds = [round_ for round_ in match.rounds if round_.is_over or not finished_only]
    parts = [lines(head), "[rules]\n" + lines(options)]
    parts += [_round(round_, first=index == 0) for index, round_ in enumerate(rounds)]
    return "\n".join(parts)


def _check_name(rules: Rules) -> None:
    """A record that names a known game must read back with these very rules."""
    if known := GAMES.get(rules.policies.name):
        with suppress(InvalidRules):
            if Rules.preset(known, **rules.options) == rules:
                return
        raise RecordError("records.own_game", game=known.title)


def _seed(seed: Seed | None) -> Seed | None:
    # TOML's integers have 64 bits. A number and its digits give the same deals.
    fits = seed is None or (type(seed) is int and abs(seed) < 2**63)
    return seed if fits else str(seed)


def _round(round_: Round, first: bool) -> str:
    deal = round_.dealt
    head: dict[str, object] = {
        "number": deal.number if first and deal.number else None,
        "totals": deal.totals if first and any(deal.totals) else None,
        "leader": None if deal.hands_decide_leader else deal.leader,
        "hands": [" ".join(map(str, hand)) for hand in deal.hands],
    }
    if deal.start:
        head = {"position": notation.write(Position.of(Round(deal)), whole=False)}
    boneyard, moves = _wrapped(deal.boneyard), _wrapped(round_.moves)
    return f"[[round]]\n{lines(head)}boneyard = {boneyard}\nmoves = {moves}\n"


def _wrapped(words: Iterable[object]) -> str:
    text = " ".join(map(str, words))
    if len(text) <= _WIDTH:
        return f'"{text}"'
    return f'"""\n{textwrap.fill(text, _WIDTH, break_on_hyphens=False)}"""'
