"""The score of a game that is played with real tiles or cards."""
