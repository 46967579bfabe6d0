"""Routes without a transport: each is declared once, and answers on the server and the device.

A handler's annotations say what it takes. A parameter named in the path comes from there, a
Pydantic model is the JSON body, one of the annotations below comes from the caller, and any other
is in the query.
"""

import inspect
import re
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Annotated, Any, Literal, Protocol, TypeVar, get_args

from pydantic import BaseModel, TypeAdapter

from doublenine.rules.errors import DominoError
from doublenine.service.errors import problem_of
from doublenine.service.limits import MESSAGE_BYTES, UPLOAD_BYTES
from doublenine.service.protocol.base import Refusal
from doublenine.service.services import Services

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Line(Protocol):
    """One end of a socket. Its methods raise, and so end the handler, once it has closed."""

    lang: str

    async def receive(self) -> str: ...

    async def send(self, text: str) -> None: ...


class Given(Enum):
    SERVICES = auto()
    PART = auto()
    LANG = auto()
    TOKEN = auto()
    ADDRESS = auto()
    UPLOAD = auto()
    LINE = auto()
    CONNECTION = auto()


Shared = Annotated[Services, Given.SERVICES]
Part = Annotated[T, Given.PART]
"""`Part[Rooms]` is `services.part(Rooms)`."""
Lang = Annotated[str, Given.LANG]
Token = Annotated[str | None, Given.TOKEN]
Address = Annotated[str, Given.ADDRESS]
"""Whom the request counts against."""
Upload = Annotated[bytes, Given.UPLOAD]
"""The body as it came, which may be as large as a file."""
Socket = Annotated[Line, Given.LINE]


@dataclass(frozen=True)
class Reply:
    """An answer that is already written out. Otherwise a handler returns a model."""

    body: str | bytes
    media_type: str = "application/json"
    filename: str | None = None
    retry_after: int | None = None

    @property
    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": self.media_type}
        if self.filename:
            headers["Content-Disposition"] = f'attachment; filename="{self.filename}"'
        if self.retry_after:
            headers["Retry-After"] = str(self.retry_after)
        return headers


def download(body: str | bytes, name: str, suffix: str, media_type: str) -> Reply:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-") or "doublenine"
    charset = "; charset=utf-8" if media_type.startswith("text/") or isinstance(body, str) else ""
    return Reply(body, media_type + charset, f"{stem}.{suffix}")


async def refuse(line: Line, error: DominoError, request: int | None = None) -> None:
    await line.send(Refusal(id=request, problem=problem_of(error, line.lang)).model_dump_json())


@dataclass(frozen=True)
class Input:
    """A parameter that the client fills in."""

    name: str
    place: Literal["path", "query", "body"]
    adapter: TypeAdapter[Any]
    required: bool
    default: Any


@dataclass(frozen=True)
class Route:
    method: str
    """GET, POST or SOCKET."""
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int = 200
    takes: str | type[BaseModel] | None = None
    """For the schema: the media type of an `Upload`, or the frames that a socket receives."""
    gives: str | type[BaseModel] | None = None
    """For the schema: the media type or model of a `Reply`, or the frames that a socket sends."""
    limit: int | None = None
    """The most bytes in a body. By default, a file's worth for an `Upload`, else a message's."""

    @cached_property
    def most_bytes(self) -> int:
        usual = UPLOAD_BYTES if Given.UPLOAD in self.given.values() else MESSAGE_BYTES
        return self.limit or usual

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.handler)

    @cached_property
    def given(self) -> dict[str, Given]:
        """The parameters that come from the caller."""
        return {
            name: mark
            for name, parameter in self.signature.parameters.items()
            for mark in get_args(parameter.annotation)[1:]
            if isinstance(mark, Given)
        }

    @cached_property
    def inputs(self) -> list[Input]:
        inputs = []
        for name, parameter in self.signature.parameters.items():
            if name not in self.given:
                kind, default = parameter.annotation, parameter.default
                is_body = isinstance(kind, type) and issubclass(kind, BaseModel)
                in_path = name in self.pattern.groupindex
                place: Any = "body" if is_body else "path" if in_path else "query"
                required = default is parameter.empty
                inputs.append(Input(name, place, TypeAdapter(kind), required, default))
        return inputs

    def shared(self, services: Services) -> dict[str, Any]:
        """The arguments that are the same for every caller."""
        return {
            name: services
            if mark is Given.SERVICES
            else services.part(get_args(self.signature.parameters[name].annotation)[0])
            for name, mark in self.given.items()
            if mark in (Given.SERVICES, Given.PART)
        }


@dataclass
class Router:
    prefix: str = "/api"
    routes: list[Route] = field(default_factory=list)

    def get(self, path: str, **details: Any) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, details)

    def post(self, path: str, **details: Any) -> Callable[[Handler], Handler]:
        return self._declare("POST", path, details)

    def socket(self, path: str, **details: Any) -> Callable[[Handler], Handler]:
        return self._declare("SOCKET", path, details)

    def _declare(
        self, method: str, path: str, details: dict[str, Any]
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.routes.append(Route(method, self.prefix + path, handler, **details))
            return handler

        return declare
