"""`python -m cardak` is the `cardak` command."""

import sys

from cardak.launcher import main

if __name__ == "__main__":
    sys.exit(main())
