"""Classic Okey at the window."""
