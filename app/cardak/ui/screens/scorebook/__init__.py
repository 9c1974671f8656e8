"""The notebook that keeps the score of a game with real tiles or cards."""
