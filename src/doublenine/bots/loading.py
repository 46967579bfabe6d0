"""Bots named on a command line: built in, installed, or a class of the user's own.

This imports and runs whatever it is told to, so it is for names that the local user typed.
"""

import ast
import importlib
import importlib.util
import inspect
import re
import sys
from collections.abc import Callable
from functools import cache, partial, reduce
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from doublenine.bots.bot import Bot, BotError, described
from doublenine.bots.builtin import NAMES, make
from doublenine.rules.errors import quoted, suggestion
from doublenine.rules.shuffle import Seed

ENTRY_POINTS = "doublenine.bots"
_FILE = re.compile(r"([A-Za-z]:)?[^:=]*\.py:")

Spec = str | Callable[..., Bot]
"""A bot's name, or its class, or a function that makes one."""


def load(spec: Spec, *, seed: Seed | None = None, effort: float = 1.0) -> Bot:
    """The bot that `name`, `module:Class` or `file.py:Class` means, with any `(key=value, …)`.

    A class or a function may stand in for the name. If it has a parameter called `seed` or
    `effort`, it is given that.
    """
    name, arguments = _parsed(spec) if isinstance(spec, str) else (name_of(spec), {})
    offered: dict[str, Any] = {"effort": effort} | ({} if seed is None else {"seed": seed})
    if name.lower() in NAMES:
        if unknown := sorted(arguments.keys() - {"seed", "effort"}):
            raise BotError("bots.built_in_arguments", name=name, argument=quoted(unknown[0]))
        return make(name, **offered | arguments)
    try:
        maker = _maker(name) if isinstance(spec, str) else spec
        wanted = inspect.signature(maker).parameters.keys() - getattr(maker, "keywords", {})
        bot = maker(**{key: offered[key] for key in offered.keys() & wanted} | arguments)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        raise BotError("bots.cannot_load", name=quoted(name), error=described(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError("bots.no_choose", name=quoted(name))
    return bot


def name_of(spec: Spec) -> str:
    """A name that `load` takes, if the class or function can be imported at all."""
    if isinstance(spec, str):
        return spec
    if hasattr(spec, "choose") and not isinstance(spec, type):
        raise BotError("bots.instance", name=type(spec).__name__)
    if not callable(spec):
        raise BotError("bots.not_a_spec", given=quoted(spec))
    if isinstance(spec, partial):
        arguments = [*map(repr, spec.args), *(f"{k}={v!r}" for k, v in spec.keywords.items())]
        return f"{name_of(spec.func)}({', '.join(arguments)})"
    return f"{spec.__module__}:{getattr(spec, '__qualname__', type(spec).__name__)}"


def split_specs(text: str) -> list[str]:
    """Split at the commas that are not among a bot's arguments."""
    parts, depth, quote = [""], 0, ""
    for letter in text:
        if quote:
            quote = "" if letter == quote else quote
        elif letter in "'\"" and (depth or parts[-1].rstrip().endswith("=")):
            quote = letter
        elif letter in "([{":
            depth += 1
        elif letter in ")]}":
            depth = max(depth - 1, 0)
        elif letter == "," and not depth:
            parts.append("")
            continue
        parts[-1] += letter
    return [part.strip() for part in parts]


def _parsed(spec: str) -> tuple[str, dict[str, Any]]:
    # A folder's name may have brackets in it, so the arguments are sought after a file's name.
    file = found.group() if (found := _FILE.match(spec.strip())) else ""
    name, bracket, listed = spec.strip().removeprefix(file).partition("(")
    name = file + name.strip()
    if not bracket:
        return name, {}
    pairs = [pair.partition("=") for pair in split_specs(listed.removesuffix(")")) if pair]
    named = all(key.strip().isidentifier() and equals for key, equals, _ in pairs)
    if not (named and listed.endswith(")")):
        raise BotError("bots.bad_arguments", spec=quoted(spec))
    return name, {key.strip(): _value(value.strip()) for key, _, value in pairs}


def _value(text: str) -> object:
    """A Python literal; anything else is text, since a shell takes the quotes away."""
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return {"true": True, "false": False}.get(text, text)


@cache
def _maker(name: str) -> Callable[..., Bot]:
    source, colon, attribute = name.rpartition(":")
    maker: Any
    if colon:
        maker = reduce(getattr, attribute.split("."), _module(source))
    elif name in (installed := entry_points(group=ENTRY_POINTS)).names:
        maker = installed[name].load()
    else:
        hint = suggestion(name.lower(), [*NAMES, *sorted(installed.names)])
        raise BotError("bots.unknown", name=quoted(name), hint=hint)
    return maker  # type: ignore[no-any-return]


def _module(source: str) -> ModuleType:
    """A module from the working folder or the Python path, or a file from anywhere."""
    path = Path(source).expanduser().resolve()
    is_file = source.endswith(".py")
    # The bot's own imports are found beside it, as they would be if it were run as a script.
    folder = str(path.parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    importlib.invalidate_caches()
    if not is_file:
        return importlib.import_module(source)
    # A name of its own, so that a file called random.py or bots.py hides no other module.
    found = importlib.util.spec_from_file_location(f"doublenine_bot_{path.stem}", path)
    assert found is not None
    assert found.loader is not None
    module = sys.modules[found.name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module
