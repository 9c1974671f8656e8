"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (4, "easy"): "1e37df378d146f7f",
    (4, "medium"): "eb8e165363d8fb6b",
    (4, "hard"): "2559db4ae757827c",
    (4, "master"): "84377ed37bb3c785",
}
