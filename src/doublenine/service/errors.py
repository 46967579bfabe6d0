"""Refusals that carry an HTTP status, and the one way that any error becomes a `Problem`."""

from collections.abc import Mapping, Sequence
from typing import Any

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.rules.options import OPTIONS
from doublenine.service.protocol.base import Problem, printable


class Refused(DominoError):
    """The server will not do this. Any other `DominoError` is answered with status 422."""

    def __init__(self, code: str, status: int = 409, **params: Any) -> None:
        super().__init__(code, **params)
        self.status = status

    def __reduce__(self) -> tuple[Any, ...]:
        # One that is raised in the pool comes back whole, whatever its subclass takes.
        return Exception.__new__, (type(self), *self.args), vars(self)


class StorageFault(Refused):
    """The database failed. Players are told the kind of fault; `detail` is for its keeper."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(f"server.database.{kind}", 503)
        self.detail = detail


def status_of(error: DominoError) -> int:
    return error.status if isinstance(error, Refused) else 422


def problem_of(error: DominoError, lang: str) -> Problem:
    message = error.message
    # On a page, a house rule goes by the label that its form shows.
    if message.code.startswith("rules.") and (
        option := OPTIONS.get(message.params.get("option", ""))
    ):
        label = Message("server.option", label=option.label)
        message = Message(message.code, **message.params | {"option": label})
    return Problem(code=message.code, message=message.render(lang))


def malformed(faults: Sequence[Mapping[str, Any]]) -> DominoError:
    """The first of Pydantic's complaints, as an error of ours."""
    fault = faults[0]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, DominoError):
        return cause
    where = ".".join(str(part) for part in fault["loc"]) or "JSON"
    reason = printable(fault["msg"])[:300]
    return Refused("server.malformed", 422, where=printable(where)[:80], reason=reason)
