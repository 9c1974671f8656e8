"""What the Master's search is made of, for every game."""
