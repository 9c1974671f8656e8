"""The computer players of 101 Okey."""
