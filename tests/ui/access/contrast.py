"""Measures the contrast of text on the rendered pixels.

A widget is rendered as it is, then with no text, then with each text in a colour of its own. The
last shows which pixels a text covers wholly, and there the first two give ink and ground.
"""

import sys
from contextlib import contextmanager

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from cardak.ui.art import brush

ENOUGH = 4.5
_KEY = 0xFD


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3].copy()


def linear(rgb):
    share = np.asarray(rgb) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def ratio(one, other):
    """The contrast of two colours, or of two arrays of them, as WCAG defines it."""
    one, other = (linear(rgb) @ (0.2126, 0.7152, 0.0722) + 0.05 for rgb in (one, other))
    return np.maximum(one, other) / np.minimum(one, other)


def _render(top):
    for widget in (top, *top.findChildren(QWidget)):
        if hasattr(widget, "redraw"):
            widget.redraw()
    return pixels(top.window().grab().toImage())


@contextmanager
def _inked(top, ink):
    """Meanwhile `ink` gives the colour of each text, painted or in a label."""
    write = brush.write

    def rewrite(painter, rect, text, font, colour, *more, **named):
        opacity = painter.opacity()
        painter.setOpacity(1)
        shadow = colour.alphaF() < 0.4 and colour.value() == 0
        write(painter, rect, text, font, colour if shadow else ink(text), *more, **named)
        painter.setOpacity(opacity)

    labels = {label: label.palette() for label in top.findChildren(QLabel)}
    with pytest.MonkeyPatch.context() as patch:
        for module in list(sys.modules.values()):
            if getattr(module, "__dict__", {}).get("write") is write:
                patch.setattr(module, "write", rewrite)
        for label in labels:
            palette = label.palette()
            palette.setColor(QPalette.ColorRole.WindowText, ink(label.text()))
            label.setPalette(palette)
        yield
    for label, palette in labels.items():
        label.setPalette(palette)


def contrasts(top):
    """For each text on this screen or sheet, its contrast where that is lowest."""
    texts = []

    def keyed(text):
        texts.append(text)
        return QColor(_KEY, *divmod(len(texts) - 1, 0x100))

    with _inked(top, keyed):
        keys = _render(top)
    with _inked(top, lambda _: QColor(Qt.GlobalColor.transparent)):
        ground = _render(top)
    seen = _render(top)
    covered = (keys[..., 0] == _KEY) & (keys[..., 1] <= len(texts) >> 8)
    covered &= (keys != ground).any(axis=2)
    numbers = keys[covered][:, 1].astype(int) * 0x100 + keys[covered][:, 2]
    found, lowest = ratio(seen[covered], ground[covered]), {}
    for number in np.unique(numbers[numbers < len(texts)]):
        text = texts[number]
        lowest[text] = min(lowest.get(text, 21), found[numbers == number].min())
    return lowest
