"""Getting the search ready before anybody has to wait for it."""


def warm_up() -> None:
    """Start to load or compile the search in the background, and return at once."""
