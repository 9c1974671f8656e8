"""The questions that `solve` answers, one module a game."""
