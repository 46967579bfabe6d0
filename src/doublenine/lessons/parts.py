"""A lesson, put together sentence by sentence from a table's options.

An option that no step here words is quoted from its declaration, so none can be left out.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from doublenine.lessons.figures import Finish, Scene
from doublenine.lessons.scenes import SCENES
from doublenine.messages import Message
from doublenine.rules.errors import InvalidRules
from doublenine.rules.options import OPTIONS, Option, Value
from doublenine.rules.policies.ends import FOOT
from doublenine.rules.policies.fitting import adds_up, same_number
from doublenine.rules.policies.scoring import Prize
from doublenine.rules.ruleset import Rules
from doublenine.rules.text import narration

_WORDED = {"multiple", "redeal_doubles", "opening_chain", "free_after_double", "keep_matadors"}


class Part(NamedTuple):
    heading: Message
    sentences: tuple[Message, ...]
    scenes: Sequence[Scene | Finish] = ()


def parts(rules: Rules) -> list[Part]:
    tables = _tables(rules)
    return [
        _part("deal", _deal(rules, tables)),
        _part("lead", _lead(rules)),
        *_play(rules),
        _part("pass" if rules.stuck == "pass" else "draw", _stuck(rules)),
        *_doubles(rules),
        *_counting(rules),
        _ending(rules),
        _part("score", [*_score(rules), *_goal(rules, tables)], [_finish(rules)]),
        *_extras(rules),
    ]


def in_words(option: Option, value: Value) -> Message:
    if isinstance(value, bool):
        return _say("yes" if value else "no")
    if value is None or value == "":
        return _say("none")
    if isinstance(value, str) and not option.many:
        return option.describe(value)
    return _say("value", value=tuple(str(value).split("-")))


def _say(code: str, **params: object) -> Message:
    return Message(f"lessons.say.{code}", **params)


def _part(topic: str, sentences: Iterable[Message], scenes: Sequence[Scene | Finish] = ()) -> Part:
    return Part(Message(f"lessons.heading.{topic}"), tuple(sentences), scenes)


def _topic(topic: str, *more: Message, under: str = "", **params: object) -> Part:
    """A topic's own text and picture."""
    return _part(under or topic, [_say(topic, **params), *more], SCENES[topic])


def _switched_on(rules: Rules, name: str) -> list[Message]:
    return [OPTIONS[name].help] if getattr(rules, name) else []


def _tables(rules: Rules) -> list[Rules]:
    """The rules for every number of players that they take, unless one was chosen."""
    if "players" in rules.changes:
        return [rules]
    tables = []
    for players in range(OPTIONS["players"].least, OPTIONS["players"].most + 1):
        with suppress(InvalidRules):
            tables.append(Rules.preset(rules.policies, **rules.changes, players=players))
    return tables


def _deal(rules: Rules, tables: list[Rules]) -> Iterator[Message]:
    if rules.partners:
        yield _say("partners")
    if not rules.policies.clockwise:
        yield _say("anticlockwise")
    yield _say("shuffle", tiles=len(rules.tiles))
    for index, (size, same) in enumerate(groupby(tables, key=lambda table: table.hand_size)):
        counts = tuple(table.players for table in same)
        span = _say("span", fewest=counts[0], most=counts[-1])
        players = span if len(counts) > 2 else _say("either", counts=counts)
        code = "take" if len(tables) == 1 else "take_with_other" if index else "take_with"
        yield _say(code, size=size, players=players)
    if rules.undealt:
        is_drawn = rules.stuck != "pass" or rules.lead_rule(0) == "double"
        yield _say("boneyard" if is_drawn else "unused")
    if rules.redeal_doubles:
        yield _say("redeal_doubles", doubles=rules.redeal_doubles)


def _lead(rules: Rules) -> Iterator[Message]:
    opening, first, later = rules.policies.opening, rules.lead_rule(0), rules.lead_rule(1)
    if double := opening.double(rules, 0):
        count = (rules.round_limit or 1) if opening.last_round(rules) else 1
        last = opening.double(rules, count - 1)
        is_same = last == double
        yield (
            _say("same_double", tile=double)
            if is_same
            else _say("doubles", first=double, last=last)
        )
    if opening.centre(rules, 0):
        yield _say("centre")
    yield _say(f"lead.{first}")
    if first in ("highest", "lowest") and rules.undealt > rules.set:
        yield _say("lead.redeal" if rules.no_double == "redeal" else f"lead.no_{first}")
    to_the_pair = opening.to_the_pair and rules.partners
    if later != first:
        yield _say("lead.winners" if later == "winner" and to_the_pair else f"lead.{later}")
    if not double and not rules.lead_order(1):
        yield _say("lead.any_or_partner" if to_the_pair else "lead.any")


