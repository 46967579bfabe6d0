from tests.terminal.conftest import run

__all__ = ["run"]
