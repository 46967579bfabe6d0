"""What the shapes of the protocol share."""

import sys
import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from doublenine.rules.errors import DominoError

NAME_LENGTH = 24
TITLE_LENGTH = 80
MOST_SEATS = 32

# Only the schema shows a field's docstring, and finding them would slow a phone's first start.
_DOCUMENTED = sys.platform != "emscripten"

# Controls, lone surrogates and line breaks; and the marks that would reverse the text after a name.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and a symbol by their category, but drawn as nothing.
_BLANK = set("\u115f\u1160\u2800\u3164\uffa0")


class Sent(BaseModel):
    """Something that the server sends. Every field is always there."""

    model_config = ConfigDict(
        frozen=True,
        use_attribute_docstrings=_DOCUMENTED,
        json_schema_serialization_defaults_required=True,
    )


class Received(BaseModel):
    """Something that a client sends. A misspelt field is refused, not ignored."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=_DOCUMENTED, extra="forbid")


def printable(text: str) -> str:
    """The text on one line, without the characters that a screen would obey rather than show."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        c for c in spaced if unicodedata.category(c) not in _UNPRINTABLE and c not in _REORDERING
    ).strip()


def is_visible(text: str) -> bool:
    """Whether any of it leaves a mark on a screen."""
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK for c in text)


def fitted(name: str) -> str:
    """A name from elsewhere, as a seat can show it. Empty if none of it can be seen."""
    name = printable(name) if is_visible(name) else ""
    return name if len(name) <= NAME_LENGTH else f"{name[: NAME_LENGTH - 1].rstrip()}…"


def _tidy_name(name: str) -> str:
    if name.strip() and not is_visible(name):
        raise DominoError("rooms.name_invisible")
    name = printable(name)
    if len(name) > NAME_LENGTH:
        raise DominoError("server.name_too_long", limit=NAME_LENGTH)
    return name


Name = Annotated[
    str, AfterValidator(_tidy_name), Field(json_schema_extra={"maxLength": NAME_LENGTH})
]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Language = Literal["en", "nb", "es"]
OptionValue = bool | int | str | None


class Problem(Sent):
    """Why something was refused. The body of every HTTP error."""

    code: str
    """Stable, for programs."""
    message: str
    """A sentence for people, in the language asked for."""


class Refusal(Sent):
    type: Literal["error"] = "error"
    id: int | None
    problem: Problem
