"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "5902b4edd870e549",
    (2, "medium"): "559ee81fab4cd0e9",
    (2, "hard"): "96eb4c7de4a8830d",
    (2, "master"): "0525ca37740f6889",
    (3, "easy"): "7b50aa241c6a96ce",
    (3, "medium"): "03f32481667652d5",
    (3, "hard"): "fc399885090faacb",
    (3, "master"): "6174d0e5dd06ffee",
}
