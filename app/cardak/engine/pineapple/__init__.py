"""Pineapple: open-face Chinese poker."""
