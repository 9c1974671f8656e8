"""The roles of painted widgets, for a screen reader.

A widget names a `QAccessible.Role` in the class attribute `role`, such as "progress bar", or brings
a whole `interface` of its own. A `PaintedWidget` is static text by default.
"""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget


@cache
def install_roles() -> None:
    """Installs the factory that gives our widgets their accessible interfaces.

    Loading these classes takes 5 ms, so it waits for the first sheet or the second screen. The
    home screen has only Qt's own roles.
    """
    from PySide6.QtGui import QAccessible
    from PySide6.QtWidgets import QAccessibleWidget

    roles = {name.lower(): role for name, role in QAccessible.Role.__members__.items()}

    def interface(_class_name: str, asked: QObject) -> object:
        if make := getattr(type(asked), "interface", None):
            return make(asked)
        role = getattr(type(asked), "role", None)
        if isinstance(role, str) and isinstance(asked, QWidget):
            return QAccessibleWidget(asked, roles[role.replace(" ", "").lower()])
        return None

    QAccessible.installFactory(interface)
