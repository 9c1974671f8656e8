"""Private: a seat's view in, a move out."""
