"""A message, and how its parameters are put into words."""

from functools import cache
from string import Formatter
from typing import Any

from doublenine.messages.catalogue import catalogue
from doublenine.messages.escaping import safe


class Message:
    """A code with parameters. `str()` gives the English; `render` gives any language.

    A parameter may be another message. A tuple is joined with "and", or with "or" or only
    commas where the template says `{name:or}` or `{name:commas}`; `{name:nor}` puts its
    word before each item, as Spanish does. A code that has `one` and
    `other` under it is chosen by the parameter `count`. A parameter may be what a user typed, so
    its control characters are spelled out.
    """

    __slots__ = ("code", "params")

    def __init__(self, code: str, /, **params: Any) -> None:
        self.code = code
        self.params = params

    def render(self, language: str = "en") -> str:
        templates = catalogue(language)
        code = self.code
        if code not in templates and "count" in self.params:
            code += ".one" if self.params["count"] == 1 else ".other"
        words = []
        for text, name, spec, _ in _parts(templates[code]):
            words.append(text)
            if name is not None:
                words.append(_worded(self.params[name], spec or "", language))
        return "".join(words)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        params = "".join(f", {name}={value!r}" for name, value in self.params.items())
        return f"Message({self.code!r}{params})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.code, self.params) == (other.code, other.params)

    def __hash__(self) -> int:
        return hash(self.code)


def render(code: str, language: str = "en", /, **params: Any) -> str:
    """Word a code at once."""
    return Message(code, **params).render(language)


@cache
def _parts(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


def _worded(value: Any, spec: str, language: str) -> str:
    if isinstance(value, Message):
        return value.render(language)
    if not isinstance(value, tuple | list):
        return safe(format(value, spec))
    words = [_worded(item, "", language) for item in value]
    if len(words) < 2 or spec == "commas":
        return ", ".join(words)
    joint = catalogue(language)[f"list.{spec or 'and'}"]
    if spec == "nor":
        return " ".join(f"{joint} {word}" for word in words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"
