"""The compiled parts of the Master in Classic Okey."""
