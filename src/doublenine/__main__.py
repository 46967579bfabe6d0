"""`python -m doublenine` is the `doublenine` command."""

from doublenine.cli import main

if __name__ == "__main__":
    main()
