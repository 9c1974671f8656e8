"""A source of seconds that stands still while the computer sleeps, so no move times out then."""

import sys
import time


def waking_seconds() -> float:
    if sys.platform == "win32":
        # Only on Windows does the monotonic clock count sleep.
        import ctypes

        ticks = ctypes.c_uint64()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000
    return time.monotonic()
