"""The village league: its seasons, the neighbours' memory, and the purse."""