def _play(rules: Rules) -> Iterator[Part]:
    game = rules.policies
    if game.fit is adds_up:
        yield _topic("sum", under="play", sum=rules.set + 1)
        yield _topic("matadors", *_switched_on(rules, "keep_matadors"), sum=rules.set + 1)
    elif game.opening.centre(rules, 0):
        yield _topic("trains", *_switched_on(rules, "opening_chain"))
    elif game.fit is same_number and rules.doubles == "line" and not game.doubles:
        yield _part("play", [_say("play"), _say("line")], SCENES["line"])
    elif game.fit is same_number:
        # Under a spinner or a star, the picture would show what is not yet explained.
        is_plain = rules.doubles == "fork" and rules.arms < 2
        yield _part("play", [_say("play")], SCENES["play"] if is_plain else ())


def _stuck(rules: Rules) -> Iterator[Message]:
    yield _say(rules.stuck.replace("-", "_"))
    if rules.reserve and rules.stuck != "pass":
        yield _say("reserve", count=rules.reserve)


def _doubles(rules: Rules) -> Iterator[Part]:
    game = rules.policies
    if rules.arms > 1:
        yield _topic("star", arms=rules.arms)
    if game.opening.centre(rules, 0):
        yield _topic("markers")
        yield _topic("cover", *_switched_on(rules, "free_after_double"), under="doubles")
    elif game.doubles is FOOT:
        yield _topic("foot")
    elif rules.doubles == "fork":
        yield _topic("fork", under="doubles")
    elif rules.doubles != "line":
        yield _part("spinner", [_say(rules.doubles)], SCENES["spinner"])


def _counting(rules: Rules) -> Iterator[Part]:
    if rules.count is None:
        return
    if rules.count.total(()) is None:
        yield _topic("equal_ends")
        yield _topic("equal_ends_double")
    else:
        text = _say(
            "count_in_line" if rules.doubles == "line" else "count", multiple=rules.multiple
        )
        yield _part("count", [text], SCENES.get(f"count_{rules.multiple}", ()))


def _ending(rules: Rules) -> Part:
    if rules.stuck != "pass":
        return _part("ending", [_say("ending_boneyard")])
    blocked = Finish(_shown_players(rules), "blocked", shows_table=True)
    return _part("ending", [_say("ending")], [] if rules.partners else [blocked])


def _score(rules: Rules) -> Iterator[Message]:
    scoring = rules.policies.scoring
    if rules.lowest_wins:
        yield _say("own_pips")
    else:
        yield _say("out_for_pair" if rules.partners else "out")
        is_by_hand = rules.blocked == "lightest-side" and not rules.partners
        yield _say(f"blocked.{'lightest-hand' if is_by_hand else rules.blocked}")
        yield _say(f"tie.{rules.tie}")
        is_prize = isinstance(scoring, Prize)
        points = getattr(scoring, "points", 0)
        yield _say("prize", points=points) if is_prize else _say(f"scoring.{rules.scoring}")
    if scoring.rounded:
        yield _say("rounded", multiple=rules.multiple)


def _goal(rules: Rules, tables: list[Rules]) -> Iterator[Message]:
    yield _say("goal", goal=narration.goal(tables[0]))
    if crowd := next((table for table in tables if table.target != tables[0].target), None):
        yield _say("crowd_goal", players=crowd.players, target=crowd.target)
    if rules.count and rules.target:
        yield _say("at_once")


def _finish(rules: Rules) -> Finish:
    often_blocked = rules.stuck == "pass" and rules.undealt
    about_blocks = often_blocked or not rules.changes.keys().isdisjoint(("blocked", "tie"))
    return Finish(_shown_players(rules), "blocked" if about_blocks else "out")


def _shown_players(rules: Rules) -> int:
    """With two, the ways to score look alike."""
    return min(rules.players, 4) if "players" in rules.changes or rules.players > 2 else 3


def _extras(rules: Rules) -> Iterator[Part]:
    for name, value in rules.options.items():
        option = OPTIONS[name]
        if option.special and name not in _WORDED and value != option.default:
            valued = _say("extra", label=option.label, value=in_words(option, value))
            yield Part(option.label if value is True else valued, (option.help,))
