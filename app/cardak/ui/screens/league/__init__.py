"""The village league: the season on the wall, the neighbours, and the purse."""
