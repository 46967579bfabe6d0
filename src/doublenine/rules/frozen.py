"""Frozen dataclasses that are quick to make."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, ParamSpec, TypeVar

Fields = ParamSpec("Fields")
Value = TypeVar("Value")


def maker(frozen: Callable[Fields, Value]) -> Callable[Fields, Value]:
    """A constructor for a frozen dataclass with slots, several times as quick as its own.

    A frozen class must set each field through a call. This fills a twin that is not frozen, and
    then changes its class.
    """
    kind: Any = frozen

    def freeze(twin: Any) -> None:
        twin.__class__ = kind

    names = [field.name for field in fields(kind)]
    return make_dataclass(kind.__name__, names, namespace={"__post_init__": freeze}, slots=True)


def deferring(frozen: type, name: str, work_out: Callable[[list[Any]], Any]) -> None:
    """Let a field be given as a list of what it can be worked out from, when it is read."""
    slot = vars(frozen)[name]

    def read(instance: object) -> Any:
        value = slot.__get__(instance)
        return work_out(value) if type(value) is list else value

    setattr(frozen, name, property(read, slot.__set__))
