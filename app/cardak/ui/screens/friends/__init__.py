"""The screens for playing with friends, and what they add to a table."""
