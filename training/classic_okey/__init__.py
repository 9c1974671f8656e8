"""Training for Classic Okey."""
