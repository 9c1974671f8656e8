"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "5902b4edd870e549",
    (2, "medium"): "9ea582a9d5acd337",
    (2, "hard"): "4b15c984a203066c",
    (2, "master"): "d358c68cded4573c",
    (3, "easy"): "7b50aa241c6a96ce",
    (3, "medium"): "128f962c2477cdf1",
    (3, "hard"): "b8a448ca0b02443a",
    (3, "master"): "51ad34f4f5ac133a",
}
