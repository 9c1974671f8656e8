"""Styles Qt's own lists and text views in the game's colours."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea

from cardak.ui.theme import px

_STYLE = """
QListWidget, QPlainTextEdit {{ background: #12142a; color: #fbf3df; outline: none;
    border: {edge}px solid #4a4e72; border-radius: {radius}px; padding: {pad}px;
    selection-background-color: #f2b84b; selection-color: #2e2012; }}
QListWidget:focus, QPlainTextEdit:focus {{ border-color: #21efe2; }}
QListWidget::item {{ padding: {knob}px; border-radius: {pad}px; }}
QListWidget::item:selected {{ background: #f2b84b; color: #2e2012; }}
QScrollBar:vertical {{ background: #12142a; width: {radius}px; }}
QScrollBar::handle:vertical {{ background: #5b5f86; border-radius: {knob}px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def style_list(view: QAbstractScrollArea, width: float, height: float) -> None:
    """Applies the style sheet. Call it again when the scale has changed."""
    view.setStyleSheet(_STYLE.format(edge=max(1, px(2)), radius=px(12), pad=px(8), knob=px(5)))
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setFixedSize(px(width), px(height))
