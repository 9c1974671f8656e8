"""The Master's Monte Carlo search, shared by all games."""
