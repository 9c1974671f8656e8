"""By seats and level, a digest of every move of the deals in `test_pinned_play.py`."""

PINNED = {
    (2, "easy"): "a81eb4f9103d0d29",
    (2, "medium"): "b14f4a5a5e8e8585",
    (2, "hard"): "1600ee77eed24ce5",
    (2, "master"): "44ef509f46bd7dce",
    (4, "easy"): "4ef0223466f00763",
    (4, "medium"): "05015b05e07a1f2c",
    (4, "hard"): "c54a267e2777cf08",
    (4, "master"): "f784c4238bb8cfbf",
}
