"""What the machine offers. Loads no compiled code."""

import os


def usable_cores() -> int:
    # A container may be allowed fewer cores than its machine has; only some systems can tell.
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
