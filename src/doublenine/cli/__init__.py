"""The commands, one module each."""

from doublenine.cli.app import main

__all__ = ["main"]
