"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "5902b4edd870e549",
    (2, "medium"): "48eeda3f3ff11d0b",
    (2, "hard"): "5c8d94b17d1df5ce",
    (2, "master"): "4012762dd2957069",
    (3, "easy"): "7b50aa241c6a96ce",
    (3, "medium"): "749259a2b01aee83",
    (3, "hard"): "101859e115154d60",
    (3, "master"): "fe92806cdc305b0b",
}
