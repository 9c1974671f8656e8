"""The rule book of Classic Okey."""
