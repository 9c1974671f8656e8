"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {}
