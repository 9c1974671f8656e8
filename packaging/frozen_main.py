"""Where a frozen Çardak starts."""

import sys

from cardak.launcher import main

if __name__ == "__main__":
    # The arena's processes, and the one that tidies up after them, are this same program.
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
