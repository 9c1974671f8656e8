"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "e406202efac9fec9",
    (2, "medium"): "ddf8fd2a5fb27ddb",
    (2, "hard"): "004d37255d5e6e57",
    (2, "master"): "0e4b293e9b4c1bc2",
    (4, "easy"): "f6f47dc0d27ed536",
    (4, "medium"): "83d54662f99be155",
    (4, "hard"): "81d1698506510361",
    (4, "master"): "a79ccef702bc0c94",
}
