"""Positions to solve at the real table: the player's own mistakes, and drills."""
