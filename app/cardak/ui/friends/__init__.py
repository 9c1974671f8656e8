"""The window's end of a party: which screen is up, and whose view is on it."""
