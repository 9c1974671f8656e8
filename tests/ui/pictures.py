"""Compares what a view has cached with what it would draw afresh."""

import numpy as np

from tests.ui.timers import TIME

FRAME_MS = 16


def _pixels(view):
    image = view.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def assert_drawn_as_if_whole(views):
    # During a drag, a change is drawn in the next frame.
    TIME.advance(FRAME_MS)
    for view in views:
        in_parts = _pixels(view)
        view.layer.release()
        # A curve that is cut by a clip is smoothed a little differently.
        assert abs(in_parts - _pixels(view)).max() < 16
