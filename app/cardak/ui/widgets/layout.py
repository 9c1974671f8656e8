"""Rows and columns whose gaps follow the window's scale."""

from typing import Final, Literal

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from cardak.ui.theme import px, scale

STRETCH: Final = "stretch"

Item = QWidget | QLayout | Literal["stretch"] | None


class BoxLayout(QBoxLayout):
    """A box layout. `margins` are horizontal and vertical, and an item that is None is skipped."""

    def __init__(
        self,
        direction: QBoxLayout.Direction,
        items: tuple[Item, ...],
        gap: float,
        margins: tuple[float, float],
    ) -> None:
        super().__init__(direction)
        self._gap, self._margins = gap, margins
        self.add(*items)
        scale.follow(self._rescale)

    def add(self, *items: Item, stretch: int = 0) -> None:
        for item in items:
            if isinstance(item, QWidget):
                self.addWidget(item, stretch)
            elif isinstance(item, QLayout):
                self.addLayout(item, stretch)
            elif item:
                self.addStretch(1)

    def _rescale(self) -> None:
        across, down = map(px, self._margins)
        self.setSpacing(px(self._gap))
        self.setContentsMargins(across, down, across, down)


def row(*items: Item, gap: float = 12, margins: tuple[float, float] = (0, 0)) -> BoxLayout:
    return BoxLayout(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: float = 12, margins: tuple[float, float] = (0, 0)) -> BoxLayout:
    return BoxLayout(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def keep_room(widget: QWidget) -> None:
    """Makes a widget keep its room in the layout while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
