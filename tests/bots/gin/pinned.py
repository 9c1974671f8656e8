"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "0998c3e023e45a65",
    (2, "medium"): "5d15674f75ee3e94",
    (2, "hard"): "99d23387ffdd1e50",
    (2, "master"): "471bdf35e431638f",
    (4, "easy"): "5002fe77c6cb3fdf",
    (4, "medium"): "bb0393f711f1002d",
    (4, "hard"): "023c5f19d0f600d2",
    (4, "master"): "9c958d4a3fd48741",
}
