"""The table of 101 Okey."""
