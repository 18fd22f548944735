"""Build, serve, test and measure Rackwise. Each command sets up whatever it needs."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - This is the message for those who have an older one.
    sys.exit(f"Rackwise needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

from builder.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
