"""Private: the window."""

from cardak.ui.import_hook import remove_pyside_import_hook

remove_pyside_import_hook()
