"""The bots: each is given one seat's view, and answers with a move, a hint or a grade."""
