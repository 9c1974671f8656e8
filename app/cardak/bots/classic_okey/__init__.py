"""The computer players of Classic Okey."""
