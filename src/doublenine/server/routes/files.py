"""How the routes that take or give a TOML file describe and send it."""

import re
import unicodedata
from typing import Any

from fastapi import Response

_TEXT = {"application/toml": {"schema": {"type": "string"}}}

TAKES_A_FILE: dict[str, Any] = {
    "openapi_extra": {"requestBody": {"required": True, "content": _TEXT}}
}
GIVES_A_FILE: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": _TEXT}}}


def download(text: str, name: str) -> Response:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-") or "doublenine"
    return Response(
        text,
        media_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{stem}.toml"'},
    )
