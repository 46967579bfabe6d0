"""A lesson for one table's own rules, put together sentence by sentence from its options.

A game's usual lesson takes its defaults for granted, and would be untrue at such a table. An
option that no step here words is quoted from its declaration, so none can be left out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from doublenine.lessons import outlines
from doublenine.lessons.figures import Finish, Scene
from doublenine.messages import Message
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
    scene: Scene | Finish | None = None


def parts(rules: Rules) -> list[Part]:
    return [
        _part("deal", _deal(rules)),
        _part("lead", _lead(rules)),
        *_play(rules),
        _part("pass" if rules.stuck == "pass" else "draw", _stuck(rules)),
        *_doubles(rules),
        *_counting(rules),
        _stock(rules, "ending" if rules.stuck == "pass" else "ending_boneyard"),
        _part("score_net", _score(rules), _finish(rules)),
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
    return Message(f"lessons.table.{code}", **params)


def _part(topic: str, sentences: Iterator[Message], scene: Finish | None = None) -> Part:
    return Part(Message(f"lessons.steps.{topic}.heading"), tuple(sentences), scene)


def _stock(rules: Rules, topic: str, scene: Scene | None = None, *instead: Message) -> Part:
    """A step of the usual lessons that holds here too, with the game's own picture of it."""
    facts = {"sum": rules.set + 1, "arms": rules.arms, "multiple": rules.multiple}
    text = instead or (Message(f"lessons.steps.{topic}.text", **facts),)
    own = outlines.OUTLINES.get(rules.game, {}).get(topic)
    return Part(Message(f"lessons.steps.{topic}.heading"), text, own or scene)


def _deal(rules: Rules) -> Iterator[Message]:
    if rules.partners:
        yield _say("partners")
    yield _say("deal", players=rules.players, tiles=len(rules.tiles), size=rules.hand_size)
    if rules.undealt:
        is_drawn = rules.stuck != "pass" or rules.lead_rule(0) == "double"
        yield _say("boneyard" if is_drawn else "unused", count=rules.undealt)
    if rules.redeal_doubles:
        yield _say("redeal_doubles", doubles=rules.redeal_doubles)


def _lead(rules: Rules) -> Iterator[Message]:
    opening, first, later = rules.policies.opening, rules.lead_rule(0), rules.lead_rule(1)
    if double := opening.double(rules, 0):
        count = (rules.round_limit or 1) if opening.last_round(rules) else 1
        doubles = tuple(opening.double(rules, number) for number in range(count))
        yield _say("doubles", doubles=doubles) if count > 1 else _say("same_double", tile=double)
    if opening.centre(rules, 0):
        yield _say("centre")
    yield _say(f"lead.{first}")
    if first in ("highest", "lowest") and rules.undealt > rules.set:
        yield _say("lead.redeal" if rules.no_double == "redeal" else f"lead.no_{first}")
    if later != first:
        yield _say(f"lead.{later}")
    if not double and not rules.lead_order(1):
        yield _say("lead.any_or_partner" if opening.to_the_pair and rules.partners else "lead.any")


def _play(rules: Rules) -> Iterator[Part]:
    game = rules.policies
    if game.fit is adds_up:
        yield _stock(rules, "sum")
        kept = (OPTIONS["keep_matadors"].help,) * rules.keep_matadors
        matadors = _stock(rules, "matadors")
        yield matadors._replace(sentences=matadors.sentences + kept)
    elif game.opening.centre(rules, 0):
        chain = (OPTIONS["opening_chain"].help,) * rules.opening_chain
        trains = _stock(rules, "trains")
        yield trains._replace(sentences=trains.sentences + chain)
    elif game.fit is same_number:
        is_line = rules.doubles == "line" and not game.doubles
        sentences = (_say("play"), *(_say("line"),) * is_line)
        yield Part(Message("lessons.steps.play.heading"), sentences, outlines.MATCHING[is_line])


def _stuck(rules: Rules) -> Iterator[Message]:
    is_one = rules.stuck == "draw-one"
    yield _say("draw_one") if is_one else Message(f"lessons.steps.{rules.stuck}.text")
    if rules.reserve and rules.stuck != "pass":
        yield _say("reserve", count=rules.reserve)


def _doubles(rules: Rules) -> Iterator[Part]:
    game = rules.policies
    if rules.arms > 1:
        yield _stock(rules, "star")
    if game.opening.centre(rules, 0):
        free = (OPTIONS["free_after_double"].help,) * rules.free_after_double
        yield _stock(rules, "markers", None, _say("markers"))
        yield _stock(rules, "cover", None, _say("cover"), *free)
    elif game.doubles is FOOT:
        yield _stock(rules, "foot")
    elif rules.doubles == "fork":
        yield _stock(rules, "fork", outlines.FORK)
    elif rules.doubles != "line":
        every = (_say("spinners"),) * (rules.doubles == "spinners")
        yield _stock(rules, "spinner", outlines.SPINNER, *every)


def _counting(rules: Rules) -> Iterator[Part]:
    if rules.count is None:
        return
    if rules.count.total(()) is None:
        yield _stock(rules, "equal_ends")
        yield _stock(rules, "equal_ends_double")
    elif rules.doubles == "line":
        yield _stock(rules, "count", None, _say("count_in_line", multiple=rules.multiple))
    else:
        yield _stock(rules, "count")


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
    yield _say("goal", goal=narration.goal(rules))


def _finish(rules: Rules) -> Finish:
    about_blocks = not rules.changes.keys().isdisjoint(("blocked", "tie"))
    return Finish(min(rules.players, 4), "blocked" if about_blocks else "out")


def _extras(rules: Rules) -> Iterator[Part]:
    for name, value in rules.options.items():
        option = OPTIONS[name]
        if option.special and name not in _WORDED and value != option.default:
            valued = _say("extra", label=option.label, value=in_words(option, value))
            yield Part(option.label if value is True else valued, (option.help,))
