"""A rating that measures play: the points that decisions lose, by the Master's grades."""
