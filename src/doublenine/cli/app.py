"""The `doublenine` command: its subcommands, and the one place where errors are printed."""

import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from doublenine.cli.arena import arena
from doublenine.cli.club_link import club_link
from doublenine.cli.connect import connect
from doublenine.cli.database import backup, move
from doublenine.cli.hint import hint
from doublenine.cli.pairings import pairings
from doublenine.cli.play import play
from doublenine.cli.puzzles import puzzles
from doublenine.cli.replay import replay
from doublenine.cli.review import review
from doublenine.cli.rules import rules
from doublenine.cli.score import score
from doublenine.cli.serve import open_table, serve
from doublenine.cli.site import site
from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError

COMMANDS: tuple[Callable[..., None], ...] = (
    play,
    replay,
    rules,
    score,
    pairings,
    hint,
    review,
    puzzles,
    arena,
    connect,
    serve,
    site,
    backup,
    move,
    club_link,
)

app = typer.Typer(
    name="doublenine",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in COMMANDS:
    # Left to itself, the list of commands would cut a long first line short.
    app.command(short_help=(command.__doc__ or "").partition("\n")[0])(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"doublenine {version('doublenine')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, score and study dominoes. With no command, open the table in your browser."""
    if context.invoked_subcommand is None:
        open_table()


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit: with 1 after bad input, and with 2 after a misused option."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A letter that the terminal's encoding lacks must not end a match.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="doublenine")
    except DominoError as error:
        print(f"doublenine: {safe(error)}", file=sys.stderr)
        sys.exit(1)
