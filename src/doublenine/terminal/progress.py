"""A progress bar on standard error, which leaves standard output to the result."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from doublenine.messages.escaping import safe

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and the total.

    Where there is no terminal to redraw, a line is written at the start and now and then after.
    """
    console = Console(stderr=True)
    if not console.is_interactive:
        yield _in_lines(label)
        return
    columns = TextColumn(safe(label), markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, TimeRemainingColumn(), console=console, transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _in_lines(label: str) -> Callable[[int, int], None]:
    due = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(f"{safe(label)}: {done} of {total}", file=sys.stderr, flush=True)

    return report
