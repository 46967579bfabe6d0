"""A view as a picture. The one place where the rules reach a later part, and only when asked."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from doublenine.rules.view import View


def as_text(view: "View") -> str:
    from doublenine import pictures

    return pictures.text(view)


def as_svg(view: "View") -> str:
    from doublenine import pictures

    return pictures.svg(view)
