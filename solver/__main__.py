"""`python -m solver`: the `rackwise` command, without installing it."""

from solver.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
