"""Lessons at the real tables: one mechanism, which plays the script of any game."""
