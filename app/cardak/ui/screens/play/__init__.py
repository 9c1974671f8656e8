"""A game against the computer: starting it, and what follows its end."""
