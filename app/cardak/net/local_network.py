"""From macOS 15, the system denies a program the local network until the user has allowed it."""

import platform
import sys

#: How long a first call is tried again, for the user to answer the system's question.
PROMPT_S = 30
#: The kernel of macOS 15. `mac_ver` gives 10.16 to a Python that was built for older systems.
_DARWIN = 24


def needs_permission() -> bool:
    return sys.platform == "darwin" and int(platform.release().partition(".")[0]) >= _DARWIN
