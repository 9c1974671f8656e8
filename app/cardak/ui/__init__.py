"""Private: the window."""

from cardak.ui.pyside import import_pyside

import_pyside()
