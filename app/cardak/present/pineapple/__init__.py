"""Pineapple as a player sees it."""
