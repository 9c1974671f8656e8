"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "a81eb4f9103d0d29",
    (2, "medium"): "b14f4a5a5e8e8585",
    (2, "hard"): "004d37255d5e6e57",
    (2, "master"): "0e4b293e9b4c1bc2",
    (4, "easy"): "4ef0223466f00763",
    (4, "medium"): "05015b05e07a1f2c",
    (4, "hard"): "81d1698506510361",
    (4, "master"): "a79ccef702bc0c94",
}
