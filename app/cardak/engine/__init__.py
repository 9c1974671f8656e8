"""Private: the rules. No Qt, no I/O, no clock and no chance but the shuffles handed in."""
