"""Sheets that several screens open: a game's set-up, its house rules, and a player's name."""
