"""The priority of a process that works in the background."""

import os
import sys

_IDLE_NICENESS, _IDLE_PRIORITY_CLASS = 19, 0x40


def lower_priority() -> None:
    """Leaves this process only the time that others have no use for."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(_IDLE_NICENESS)
