"""`doublenine site`."""

from pathlib import Path
from typing import Annotated

import typer

from doublenine.messages import Message


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it is not there.")],
) -> None:
    """Write the app as static files that work, offline too, under any path of any HTTPS host."""
    from doublenine.engine.wasm.building import built
    from doublenine.server.site import write_site

    if not built(wait=False):
        typer.echo(Message("device.site.compiling"), err=True)
    size = write_site(folder)
    typer.echo(Message("device.site.written", folder=str(folder), size=round(size / 1e6)))
